"""Renaming those at a table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from lupaus_gui.rules.players import LONGEST_NAME, PERSON, Player, tidy_name
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.widgets.dialog_buttons import DialogButtons
from lupaus_gui.ui.widgets.fitting import Scrolled
from lupaus_gui.ui.widgets.labels import Label, set_placeholder
from lupaus_gui.ui.widgets.window_size import open_at

_PORTRAIT = 32


class NamesDialog(QDialog):
    """OK waits until the names are in order."""

    def __init__(self, players: Sequence[Player], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Names"))
        self.setMinimumWidth(420)
        self._players, against_computers = players, any(player.level for player in players)
        self.names = [QLineEdit(player.name, maxLength=LONGEST_NAME, cursorPosition=0) for player in players]
        grid = QGridLayout(content := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setRowStretch(len(players), 1)
        for seat, (player, name) in enumerate(zip(players, self.names, strict=True)):
            name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
            name.textChanged.connect(self._check)
            grid.addWidget(name, seat, 1)
            if against_computers:
                set_placeholder(name, words.name("") if seat == PERSON else "")
                grid.addWidget(self._portrait(player), seat, 0)
        self.message = Label(bold=True, wrap=True)
        self.buttons = DialogButtons(self)
        column = QVBoxLayout(self)
        column.addWidget(Scrolled(content), 1)
        column.addWidget(self.message)
        column.addWidget(self.buttons)
        open_at(self, self.sizeHint())

    def players(self) -> tuple[Player, ...]:
        named = zip(self._players, self.names, strict=True)
        return tuple(replace(player, name=tidy_name(name.text())) for player, name in named)

    def _check(self) -> None:
        self.message.setText(words.names_problem(self.players()))
        self.buttons.ok.setEnabled(not self.message.text())

    def _portrait(self, player: Player) -> QLabel:
        ratio = self.devicePixelRatioF()
        pixmap = QPixmap(round(_PORTRAIT * ratio), round(_PORTRAIT * ratio))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_portrait(painter, QRectF(pixmap.rect()), player.portrait)
        pixmap.setDevicePixelRatio(ratio)
        return QLabel(pixmap=pixmap)
