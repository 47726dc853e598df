"""The list of keys, and the About box."""

from html import escape

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from lupaus_gui import __version__
from lupaus_gui.assets import resource
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.widgets.close_button import CloseButton
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.paper_dialog import PaperDialog, PaperText
from lupaus_gui.ui.widgets.window_size import open_at


class KeysDialog(PaperDialog):
    def __init__(self, actions: list[QAction], preferences: Preferences, parent: QWidget) -> None:
        self.text = PaperText(title := self.tr("Keys"))
        super().__init__(title, self.text, preferences, parent)
        keys = [
            ("← →", self.tr("Move along the hand or the bids")),
            ("↑ ↓", self.tr("Move between the seats, the bids, the hand and the small buttons")),
            (self.tr("Enter, Space"), self.tr("Choose, go on, or skip a pause")),
            ("0 … 9", self.tr("Bid that many tricks")),
            ("+0 … +7", self.tr("Bid 10 to 17")),
            (self.tr("2 … 9, T, J, Q, K, A"), self.tr("Pick a playable card of that rank")),
            ("Esc", self.tr("Put the card back")),
            ("Page Up, Page Down", self.tr("In a review, the previous or next decision")),
            ("Tab", self.tr("Move between the table and the score sheet")),
        ]
        shortcuts = [
            (shortcut, action.iconText())
            for action in actions
            if (shortcut := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        ]
        columns = _key_list(self.tr("At the table"), keys), _key_list(self.tr("In the menus"), shortcuts)
        self.text.setHtml("<table cellpadding=8><tr><td>{}</td><td>{}</td></tr></table>".format(*columns))
        open_at(self, QSize(58, 44) * self.fontMetrics().height())


def _key_list(title: str, keys: list[tuple[str, str]]) -> str:
    rows = "".join(f"<tr><th align=left>{escape(key)}</th><td>{escape(text)}</td></tr>" for key, text in keys)
    return f"<h2>{escape(title)}</h2><table cellpadding=3>{rows}</table>"


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Lupaus"))
        words = QVBoxLayout()
        words.addWidget(Label(f"Lupaus {__version__}", 1.6, bold=True))
        words.addWidget(Label(self.tr("The Finnish game of promises and tricks, also known as Oh Hell."), wrap=True))
        words.addWidget(Label(self.tr("The opponents never see your cards."), wrap=True))
        translated = self.tr("The Finnish and Swedish translations were written by a language model.")
        words.addWidget(Label(translated, wrap=True))
        qt = self.tr("It uses Qt and PySide {version} under the GNU LGPL, version 3.").format(version=pyside_version)
        words.addWidget(Label(qt, wrap=True))
        head = QHBoxLayout()
        head.addWidget(
            QLabel(pixmap=QIcon(str(resource("icons", "lupaus-256.png"))).pixmap(96)), 0, Qt.AlignmentFlag.AlignTop
        )
        head.addSpacing(12)
        head.addLayout(words, 1)
        self.notices = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notices.setAccessibleName(self.tr("Licences"))
        self.notices.setPlainText(resource("notices.txt").read_text(encoding="utf-8"))
        column = QVBoxLayout(self)
        column.addLayout(head)
        column.addWidget(self.notices, 1)
        column.addWidget(CloseButton(self))
        open_at(self, QSize(35, 33) * self.fontMetrics().height())
