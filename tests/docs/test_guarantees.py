"""The page of guarantees names only tests that exist, and one for every promise."""

import re

from tests.support.processes import ROOT

PAGE = ROOT / "docs/guarantees.md"
TEXT = PAGE.read_text(encoding="utf-8")
TEST_LINK = re.compile(r'\]\((\S+) "(test_\w+)"\)')


def test_every_test_that_it_names_exists():
    text = TEXT + PAGE.with_name("backups.md").read_text(encoding="utf-8")
    named = TEST_LINK.findall(text)
    assert len(named) == text.count('"test_')
    missing = [
        f"{path}::{name}"
        for path, name in named
        if f"def {name}(" not in (PAGE.parent / path).read_text(encoding="utf-8")
    ]
    assert missing == []


def test_every_promise_names_a_test():
    tables = re.findall(r"^\| Promise .*\n.*\n((?:\|.*\n)+)", TEXT, re.MULTILINE)
    promises = "".join(tables).splitlines()
    assert promises
    assert [promise for promise in promises if not TEST_LINK.search(promise)] == []
