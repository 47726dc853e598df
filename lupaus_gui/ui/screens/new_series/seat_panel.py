"""Choosing who sits in one seat."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from lupaus_gui.play.seating import TableChoices
from lupaus_gui.rules.players import LONGEST_NAME, OPPONENTS, PERSON, Level, tidy_name
from lupaus_gui.text.opponent_words import opponent_words
from lupaus_gui.text.words import words
from lupaus_gui.ui.paint import shapes
from lupaus_gui.ui.paint.art.portraits import OWN_FACES, paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton, PaintedButton
from lupaus_gui.ui.widgets.labels import Label
from lupaus_gui.ui.widgets.panels import Plate
from lupaus_gui.ui.widgets.paper_edit import PaperEdit


class _Face(PaintedButton):
    def __init__(self) -> None:
        super().__init__("")
        self.portrait = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(3, 3) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * 0.8

    def ring(self, box: QRectF) -> tuple[QRectF, float]:
        side = min(box.width(), box.height())
        return QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side), side / 2

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        disc, radius = self.ring(box)
        if self.isChecked():
            shapes.panel(
                painter, disc.adjusted(1, 1, -1, -1), radius, QColor(0, 0, 0, 0), shapes.stroke(ACCENT, radius / 9)
            )
        inset = radius / (8 if self.underMouse() and not self.isChecked() else 5.5)
        paint_portrait(painter, disc.adjusted(inset, inset, -inset, -inset), self.portrait)


def level_choices(name: str, scale: float = 1) -> Choices:
    choices = Choices(name, [FeltButton(words.level(level), scale=scale) for level in Level])
    for level, button in zip(Level, choices.buttons, strict=True):
        button.setAccessibleDescription(f"{name}. {opponent_words.how_it_plays(level)}")
        button.setToolTip(opponent_words.how_it_plays(level))
    return choices


class SeatPanel(Plate):
    changed = Signal()

    def __init__(self, choices: TableChoices) -> None:
        super().__init__()
        self._choices, self.seat = choices, PERSON
        self._title, self.about = Label("", 1.15, bold=True), Label(wrap=True)
        self._faces = [_Face() for _ in OPPONENTS]
        self.faces = Choices(self.tr("Face"), self._faces, columns=4)
        self.name = PaperEdit(self.tr("Name"), longest=LONGEST_NAME)
        self.level = level_choices(self.tr("This seat’s level"), 0.85)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        policy = self.level.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.level.setSizePolicy(policy)
        for part, stretch in ((self._title, 0), (self.faces, 7), (self.name, 0), (self.about, 3), (self.level, 0)):
            self.column.addWidget(part, stretch)
        self.faces.chosen.connect(lambda number: choices.choose_face(self.seat, self._faces[number].portrait))
        self.name.textEdited.connect(lambda name: choices.rename(self.seat, name))
        self.level.chosen.connect(lambda number: choices.choose_level(list(Level)[number], self.seat))
        for signal in (self.faces.chosen, self.name.textEdited, self.level.chosen):
            signal.connect(self.changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())  # so that the faces keep their place

    def show_seat(self, seat: int) -> None:
        self.seat, player = seat, self._choices.players[seat]
        self._title.setText(self.tr("Who sits here?") if player.level else self.tr("Your face and name"))
        called = {one.portrait: one.name for one in self._choices.opponents}
        portraits = [one.portrait for one in OPPONENTS] if player.level else OWN_FACES
        for number, (face, portrait) in enumerate(zip(self._faces, portraits, strict=True), 1):
            face.portrait = portrait
            face.setAccessibleName(called.get(portrait) or self.tr("Face {number}").format(number=number))
        self.faces.show_choice(portraits.index(player.portrait) if player.portrait in portraits else -1)
        self.name.setPlaceholderText("" if player.level else self.tr("Your name"))
        name = self._choices.person.name if seat == PERSON else player.name
        if tidy_name(self.name.text()) != name:  # a space that was just typed stays
            self.name.setText(name)
            self.name.setCursorPosition(0)
        self.about.setText(self.tr("Click another seat to choose who sits there."))
        for part in (self.faces, self.name, self.level):
            part.setEnabled(seat == PERSON or not self._choices.fixed_rivals)
        self.level.setVisible(player.level is not None)
        if player.level:
            self.level.show_choice(list(Level).index(player.level))
            self.about.setText(opponent_words.character(player))
        self.name.setAccessibleDescription(self.about.text())
        self.update()
