"""The code blocks of the README, CONTRIBUTING and the manual, and the commands in them."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from tests.support.processes import ROOT


class Block(NamedTuple):
    page: str
    language: str
    text: str


def blocks_of(page: str, markdown: str) -> list[Block]:
    """Fenced in any way, or only indented."""
    tokens = MarkdownIt().parse(markdown)
    return [Block(page, t.info, t.content) for t in tokens if t.type in ("fence", "code_block")]


def commands_of(script: str) -> list[str]:
    """Each on one line, without its comment."""
    lines = re.sub(r"(^| )# .*", "", script.replace("\\\n", ""), flags=re.MULTILINE).splitlines()
    return [line.strip() for line in lines if line.strip()]


BLOCKS = [
    block
    for path in [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/**/*.md"))]
    for block in blocks_of(path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8"))
]


def texts(page: str, language: str) -> list[str]:
    return [block.text for block in BLOCKS if (block.page, block.language) == (page, language)]
