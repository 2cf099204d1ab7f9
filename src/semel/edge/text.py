"""Users' text, made harmless to a terminal or a page."""

import re

# Control characters, those that reorder or break lines, and halves of surrogate pairs.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str, *, keep: str = "") -> str:
    """Spell out whatever a terminal would obey or a browser hide, but the characters in `keep`."""

    def spelt(found: re.Match[str]) -> str:
        return found[0] if found[0] in keep else found[0].encode("unicode_escape").decode()

    return _ACTIVE.sub(spelt, text)
