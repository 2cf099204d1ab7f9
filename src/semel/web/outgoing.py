"""Records as JSON. semel's own fields are in camel case, and users' values stay as they are."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from pydantic.alias_generators import to_camel
from starlette.responses import Response

_RECORDS = ConfigDict(alias_generator=to_camel, ser_json_inf_nan="strings")


@cache
def adapter_for(annotation: Any) -> TypeAdapter[Any]:
    # pydantic refuses a config for a bare dataclass, but passes it on through a tuple.
    return TypeAdapter(tuple[annotation], config=_RECORDS)


def to_json(record: object, annotation: Any = None) -> bytes:
    annotation = annotation or type(record)
    return adapter_for(annotation).dump_json((record,), by_alias=True)[1:-1]


def respond(record: object, annotation: Any = None, status: int = 200) -> Response:
    return Response(to_json(record, annotation), status, media_type="application/json")
