"""Decisions as cards of paper: the move, the better one, what it cost, and why."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from lupaus_gui.ai.weighing import Verdict
from lupaus_gui.models.figures import Index
from lupaus_gui.models.review import DecisionsModel, Told
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.paint import card_text, lettering, parts, shapes
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.moves import paint_move
from lupaus_gui.ui.paint.theme import ACCENT, ON_PAPER, ON_PAPER_SOFT
from lupaus_gui.ui.widgets.item_views import ListView
from lupaus_gui.ui.widgets.scrolling import show_ground_through

_GOOD, _POOR, _BAD = map(QColor, ("#11703F", "#855400", "#B3261E"))
_INKS = {Verdict.UNSURE: ON_PAPER_SOFT, Verdict.SLIP: _POOR, Verdict.MISTAKE: _BAD}
_DETAIL, _PADDING, _MOVE, _ARROW, _GAP = 1.25, 0.5, 1.5, 0.9, 0.5  # in lines


class DecisionCards(ListView):
    def __init__(self, model: DecisionsModel, deck: DeckStyle) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Your choices"))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)  # so that the view asks for the heights again when its width changes
        show_ground_through(self)
        self.setItemDelegate(_Cards(self, model, deck))
        self.setModel(model)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 7 * self.fontMetrics().height())


class _Cards(QStyledItemDelegate):
    def __init__(self, view: QListView, model: DecisionsModel, deck: DeckStyle) -> None:
        super().__init__(view)
        self._view, self._model, self._deck = view, model, deck

    def _inside(self, whole: QRectF) -> QRectF:
        padding = self._view.fontMetrics().height() * _PADDING
        return _paper(whole).adjusted(padding, padding * 0.7, -padding, -padding * 0.7)

    def _title_box(self, inside: QRectF, row: Told) -> QRectF:
        """Beside the move and the better one. A long title takes more lines."""
        line, size = self._view.fontMetrics().height(), self._view.fontInfo().pixelSize()
        box = inside.adjusted(line * (_MOVE + (_ARROW + _MOVE) * (row.choice.verdict in _INKS) + _GAP), 0, 0, 0)
        box.setHeight(max(line * 1.05, lettering.measure(row.title, size, True, box.width())[1]))
        return box

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        inside, size = self._inside(QRectF(0, 0, self._view.viewport().width(), 0)), self._view.fontInfo().pixelSize()
        row = self._model.rows[index.row()]
        head = self._title_box(inside, row).height() + self._view.fontMetrics().height() * _DETAIL
        text = card_text.measure(row.reason, size, inside.width())[1] if row.reason else 0
        return QSize(1, round(head + text - inside.height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, line, size = self._model.rows[index.row()], option.fontMetrics.height(), self._view.fontInfo().pixelSize()
        choice, whole, radius = row.choice, QRectF(option.rect), line * 0.35
        ink, box = _INKS.get(verdict := choice.verdict, _GOOD), self._inside(whole)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        parts.paint_paper(painter, _paper(whole), radius)
        if option.state & QStyle.StateFlag.State_Selected:
            shapes.panel(painter, _paper(whole), radius, shapes.faded(ACCENT, 40), shapes.stroke(ACCENT, 3))
            if self._view.hasFocus():
                parts.paint_focus_ring(painter, _paper(whole).adjusted(-2, -2, 2, 2), radius + 2)
        place = QRectF(box.left(), box.top(), line * _MOVE, line * 2.1)
        paint_move(painter, place, choice.made, self._deck)
        if verdict in _INKS:
            _paint_arrow(painter, QPointF(place.right() + line * _ARROW / 2, place.center().y()), line / 4, ink)
            place.translate(line * (_MOVE + _ARROW), 0)
            paint_move(painter, place, choice.best, self._deck)
        head = self._title_box(box, row)
        lettering.write(painter, head, row.title, size, ink, bold=True, wrap=True)
        head = QRectF(head.left(), head.bottom(), head.width(), line * 1.05)
        lettering.write(painter, head, row.detail, size * 0.9, ON_PAPER_SOFT)
        if verdict in (Verdict.SLIP, Verdict.MISTAKE):
            lettering.write(painter, head, coach_words.loss(choice.decision.lost), size, ink, True, lettering.RIGHT)
        box.setTop(head.top() + line * _DETAIL)
        card_text.write(painter, box, row.reason, size, ON_PAPER, self._deck)
        painter.restore()


def _paper(whole: QRectF) -> QRectF:
    return whole.adjusted(6, 4, -6, -5)


def _paint_arrow(painter: QPainter, at: QPointF, size: float, colour: QColor) -> None:
    painter.setPen(shapes.stroke(colour, size / 2.5))
    painter.drawLine(at - QPointF(size, 0), at + QPointF(size, 0))
    painter.drawPolyline([at + QPointF(0, -size), at + QPointF(size, 0), at + QPointF(0, size)])
