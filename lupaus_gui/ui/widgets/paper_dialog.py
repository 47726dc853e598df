"""A dialog that is only read: a sheet of paper on the felt."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QDialog, QTextBrowser, QVBoxLayout, QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint.theme import ON_PAPER
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.panels import Felt, Paper
from lupaus_gui.ui.widgets.scrolling import show_ground_through


class PaperDialog(QDialog):
    def __init__(self, title: str, content: QWidget, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        felt, paper, close = Felt(preferences, padding=0.2), Paper(0.2), FeltButton(self.tr("Close"), gold=True)
        paper.column.addWidget(content)
        felt.column.addWidget(paper, 1)
        felt.column.addWidget(close, 0, Qt.AlignmentFlag.AlignRight)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(felt)
        close.clicked.connect(self.reject)
        close.setDefault(True)
        content.setFocus()


class PaperText(QTextBrowser):
    """Rich text in ink, under any system theme."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, ON_PAPER)
        self.setPalette(palette)
        show_ground_through(self)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)  # the arrows scroll
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
