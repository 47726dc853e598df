"""The self-test's screenshots, which show how a system draws the game."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.saves.home import unused

_SETTLING_MS = 1000


def photograph(folder: Path | None, name: str) -> None:
    """The window in front, without the frame that the system adds. No file is replaced. Raises OSError."""
    if folder is None:
        return
    spin(_SETTLING_MS)
    windows = [one for one in QApplication.topLevelWidgets() if one.isVisible()]
    folder.mkdir(parents=True, exist_ok=True)
    path = unused(folder / f"{name}.png")
    if not (QApplication.activeModalWidget() or windows[0]).grab().save(str(path)):
        raise OSError(f"{path} cannot be written")
