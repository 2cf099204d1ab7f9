"""All that code could see of a value, as plain data, written apart from semel's comparisons."""

import dataclasses
from collections import deque
from datetime import datetime, time

import pydantic


def picture(value, order=list):
    """`order` arranges the items of dicts."""

    def of(part):
        return picture(part, order)

    kind = type(value)
    if isinstance(value, pydantic.BaseModel):
        fields = {name: of(part) for name, part in vars(value).items()}
        hidden = of(value.__pydantic_extra__), of(value.__pydantic_private__)
        return kind, fields, hidden, sorted(value.model_fields_set)
    if dataclasses.is_dataclass(value):
        return kind, {f.name: of(getattr(value, f.name)) for f in dataclasses.fields(value)}
    if isinstance(value, dict):
        pairs = [(of(key), of(part)) for key, part in value.items()]
        return kind, order(pairs), getattr(value, "default_factory", None)
    if isinstance(value, set | frozenset):
        return kind, sorted(map(of, value), key=repr)
    if isinstance(value, list | tuple | deque):
        return kind, list(map(of, value))
    if isinstance(value, datetime | time):
        return (
            kind,
            value.isoformat(),
            value.fold,
            value.tzname(),
            getattr(value.tzinfo, "key", None),
        )
    if isinstance(value, pydantic.SecretStr):
        return kind, value.get_secret_value()
    return kind, repr(value)
