"""Text that comes from outside. What is ambiguous or would be changed by reading is refused."""

import json
import math
from collections.abc import Iterable
from datetime import datetime
from decimal import Context
from typing import Any

from semel.errors import InvalidValueError
from semel.times import to_millis


def check_duration(text: str) -> str:
    try:
        to_millis(text)
    except InvalidValueError:
        raise InvalidValueError(
            f"Write it with units, such as 90s, '1h 30m' or 30d; got {text!r:.80}"
        ) from None
    return text


def parse_moment(text: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise InvalidValueError(f"Write it as 2027-01-31T09:30Z, not {text!r:.80}.") from None
    if moment.tzinfo is None:
        raise InvalidValueError(f"Give its time zone, as in {moment.isoformat()}Z.")
    return moment


def parse_times(text: str | None) -> str | tuple[datetime | None, datetime | None] | None:
    """How far back, such as `2h`; or `FROM..UNTIL`, either of which may be left out."""
    if text is None:
        return None
    first, dots, end = text.partition("..")
    if dots and (first + end).strip():  # With neither, as from unset variables, all would match.
        since, until = (parse_moment(part) if part.strip() else None for part in (first, end))
        if since and until and since >= until:
            raise InvalidValueError(f"The span {text!r:.80} must begin before it ends.")
        return since, until
    try:
        return check_duration(text)
    except InvalidValueError:
        raise InvalidValueError(
            f"Write how far back, as in 2h, or a span, as in 2027-01-31T09:00Z..2027-01-31T10:00Z; "
            f"got {text!r:.80}."
        ) from None


def parse_attributes(pairs: Iterable[str]) -> dict[str, str]:
    attributes: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidValueError(f"Write an attribute as name=value, not {pair!r:.80}.")
        if attributes.setdefault(name, value) != value:
            raise InvalidValueError(f"The attribute {name!r:.80} is given two values.")
    return attributes


def parse_json(text: str | bytes, what: str, *, exact: bool = True) -> Any:
    """Without `exact` a long fraction is rounded, for senders who cannot be asked to mend it."""
    fraction = _exact_fraction if exact else _finite
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=fraction, parse_constant=_finite
        )
    except json.JSONDecodeError as error:
        problem = f"{error.msg.removesuffix(' at')} at character {error.pos + 1}"
    except (ValueError, RecursionError) as error:
        problem = str(error)
    raise InvalidValueError(f"{what} is not valid JSON: {problem}.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fields.setdefault(name, value) != value:
            raise ValueError(f"an object has {name!r:.80} twice, with two values")
    return fields


def _exact_fraction(text: str) -> float:
    """An amount that is meant for a `Decimal` must not be rounded on its way there."""
    number, exactly = _finite(text), Context(prec=len(text) + 17, traps=[]).create_decimal
    if exactly(text) not in (exactly(repr(number)), exactly(f"{number:.17g}")):
        raise ValueError(f"{text:.80} would lose digits; round it, or put a Decimal in quotes")
    return number


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text:.80} is not a finite number")
    return number
