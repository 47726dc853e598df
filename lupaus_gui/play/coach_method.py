"""A fingerprint of all that the coach's answers rest on, so that a stored review goes stale by itself."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pkgutil import walk_packages
from types import CodeType
from typing import TYPE_CHECKING, cast
from zlib import crc32

from lupaus_gui import ai
from lupaus_gui.assets import resource

if TYPE_CHECKING:
    from importlib.abc import InspectLoader


@cache
def coach_method() -> int:
    method = coach_code()
    for weights in sorted(resource("weights").iterdir()):
        method = crc32(weights.read_bytes(), method)
    return method


def coach_code() -> int:
    """Of the compiled code, which a frozen build has too. Comments and layout do not count."""
    method, modules = 0, {module.name for module in walk_packages(ai.__path__, f"{ai.__name__}.")}
    assert modules
    modules.discard(f"{ai.__name__}.protocol")  # the engine's alone, so a frozen build lacks it
    for name in (*sorted(modules), f"{__package__}.coaching", f"{__package__}.decisions"):
        spec = find_spec(name)
        assert spec
        method = crc32(ascii(list(_parts(cast("InspectLoader", spec.loader).get_code(name)))).encode(), method)
    return method


def _parts(value: object) -> Iterator[object]:
    if isinstance(value, CodeType):
        for part in (value.co_code, value.co_names, value.co_varnames, *value.co_consts):
            yield from _parts(part)
    else:
        yield sorted(map(ascii, value)) if isinstance(value, frozenset) else value  # a set's order differs by run
