"""Keeps the libraries from holding memory that the game never uses. docs/performance.md has the figures."""

import builtins
import sys
from importlib.util import find_spec
from types import ModuleType

_M_ARENA_MAX = -8  # glibc's


def slim_down() -> None:
    """Call it before anything else imports Qt or starts a thread."""
    _leave_out_the_internet()
    _share_one_heap()
    _load_qt_unhooked()


def _leave_out_the_internet() -> None:
    # miniaudio imports this for internet radio, and with it would come HTTP, email and TLS.
    sys.modules.setdefault("urllib.request", ModuleType("urllib.request"))
    # hashlib prefers OpenSSL to Python's own SHA-256. Red Hat builds Python without its own.
    if find_spec("_sha2") or find_spec("_sha256"):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def _share_one_heap() -> None:
    """With a heap for each thread, the coach could not use the room that the table's old pixmaps leave."""
    if sys.platform == "linux":
        from ctypes import CDLL

        CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _load_qt_unhooked() -> None:
    """For the sake of `from __feature__ import`, PySide would read and keep the source of every later import."""
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
