"""The button that ends a dialog of the system's look."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QDialogButtonBox


class CloseButton(QDialogButtonBox):
    def __init__(self, dialog: QDialog) -> None:
        super().__init__(QDialogButtonBox.StandardButton.Close)
        self.rejected.connect(dialog.reject)
        self.buttons()[0].setIcon(QIcon())  # Qt's own is dated
