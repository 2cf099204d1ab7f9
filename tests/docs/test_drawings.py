"""The manual's state diagrams and its table of rules are drawn from the code's own tables.

After changing one of those, redraw them: python -m tests.docs.test_drawings
"""

import re
from collections import defaultdict

import pytest

from semel.core.ledger import rules
from semel.store import statuses
from tests.support.processes import ROOT

PAGES = [ROOT / "docs" / name for name in ("effects.md", "long-lived-runs.md")]
_DRAWN = re.compile(r"(<!-- (\w+), drawn from [\w/.]+ -->\n).*?(<!-- end -->)", re.DOTALL)


def moves():
    yield from ["| The entry is | If | The caller will |", "|---|---|---|"]
    for state, choices in rules.MOVES.items():
        for position, (holds, move) in enumerate(choices):
            condition = "always" if holds is rules.always and not position else holds.__doc__
            yield f"| {'' if position else f'`{state}`'} | {condition} | {move} |"


def diagram(first, beginning, transitions):
    arrows = defaultdict(list)
    for before, label, after in transitions:
        arrows[before, after].append(label)
    yield from ["```mermaid", "stateDiagram-v2", f"    [*] --> {first}: {beginning}"]
    for (before, after), labels in arrows.items():
        yield f"    {before} --> {after}: {', '.join(labels)}"
    yield "```"


def states():
    return diagram(rules.FAILED, "a new key", [(*k, to) for k, to in rules.TRANSITIONS.items()])


def run_statuses():
    table = statuses.TRANSITIONS.items()
    arrows = [(source, cause, to) for cause, (sources, to) in table for source in sources]
    return diagram("pending", "start", arrows)


def redrawn(page):
    def draw(place):
        lines = {"table": moves, "diagram": states, "statuses": run_statuses}[place[2]]()
        return "\n".join([place[1], *lines, "", place[3]])

    text, places = _DRAWN.subn(draw, page.read_text(encoding="utf-8"))
    assert places
    return text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_shows_the_tables_as_they_are(page):
    assert page.read_text(encoding="utf-8") == redrawn(page), __doc__


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(redrawn(page), encoding="utf-8")
