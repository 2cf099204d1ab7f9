"""Users' text, made harmless to a terminal."""

import re

# Control characters, those that reorder or break lines, and halves of surrogate pairs.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, lines: bool = False) -> str:
    """Spell out whatever a terminal would obey. `lines` keeps the line breaks."""
    if lines:
        return "\n".join(map(printable, text.split("\n")))
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
