"""The JSON of semel's own records. A user's value is only ever text inside one."""

from typing import Any

import msgspec

_encode = msgspec.json.Encoder(enc_hook=str.__str__).encode  # The hook takes subclasses of str.
_decode = msgspec.json.Decoder().decode


def dumps(record: object) -> str:
    return _encode(record).decode()


def loads(text: str) -> Any:
    return _decode(text)
