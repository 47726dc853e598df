"""Reading JSON of a known shape."""

import json

import msgspec


def decode_json[T](data: bytes, shape: type[T]) -> T:
    """Raises ValueError."""
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)), type=shape)
    except (RecursionError, msgspec.DecodeError) as error:
        raise ValueError(str(error)) from error
