"""Renaming those at a table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from lupaus_gui.rules.players import LONGEST_NAME, PERSON, Player, tidy_name
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.widgets.felt_dialog import FeltDialog
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit, field_height


class NamesDialog(FeltDialog):
    """OK waits until the names are in order."""

    def __init__(self, players: Sequence[Player], preferences: Preferences, parent: QWidget) -> None:
        super().__init__(self.tr("Names"), preferences, parent)
        self._players, against_computers = players, any(player.level for player in players)
        self.names: list[PaperEdit] = []
        plate, grid = Plate(), QGridLayout()
        plate.column.addLayout(grid)
        plate.column.addStretch()
        self.body.addWidget(plate)
        grid.setSpacing(2)
        for seat, player in enumerate(players):
            unnamed = words.name("") if against_computers and seat == PERSON else ""
            name = PaperEdit(self.tr("Name of player {number}").format(number=seat + 1), unnamed, LONGEST_NAME)
            name.setText(player.name)
            name.setCursorPosition(0)
            name.textChanged.connect(self._check)
            self.names.append(name)
            grid.addWidget(name, seat, 1)
            if against_computers:
                grid.addWidget(self._portrait(player), seat, 0)
        self.fit(28)
        self.names[0].setFocus()

    def players(self) -> tuple[Player, ...]:
        named = zip(self._players, self.names, strict=True)
        return tuple(replace(player, name=tidy_name(name.text())) for player, name in named)

    def _check(self) -> None:
        self.tell(words.names_problem(self.players()))

    def _portrait(self, player: Player) -> QLabel:
        ratio = self.devicePixelRatioF()
        side = round(field_height(self) * ratio)
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint_portrait(painter, QRectF(pixmap.rect()), player.portrait)
        pixmap.setDevicePixelRatio(ratio)
        return QLabel(pixmap=pixmap)
