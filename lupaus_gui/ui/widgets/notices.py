"""Messages along the top of the window. They never interrupt play."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.home import shown_name
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.theme import ACCENT, PANEL
from lupaus_gui.ui.widgets.buttons import FeltButton
from lupaus_gui.ui.widgets.labels import Label

NoticeButton = tuple[str, Callable[[], object]]
"""A button's text, and what it does."""


def announce(widget: QWidget, text: str) -> None:
    """Say it through a screen reader, if one listens."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Notices(QWidget):
    """One message a topic: a newer one replaces it."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self._bars: dict[str, QWidget] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(1)

    def tell(self, topic: str, text: str, offer: NoticeButton | None = None) -> None:
        if self.texts.get(topic) == text:
            return
        self.clear(topic)
        bar = QWidget(autoFillBackground=True)
        palette = bar.palette()
        palette.setColor(QPalette.ColorRole.Window, PANEL.rgb())
        palette.setColor(QPalette.ColorRole.WindowText, ACCENT.lighter(135))
        bar.setPalette(palette)
        message = Label(text, wrap=True)
        policy = message.sizePolicy()  # which has its height follow its width
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)  # a long name widens nothing
        message.setSizePolicy(policy)
        row = QHBoxLayout(bar)
        row.setContentsMargins(14, 1, 8, 1)
        row.setSpacing(0)
        row.addWidget(message, 1)
        if offer:
            row.addWidget(button := FeltButton(offer[0], gold=True), 0, Qt.AlignmentFlag.AlignVCenter)
            button.clicked.connect(lambda: offer[1]())
        row.addWidget(close := FeltButton(self.tr("Close")), 0, Qt.AlignmentFlag.AlignVCenter)
        close.clicked.connect(lambda: self.clear(topic))
        self._column.addWidget(bar)
        self._bars[topic], self.texts[topic] = bar, text
        announce(self, text)

    @contextmanager
    def of_failure(self, path: Path = Path()) -> Iterator[None]:
        """Tell if the block cannot read the series at `path`, or cannot write a file."""
        try:
            yield
        except (SaveError, OSError) as error:
            self.tell_failure(error, path)

    def tell_failure(self, error: Exception, path: Path = Path()) -> None:
        """Raises any error but those of files."""
        if isinstance(error, SaveError):
            self.tell("file", f"{shown_name(path)}: {words.refusal(error.cause, error.detail)}")
        elif isinstance(error, OSError):
            self.tell("file", self.tr("The file could not be written: {cause}").format(cause=error.strerror or error))
        else:
            raise error

    def clear(self, topic: str) -> None:
        if bar := self._bars.pop(topic, None):
            del self.texts[topic]
            bar.hide()
            bar.deleteLater()
