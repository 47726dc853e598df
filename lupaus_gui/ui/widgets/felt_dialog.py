"""A dialog of felt, for questions that belong to the game."""

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from lupaus_gui.ui.widgets.notices import announce
from lupaus_gui.ui.widgets.panels import Felt
from lupaus_gui.ui.widgets.window_size import open_at


class FeltDialog(QDialog):
    """Fill `head` and `body`, which scrolls, and call `fit`."""

    def __init__(self, title: str, preferences: Preferences, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.head, self.body, self.foot = QHBoxLayout(), QVBoxLayout(content := QWidget()), QHBoxLayout()
        self.head.addWidget(Label(title, 1.4, bold=True), 1)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.problem = Label(bold=True, wrap=True)
        set_text_colour(self.problem, ACCENT.lighter(135))
        self.problem.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.cancel, self.ok = FeltButton(self.tr("Cancel")), FeltButton(self.tr("OK"), gold=True)
        self.ok.setMinimumWidth(self.cancel.sizeHint().width())
        self.cancel.clicked.connect(self.reject)
        self.ok.clicked.connect(self.accept)
        self.foot.setSpacing(0)
        self.foot.addStretch()
        self.foot.addWidget(self.cancel)
        self.foot.addWidget(self.ok)
        self._felt, self._scrolled = Felt(preferences, padding=0.45), Scrolled(content, on_felt=True)
        self._felt.column.addLayout(self.head)
        self._felt.column.addWidget(self._scrolled, 1)
        self._felt.column.addWidget(self.problem)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(self._felt)

    def fit(self, wide: int, high: int = 0) -> None:
        """At least that many lines of type."""
        if self.foot.parent() is None:  # added last, to be last for Tab
            self._felt.column.addLayout(self.foot)
            self.ok.setDefault(True)
        self.body.activate()
        self._scrolled.updateGeometry()
        open_at(self, self.sizeHint().expandedTo(QSize(wide, high) * self.fontMetrics().height()))

    def reveal(self, part: QWidget) -> None:
        """Scroll to it, once it has been laid out."""
        QTimer.singleShot(0, part, lambda: self._scrolled.ensureWidgetVisible(part))

    def tell(self, text: str, blocks: bool = True) -> None:
        """Say why OK must wait, or what it will do."""
        if text != self.problem.text():
            self.problem.setText(text)
            announce(self.problem, text)
        self.ok.setEnabled(not (text and blocks))
