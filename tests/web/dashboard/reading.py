"""What a page says, read from its HTML."""

import html
import re
from datetime import datetime
from typing import NamedTuple


class Line(NamedTuple):
    """A row of a timeline."""

    kind: str
    ref: int | None
    name: str
    state: str
    attempts: int
    length: str
    began: datetime | None


_LINE = re.compile(
    r'<li id="span-(?P<kind>\w+)-(?P<ref>[\d.]+)">.*?<strong>(?P<name>.*?)</strong>'
    r'(?: <span class="muted">(?P<attempts>\d+) attempts)?'
    r'.*?"badge" data-state="(?P<state>\w+)".*?"muted">(?P<length>.*?)</span>'
    r'.*?Began (?:at <time datetime="(?P<began>.*?)"|before)',
    re.DOTALL,
)


def words(response, status=200):
    assert response.status_code == status, response.text
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.text)).split())


def listed(response, kind="run"):
    return re.findall(f'<tr id="{kind}-(.*?)"', response.text)


def hidden_fields(response):
    found = re.findall('type="hidden" name="(.*?)" value="(.*?)"', response.text, re.DOTALL)
    return {name: html.unescape(value) for name, value in found}


def timeline(response):
    assert response.status_code == 200, response.text
    return [
        Line(
            row["kind"],
            int(row["ref"]) if row["ref"].isdigit() else None,
            html.unescape(row["name"]),
            row["state"],
            int(row["attempts"] or 1),
            row["length"],
            row["began"] and datetime.fromisoformat(row["began"]),
        )
        for row in _LINE.finditer(response.text)
    ]
