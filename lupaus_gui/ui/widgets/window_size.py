"""Opening a window at a size that the screen holds."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

_FRAME = QSize(32, 72)  # Qt knows a window's frame only once it shows. The common desktops' are smaller than this


def open_at(window: QWidget, size: QSize) -> None:
    """As near that size as the screen holds, with the frame that the system will add."""
    window.resize(size.boundedTo(window.screen().availableSize() - _FRAME))
