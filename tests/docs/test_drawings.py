"""The manual's rules table and state diagram are drawn from the rules themselves.

After changing a rule, redraw them: python -m tests.ledger.test_manual_rules
"""

import re
from collections import defaultdict

from semel.ledger.rules import FAILED, MOVES, TRANSITIONS, always
from tests.support.processes import ROOT

PAGE = ROOT / "docs" / "effects.md"
_DRAWN = re.compile(r"(<!-- (\w+), drawn from ledger/rules.py -->\n).*?(<!-- end -->)", re.DOTALL)


def table():
    yield from ["| The entry is | If | The caller will |", "|---|---|---|"]
    for state, moves in MOVES.items():
        for position, (holds, move) in enumerate(moves):
            condition = "always" if holds is always and not position else holds.__doc__
            yield f"| {'' if position else f'`{state}`'} | {condition} | {move} |"


def diagram():
    arrows = defaultdict(list)
    for (before, event), after in TRANSITIONS.items():
        arrows[before, after].append(event)
    yield from ["```mermaid", "stateDiagram-v2", f"    [*] --> {FAILED}: a new key"]
    for (before, after), events in arrows.items():
        yield f"    {before} --> {after}: {', '.join(events)}"
    yield "```"


def redrawn(page):
    def draw(place):
        lines = {"table": table, "diagram": diagram}[place[2]]()
        return "\n".join([place[1], *lines, "", place[3]])

    text, places = _DRAWN.subn(draw, page)
    assert places == 2
    return text


def test_the_manual_shows_the_rules_as_they_are():
    page = PAGE.read_text(encoding="utf-8")
    assert page == redrawn(page), __doc__


if __name__ == "__main__":
    PAGE.write_text(redrawn(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
