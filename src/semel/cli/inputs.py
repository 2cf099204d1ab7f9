"""JSON as people hand it to a command in an argument."""

import sys
from typing import Any

from semel.edge.lines import BYTE_ORDER_MARK
from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError

_QUOTE_IT = """Quote it for the shell, as in '{"id": 7}' or '"some text"'."""


def json_argument(given: str, what: str) -> Any:
    """The value of an argument that holds JSON, or that is `-` for standard input."""
    if given == "-":
        return parse_json(sys.stdin.buffer.read(), what)
    try:
        return parse_json(given.removeprefix(BYTE_ORDER_MARK), what)
    except InvalidValueError as error:
        raise InvalidValueError(f"{error} {_QUOTE_IT}") from None
