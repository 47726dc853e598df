"""Reading JSON of a known shape."""

import json
from typing import TypeVar

import msgspec

_T = TypeVar("_T")


def decode_json(data: bytes, shape: type[_T]) -> _T:
    """Raises ValueError."""
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)), type=shape)
    except (RecursionError, msgspec.DecodeError) as error:
        raise ValueError(str(error)) from error
