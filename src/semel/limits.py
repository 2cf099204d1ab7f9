"""The bounds on what semel stores."""

import re
from contextlib import suppress

import pydantic

from semel.errors import InvalidValueError, LimitError

VALUE_BYTES = 16 * 2**20
VALUE_LEVELS = 128
NAME_BYTES = 1024
JOURNAL_CALLS = 1_000_000
INBOX_PAYLOADS = 100_000
ATTRIBUTES = 32
PRIORITY = 100
NOTE_CHARACTERS = 8000
REASON_CHARACTERS = 1000


def check_name(name: object, what: str) -> str:
    """Check a token, key or name: text of 1 to 1,024 bytes that every database can index."""
    if not isinstance(name, str):
        raise InvalidValueError(f"{what} must be a str, not {type(name).__name__}.")
    try:
        size = len(name[: NAME_BYTES + 1].encode())
    except UnicodeEncodeError:
        raise InvalidValueError(f"{what} holds a lone surrogate, which is not text.") from None
    if not 0 < size <= NAME_BYTES:
        problem = "is too long; use a hash of it" if size else "is empty"
        raise LimitError(f"{what} must have 1 to {NAME_BYTES:,} bytes, and {problem}.")
    if "\0" in name:
        raise InvalidValueError(f"{what} holds a NUL character; remove it.")
    return str.__str__(name)  # Plain text, also for a member of a string enum.


def check_words(text: object, what: str) -> str:
    """Check what a person signs or says, which is kept whole."""
    if not isinstance(text, str) or not text.strip():
        raise InvalidValueError(f"{what} must be text that is not blank; got {text!r:.80}.")
    if len(words := as_note(text.strip())) > REASON_CHARACTERS:
        raise LimitError(f"{what} may have up to {REASON_CHARACTERS:,} characters. Shorten it.")
    return words


def check_count(count: object, what: str, least: int = 1, most: int = 2**31 - 1) -> int:
    if not isinstance(count, int) or isinstance(count, bool) or not least <= count <= most:
        raise InvalidValueError(
            f"{what} must be a whole number from {least:,} to {most:,}; got {count!r:.80}."
        )
    return count


def check_size(size: object, what: str, least: int = 1) -> int:
    """Bytes, or text such as `"256 MiB"`, `"1GB"` or Kubernetes's `"512Mi"`."""
    with suppress(pydantic.ValidationError):
        spelt = (
            re.sub(r"(?<=\d[KMGT])i$", "iB", size.replace(" ", "")) if type(size) is str else size
        )
        if (found := pydantic.TypeAdapter(pydantic.ByteSize).validate_python(spelt)) >= least:
            return int(found)
    raise InvalidValueError(
        f'{what} must be a size such as "256 MiB", of at least {least:,} bytes; got {size!r:.80}.'
    )


def as_note(text: str) -> str:
    """Make any message storable: bounded, with NUL and lone surrogates written as escapes."""
    if len(text) > NOTE_CHARACTERS:
        half = NOTE_CHARACTERS // 2
        text = f"{text[:half]} … {text[-half:]}"
    return text.encode(errors="backslashreplace").decode().replace("\0", "\\x00")


def as_reason(text: str) -> str:
    """A note that is short enough to be one line of a history."""
    return as_note(text)[:REASON_CHARACTERS]
