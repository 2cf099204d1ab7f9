"""Values, moments and durations as a page shows them."""

import json
from datetime import UTC, datetime, timedelta

from markupsafe import Markup

from semel.edge.text import printable

_SHOWN_CHARACTERS = 4000
_ACTIONS = {
    "absent": "It did not happen",
    "abandoned": "Give it up",
    "unknown": "Let semel try again",
    "dismiss": "Dismiss unread payloads",
}
_UNITS = (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1))


def visible(value: object) -> object:
    """Spell out what a browser would hide or obey, and a terminal too, if it were pasted there."""
    if not isinstance(value, str) or isinstance(value, Markup):
        return value
    return printable(value, keep="\t\n")


def as_json(value: object, indent: int | None = 2, whole: bool = False) -> str:
    text = json.dumps(value, indent=indent, ensure_ascii=False)
    if not whole and (more := len(text) - _SHOWN_CHARACTERS) > 0:
        return f"{text[:_SHOWN_CHARACTERS]}\n… and {more:,} more characters, which the API gives."
    return text


def duration(length: timedelta) -> str:
    seconds = max(length.total_seconds(), 0)
    if seconds < 1:
        return f"{seconds * 1000:.0f} ms"
    if seconds < 10:
        return f"{seconds:.1f} s"
    parts: list[str] = []
    rest = int(seconds)
    for unit, size in _UNITS:
        count, rest = divmod(rest, size)
        if count or parts:
            parts.append(f"{count} {unit}" if count else "")
    return " ".join(parts[:2]).strip()


def relative(moment: datetime) -> str:
    seconds = (datetime.now(UTC) - moment).total_seconds()
    if abs(seconds) < 2:
        return "just now"
    if seconds < 0:
        return f"in {duration(timedelta(seconds=-seconds))}"
    unit, size = next(unit for unit in _UNITS if seconds >= unit[1])
    return f"{int(seconds // size)} {unit} ago"


def exact(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"


def label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def action_label(action: str) -> str:
    return _ACTIONS.get(action) or label(action)


def grouped(number: int) -> str:
    return f"{number:,}"
