"""A `FiguresModel` as ruled rows on paper, each with its picture."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from lupaus_gui.models.figures import Bar, FiguresModel, Index, Picture
from lupaus_gui.ui.paint import lettering, shapes
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.paint.theme import ACCENT, ON_FELT, ON_PAPER, ON_PAPER_SOFT, PANEL, PAPER_RULE
from lupaus_gui.ui.widgets.item_views import opens_row
from lupaus_gui.ui.widgets.scrolling import show_ground_through

# A bar's shares come in the order of the figures beside it, and differ in lightness as well as hue.
_SHARES = QColor("#1F7A4D"), QColor("#E9B949"), QColor("#A9503C")


class FiguresView(QTreeView):
    """It asks for the height of its rows, up to `most_rows`. Each is `lines` of type high."""

    def __init__(self, model: FiguresModel, name: str, most_rows: int, lines: float = 1.35) -> None:
        super().__init__()
        self.figures, self._most_rows, self._lines = model, most_rows, lines
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHeader(_Headings(self))
        self.setItemDelegate(_Cells(self))
        show_ground_through(self)
        self.setModel(model)
        model.modelReset.connect(self._fit)
        self._fit()

    @property
    def row_height(self) -> int:
        return round(self.fontMetrics().height() * self._lines)

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """The whole row is the game's own: the style would lay the system's colours under it."""
        row, figures = QRectF(option.rect), self.figures
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(QRectF(0, row.bottom() - 1, row.width(), 1), shapes.faded(PAPER_RULE, 150))
        if self.selectionModel().isRowSelected(index.row()):
            edge = shapes.stroke(ON_PAPER, 1.5) if self.hasFocus() else None
            shapes.panel(painter, row.adjusted(1, 1, -1, -1), 5, ACCENT.lighter(135), edge)
        size = self.fontInfo().pixelSize()
        for column, text in enumerate(figures.rows[index.row()]):
            cell = QRectF(
                self.columnViewportPosition(column) + 4, row.top(), self.columnWidth(column) - 8, row.height()
            )
            if column:
                lettering.write(painter, cell, text, size, ON_PAPER, align=lettering.RIGHT)
                continue
            if figures.pictures:
                cell = self._paint_picture(painter, cell, figures.pictures[index.row()])
            lettering.write_name(painter, cell, text, [one[0] for one in figures.rows], size, ON_PAPER)

    def _paint_picture(self, painter: QPainter, cell: QRectF, picture: Picture) -> QRectF:
        """Returns what is left of the cell."""
        side = cell.height() - 5
        disc = QRectF(cell.left(), cell.top() + 2, side, side)
        if not isinstance(picture, Bar):
            shapes.panel(painter, disc.adjusted(1, 1, -1, -1), side / 2, PANEL, shapes.stroke(ACCENT, 1.5))
            lettering.write(painter, disc, str(picture), side * 0.5, ON_FELT, True, lettering.CENTRE)
        else:
            cell = self._paint_bar(painter, cell, picture)
            if picture.portrait is None:
                return cell
            paint_portrait(painter, disc, picture.portrait)
        return cell.adjusted(side * 1.25, 0, 0, 0)

    def _paint_bar(self, painter: QPainter, cell: QRectF, bar: Bar) -> QRectF:
        names = max(lettering.measure(row[0], self.fontInfo().pixelSize())[0] for row in self.figures.rows)
        left = cell.left() + min(names + cell.height() * (0.5 if bar.portrait is None else 1.5), cell.width() * 0.65)
        track = QRectF(left, cell.center().y() - cell.height() / 5, cell.right() - left, cell.height() / 2.5)
        shapes.panel(painter, track, 2, shapes.faded(PAPER_RULE, 130))
        for share, colour in zip(bar.shares, _colours(bar), strict=False):
            shapes.panel(painter, QRectF(left, track.top(), track.width() * share, track.height()), 2, colour)
            left += track.width() * share
        return cell.adjusted(0, 0, -track.width() - 4, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if opens_row(self, event):
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def sizeHint(self) -> QSize:
        return self._size_of(min(self._most_rows, self.figures.rowCount()))

    def minimumSizeHint(self) -> QSize:
        return self._size_of(min(3, self.figures.rowCount()))

    def _size_of(self, rows: int) -> QSize:
        header = 0 if self.isHeaderHidden() else self.header().sizeHint().height()
        figures = sum(map(self.columnWidth, range(1, self.figures.columnCount())))
        return QSize(self.fontMetrics().height() * 5 + figures, header + max(1, rows) * self.row_height)

    def _fit(self) -> None:
        header, size = self.header(), self.fontInfo().pixelSize()
        for column, heading in enumerate(self.figures.headings):
            header.setSectionResizeMode(
                column, QHeaderView.ResizeMode.Fixed if column else QHeaderView.ResizeMode.Stretch
            )
            widths = [lettering.measure(row[column], size)[0] for row in self.figures.rows]
            if column:
                header.resizeSection(
                    column, round(max([*widths, lettering.measure(heading, size * 0.86)[0]]) + size * 0.9)
                )
        self.doItemsLayout()
        self.updateGeometry()


def _colours(bar: Bar) -> tuple[QColor, ...]:
    return _SHARES[-1:] if bar.bad else _SHARES


class _Cells(QStyledItemDelegate):
    def __init__(self, view: FiguresView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.row_height)


class _Headings(QHeaderView):
    def __init__(self, view: FiguresView) -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self._view = view
        self.setMinimumSectionSize(1)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(1, round(self._view.fontMetrics().height() * 1.2))

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        cell, text = QRectF(rect), self._view.figures.headings[column]
        painter.fillRect(QRectF(cell.left(), cell.bottom() - 1, cell.width(), 1), ON_PAPER_SOFT)
        bar = next((one for one in self._view.figures.pictures if isinstance(one, Bar)), None)
        if bar and (share := column - self.count() + len(bar.shares)) >= 0:  # the key to the bars' colours
            painter.fillRect(cell.adjusted(6, cell.height() - 3, -3, 0), _colours(bar)[share])
        size, align = self._view.fontInfo().pixelSize() * 0.86, lettering.RIGHT if column else lettering.LEFT
        lettering.write(painter, cell.adjusted(4, 0, -4, 0), text, size, ON_PAPER_SOFT, align=align)
