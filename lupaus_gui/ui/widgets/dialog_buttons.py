"""The row of buttons that ends a dialog."""

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox

QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel")  # the game's own translation then replaces Qt's stiff Finnish
_Button = QDialogButtonBox.StandardButton


class DialogButtons(QDialogButtonBox):
    """OK and Cancel, or only Close."""

    def __init__(self, dialog: QDialog, closes: bool = False) -> None:
        super().__init__(_Button.Close if closes else _Button.Ok | _Button.Cancel)
        self.ok = self.button(_Button.Ok)
        self.accepted.connect(dialog.accept)
        self.rejected.connect(dialog.reject)
        for button in self.buttons():
            button.setIcon(QIcon())  # Qt's own are dated
