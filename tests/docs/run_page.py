"""Runs a Markdown page's ```python blocks in order, as one script that may use top-level `await`.

    python tests/docs/run_page.py docs/steps.md

It writes to the current folder, and so do the examples: run it from an empty one.
"""

import ast
import asyncio
import inspect
import re
import sys
import textwrap
from pathlib import Path
from types import ModuleType

_BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def blocks(page: Path) -> dict[int, str]:
    """The code of each block, by how many of the page's lines come before it."""
    text = page.read_text(encoding="utf-8")
    return {
        text.count("\n", 0, block.start(2)): textwrap.dedent(block[2])
        for block in _BLOCK.finditer(text)
    }


def run(page: Path) -> None:
    examples, source = blocks(page), ""
    # A real file lets `inspect` find the source, and keeps the page's line numbers in tracebacks.
    for offset, example in examples.items():
        source += "\n" * (offset - source.count("\n")) + example
    script = Path(f"{page.stem}-page.py").resolve()
    script.write_text(source, encoding="utf-8")

    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = str(script)
    sys.argv, sys.path[0] = [str(script)], str(script.parent)
    with asyncio.Runner() as runner:
        for offset, example in examples.items():
            code = compile("\n" * offset + example, script, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            outcome = eval(code, vars(module))
            if inspect.iscoroutine(outcome):
                runner.run(outcome)


if __name__ == "__main__":
    run(Path(sys.argv[1]))
