"""Keeps the libraries from loading what the game never uses."""

import builtins


def load_qt() -> None:
    """Call it before anything else imports Qt.

    PySide hooks every later import, for the sake of `from __feature__ import`. The hook reads each module's source and
    keeps it, which comes to 13 MB.
    """
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    builtins.__import__ = plain_import
