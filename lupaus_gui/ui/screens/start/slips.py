"""A series as a slip of paper: who played, how they stand, and when."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lupaus_gui.models.figures import Index
from lupaus_gui.models.library import LibraryModel
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.words import number_text, words
from lupaus_gui.ui.paint import lettering, parts, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, ON_ACCENT, ON_FELT, ON_PAPER, ON_PAPER_SOFT, felt_colour


class Slips(QStyledItemDelegate):
    def __init__(self, model: LibraryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(option.fontMetrics.height() * 5))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, entry = self._model, self._model.entries[index.row()]
        line, size = option.fontMetrics.height(), option.widget.fontInfo().pixelSize()
        slip, radius = QRectF(option.rect).adjusted(6, 4, -6, -5), line * 0.35
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        parts.paint_paper(painter, slip, radius)
        if option.state & QStyle.StateFlag.State_Selected:
            shapes.panel(painter, slip, radius, shapes.faded(ACCENT, 40), shapes.stroke(ACCENT, 3))
            if option.widget.hasFocus():
                parts.paint_focus_ring(painter, slip.adjusted(-2, -2, 2, 2), radius + 2)
        box = slip.adjusted(line * 0.6, line * 0.3, -line * 0.6, -line * 0.3)
        if box.width() > 15 * line:  # with large type the words need the room
            _paint_medal(
                painter,
                QRectF(box.left(), box.center().y() - line * 1.2, line * 2.4, line * 2.4),
                None if entry.unseen else entry.summary,
            )
            box.setLeft(box.left() + line * 3)
        top, when = QRectF(box.left(), box.top(), box.width(), line * 1.1), model.when(entry)
        lettering.write(painter, top, when, size * 0.86, ON_PAPER_SOFT, align=lettering.RIGHT)
        top.setWidth(top.width() - lettering.measure(when, size * 0.86)[0] - line / 2)
        lettering.write(painter, top, model.title(entry), size, ON_PAPER, bold=True, smallest=size)
        box.setTop(top.bottom())
        if entry.summary and not entry.unseen:
            _paint_standing(
                painter, QRectF(box.left(), box.top() + line / 10, box.width(), line * 1.6), entry.summary, size
            )
            box.setTop(box.top() + line * 1.75)
        state = model.state(entry)
        lettering.write(painter, box, state, size * 0.93, ON_PAPER_SOFT, smallest=size * 0.75, wrap=not entry.summary)
        painter.restore()


def _paint_standing(painter: QPainter, row: QRectF, summary: Summary, size: int) -> None:
    """The faces, the leader first, each with its total. Those of a real table have their initials."""
    step, side = min(row.width() / len(summary.names), row.height() * 2.4), row.height()
    side = min(side, step * 0.52)
    for place, seat in enumerate(sorted(range(len(summary.names)), key=summary.ranks.__getitem__)):
        face = QRectF(row.left() + step * place, row.center().y() - side / 2, side, side)
        if summary.played:
            paint_portrait(painter, face, summary.portraits[seat])
        else:
            shapes.panel(painter, face, side / 2, felt_colour("slate"))
            initial = words.name(summary.names[seat])[0].upper()
            lettering.write(painter, face, initial, side * 0.5, bold=True, align=lettering.CENTRE)
        total, own = (
            QRectF(face.right() + 3, row.top(), step - side - 4, row.height()),
            summary.played and seat == PERSON,
        )
        lettering.write(painter, total, number_text(summary.totals[seat]), size * 0.93, ON_PAPER, own, smallest=1)


def _paint_medal(painter: QPainter, box: QRectF, summary: Summary | None) -> None:
    """A ring that closes as the deals are played, and at the end the person's place, in gold for a win."""
    side, whole = box.width(), summary is not None and summary.finished_deals == summary.deals
    place = summary.ranks[PERSON] if summary and summary.played and whole else 0
    shapes.panel(painter, box, side / 2, ACCENT if place == 1 else felt_colour("green"), shapes.stroke(ON_ACCENT, 1))
    if summary is None or place:
        text, colour = f"{place}." if place else "?", ON_ACCENT if place == 1 else ON_FELT
        lettering.write(painter, box, text, round(side * 0.45), colour, bold=True, align=lettering.CENTRE)
    elif whole:
        shapes.tick(painter, box.center().x(), box.center().y(), side / 5, ON_FELT)
    else:
        ring = box.adjusted(side / 4.5, side / 4.5, -side / 4.5, -side / 4.5)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, share in ((shapes.faded(ON_FELT, 70), 1), (ON_FELT, summary.finished_deals / summary.deals)):
            painter.setPen(shapes.stroke(colour, side / 9))
            painter.drawArc(ring, 90 * 16, -round(360 * 16 * share))
