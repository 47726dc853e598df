"""Each seat's plate: its face, name and total, and its tricks against its bid."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from lupaus_gui.play.game import Phase
from lupaus_gui.play.highlights import is_lost
from lupaus_gui.play.mood import Mood
from lupaus_gui.rules.players import PERSON
from lupaus_gui.text.words import names, number_text, words
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, MADE, ON_ACCENT, ON_FELT, ON_FELT_SOFT, OVER, PANEL
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import PLATE_HEIGHT, PLATE_WIDTH, Geometry
from lupaus_gui.ui.table.moment import Kind, Moment, Part
from lupaus_gui.ui.table.pieces import Piece, Pieces, Placed, Tag

FACE = QRectF(5, 5, 44, 44)
_LINE = QRectF(55, 4, PLATE_WIDTH - 68, 24)


class Plate(Piece, frozen=True):
    name: str  # cut to fit
    name_size: int
    level: str
    portrait: int
    mood: Mood | None
    total: str
    total_size: int
    ahead: bool  # in the series
    bid: int | None
    taken: int
    lost: bool
    dealer_mark: str
    to_move: bool

    def paint(self, painter: QPainter, box: QRectF) -> None:
        parts.paint_plate(painter, box, self.height / 2, glowing=self.to_move)
        paint_portrait(painter, FACE.adjusted(-11, -7, 1, 5) if self.mood else FACE, self.portrait, self.mood)
        lettering.write(painter, _LINE, self.name, self.name_size, bold=True, smallest=self.name_size)
        if self.ahead:
            width = lettering.measure(self.total, self.total_size, bold=True)[0] + 5
            shapes.panel(painter, QRectF(_LINE.right() + 3.5 - width, 7.5, width, 17), 6, ACCENT)
        colour = ON_ACCENT if self.ahead else ACCENT
        lettering.write(painter, _LINE, self.total, self.total_size, colour, bold=True, align=lettering.RIGHT)
        if self.bid is None:
            self.write(painter, _LINE.adjusted(0, 22, 0, 20), self.level, 12, ON_FELT_SOFT)
        else:
            self._paint_tricks(painter, self.bid, _LINE.translated(0, 22))
        if self.dealer_mark:
            disc = QRectF(-5, -4, 21, 21)
            shapes.panel(painter, disc, 10.5, ON_FELT, shapes.stroke(PANEL, 1.5))
            lettering.write(painter, disc, self.dealer_mark, 12, ON_ACCENT, bold=True, align=lettering.CENTRE)

    def _paint_tricks(self, painter: QPainter, bid: int, line: QRectF) -> None:
        """Discs for tricks taken, rings for those wanted, dashes once out of reach, crosses when over, or a tick."""
        made, text = self.taken == bid, f"{self.taken}/{bid}"
        colour = MADE if made else OVER if self.lost else ON_FELT
        size = lettering.enlarged(15, self.large, line.height())
        lettering.write(painter, line, text, size, colour, bold=True)
        left, marks = line.left() + lettering.measure(text, size, bold=True)[0] + 5, max(bid, self.taken) + made
        rows = 1 if marks <= 6 else 2
        across = -(-marks // rows)
        step = min(12 / rows + 2.5 * (rows - 1), (line.right() + 1 - left) / across)
        for mark in range(marks):
            x, y = left + step * (mark % across + 0.5), line.center().y() + step * (mark // across - (rows - 1) / 2)
            if self.lost and mark >= self.taken:
                painter.setPen(shapes.stroke(colour, step / 6))
                painter.drawLine(QPointF(x - step / 4, y), QPointF(x + step / 4, y))
            elif mark < bid:
                painter.setPen(shapes.stroke(colour, step / 9))
                painter.setBrush(colour if mark < self.taken else Qt.BrushStyle.NoBrush)
                painter.drawEllipse(QPointF(x, y), step * 0.33, step * 0.33)
            elif made:
                shapes.tick(painter, x + 1, y, step * 0.45)
            else:
                shapes.cross(painter, x, y, step * 0.28)


def plates(moment: Moment, geometry: Geometry) -> Pieces:
    table, seats = moment.table, range(geometry.players)
    totals = [number_text(total) for total in moment.sheet.totals] if moment.sheet else [""] * len(seats)
    total_size = lettering.enlarged(13, geometry.large, 19)
    room = _LINE.width() - 4 - lettering.measure(max(totals, key=len), total_size, bold=True)[0]
    largest = lettering.enlarged(14, geometry.large, _LINE.height())
    name_size, shown = lettering.fitted_names(names(moment.players), room, largest, max(12, largest - 5), bold=True)
    ahead = moment.winners
    for seat, player in enumerate(moment.players):
        bid, dealer = table.bid_of(seat), seat == table.dealer and moment.phase is not Phase.DRAW
        plate = Plate(
            PLATE_WIDTH,
            PLATE_HEIGHT,
            shown[seat],
            name_size,
            words.level(player.level) if player.level else "",
            player.portrait,
            moment.moods.get(seat),
            totals[seat],
            total_size,
            seat in ahead,
            bid,
            table.taken_by(seat),
            is_lost(table, seat),
            commentary.dealer_mark() if dealer else "",
            seat == table.turn and moment.phase in (Phase.TURN, Phase.TRICK) and not moment.looking_back,
        )
        yield Part(Kind.PLATE, seat), Placed(plate, *geometry.plate(seat), spoken=commentary.seat(moment, seat))
        if bid is not None and seat != PERSON and table.open_bidder is not None:
            yield Part(Kind.SPOKEN_BID, seat), Placed(Tag(38, 38, str(bid), 20), *geometry.bubble(seat))
