"""The dialogs that the menus and the start screen open."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog


def show_dialog(dialog: QDialog, accepted: Callable[[], object] = lambda: None, modal: bool = True) -> None:
    """Show it without a nested event loop, and delete it when it closes."""
    dialog.accepted.connect(accepted)
    dialog.finished.connect(dialog.deleteLater)
    if modal:
        dialog.open()
    else:
        dialog.show()
