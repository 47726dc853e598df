"""The names and levels of those at a table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from lupaus_gui.rules.players import LONGEST_NAME, PERSON, Level, Player, Temper, repeated_name, tidy_name
from lupaus_gui.text.words import shortened, words
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.widgets.fitting import Scrolled, open_at
from lupaus_gui.ui.widgets.labels import Label, set_placeholder

_PORTRAIT = 32


def level_box() -> QComboBox:
    box = QComboBox()
    box.addItems([words.level(level) for level in Level])
    return box


class Seats(QWidget):
    changed = Signal()

    def __init__(self, players: Sequence[Player], choose_levels: bool) -> None:
        super().__init__()
        self._players, self._count = players, len(players)
        self._against_computers = any(player.level for player in players)
        self.names: list[QLineEdit] = []
        self.levels: dict[int, QComboBox] = {}
        self._rows: list[list[QWidget]] = []
        tempers = {Temper.CAREFUL: self.tr("careful"), Temper.EVEN: self.tr("steady"), Temper.BOLD: self.tr("bold")}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for seat, player in enumerate(players):
            name = QLineEdit(player.name, maxLength=LONGEST_NAME, cursorPosition=0)
            name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
            set_placeholder(name, words.name("") if self._is_person(seat) else "")
            name.textChanged.connect(self.changed)
            self.names.append(name)
            row: list[QWidget] = [self._portrait(player), name]
            if player.level and choose_levels:
                self.levels[seat] = level = level_box()
                level.setAccessibleName(self.tr("Level of player {number}").format(number=seat + 1))
                level.setCurrentIndex(list(Level).index(player.level))
                level.currentIndexChanged.connect(self.changed)
                row += [level, Label(tempers[player.temper])]
            for column, widget in enumerate(row):
                grid.addWidget(widget, seat, column)
            self._rows.append(row)
        grid.setRowStretch(len(players), 1)

    def show_first(self, count: int) -> None:
        self._count = count
        for seat, row in enumerate(self._rows):
            for widget in row:
                widget.setVisible(seat < count)
        self.changed.emit()

    def players(self) -> tuple[Player, ...]:
        """All of them, shown or not."""
        levels = {seat: list(Level)[box.currentIndex()] for seat, box in self.levels.items()}
        return tuple(
            replace(player, name=tidy_name(self.names[seat].text()), level=levels.get(seat, player.level))
            for seat, player in enumerate(self._players)
        )

    def problem(self) -> str:
        names = [player.name for player in self.players()[: self._count]]
        if any(not name and not self._is_person(seat) for seat, name in enumerate(names)):
            return self.tr("Give every player a name.")
        repeated = repeated_name(map(words.name, names))
        return words.same_names(shortened(repeated)) if repeated else ""

    def _is_person(self, seat: int) -> bool:
        return self._against_computers and seat == PERSON

    def _portrait(self, player: Player) -> QLabel:
        if not self._against_computers:
            return QLabel()
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(round(_PORTRAIT * ratio), round(_PORTRAIT * ratio))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_portrait(painter, QRectF(pixmap.rect()), player.portrait)
        pixmap.setDevicePixelRatio(ratio)
        return QLabel(pixmap=pixmap)


class SeatsDialog(QDialog):
    """Changes the names. OK waits until they are in order."""

    def __init__(self, players: Sequence[Player], parent: QWidget, choose_levels: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Names"))
        self.setMinimumWidth(420)
        self.seats = Seats(players, choose_levels)
        self.message = Label(bold=True, wrap=True)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout(self)
        self.scrolled = Scrolled(self.seats)
        for widget in (self.scrolled, self.message, self.buttons):
            self.column.addWidget(widget, widget is self.scrolled)
        self.seats.changed.connect(self.check)
        open_at(self, self.sizeHint())

    def problem(self) -> str:
        return self.seats.problem()

    def check(self) -> None:
        self.message.setText(self.problem())
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not self.message.text())
