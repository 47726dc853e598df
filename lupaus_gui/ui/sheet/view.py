"""The score sheet on the screen."""

from PySide6.QtCore import QEvent, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView, QToolTip, QWidget

from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.text.spreadsheet import clipboard_table
from lupaus_gui.ui.sheet import paper
from lupaus_gui.ui.sheet.paper import SheetPainter, colours_for, type_size
from lupaus_gui.ui.widgets.item_views import opens_row
from lupaus_gui.ui.widgets.labels import tooltip
from lupaus_gui.ui.widgets.scrolling import SlimBar
from lupaus_gui.ui.widgets.viewport import give_own_viewport

_NARROWEST = 2.8  # a column, in type sizes
_SMALLEST_TYPE = 11  # pixels
_LARGEST_TYPE = 2.2  # times the system's


class SheetView(QTableView):
    """It paints in one Python call and without a delegate: each call from Qt may have to wait for the worker."""

    deal_activated = Signal(int)

    def __init__(self, model: SheetModel, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        give_own_viewport(self)
        self._model, self._size = model, type_size(self.font())
        self.setAccessibleName(self.tr("Score sheet"))
        self.setFrameShape(QTableView.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.ContiguousSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBar(_Bar())
        self.setHorizontalScrollBar(_Bar())
        self.setHorizontalHeader(_Margin(Qt.Orientation.Horizontal, self, model))
        self.setVerticalHeader(_Margin(Qt.Orientation.Vertical, self, model))
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._corner = _Corner(self)
        self.setModel(model)
        self.doubleClicked.connect(self._activate)
        model.modelReset.connect(self._fit)
        model.modelReset.connect(self.updateGeometry)
        model.headerDataChanged.connect(self._follow)

    def sizeHint(self) -> QSize:
        players, size = self._model.sheet.players, type_size(self.font())
        return QSize(self._width(max(17.7, players * 3.05), size), round(size * 40))

    def minimumSizeHint(self) -> QSize:
        size = type_size(self.font())
        return QSize(self._width(3 * _NARROWEST, size), round(size * 10))

    def copy(self) -> None:
        """Put the selected cells on the clipboard, or with none selected the whole sheet."""
        selected, sheet = self.selectedIndexes(), self._model.sheet
        deals = sorted({index.row() for index in selected} or range(len(sheet.sizes)))
        seats = sorted({index.column() for index in selected} or range(sheet.players))
        QGuiApplication.clipboard().setMimeData(clipboard_table(self._model.record, deals, seats))

    def sheet_painter(self, painter: QPainter) -> SheetPainter:
        return SheetPainter(painter, colours_for(self.palette()), self._size)

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet, colours, dirty = self._model.sheet, colours_for(self.palette()), event.region()
        selection, focus = self.selectionModel().selection().toList(), self.currentIndex()
        focused = (focus.row(), focus.column()) if self.hasFocus() else None
        columns = [(self.columnViewportPosition(seat), self.columnWidth(seat)) for seat in range(sheet.players)]
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colours.margin)
            sheet_painter = self.sheet_painter(painter)
            for number, cells in enumerate(sheet.cells):
                top, height, dealer = self.rowViewportPosition(number), self.rowHeight(number), sheet.dealer(number)
                for seat, (left, width) in enumerate(columns):
                    if not dirty.intersects(rect := QRect(left, top, width, height)):
                        continue
                    ground = colours.current if number == self._model.current else colours.paper
                    if any(part.contains(number, seat, QModelIndex()) for part in selection):
                        ground = colours.selected
                    sheet_painter.cell(QRectF(rect), cells[seat], seat == dealer, ground)
                    if (number, seat) == focused:
                        painter.setPen(QPen(colours.text, 2))
                        painter.setBrush(Qt.BrushStyle.NoBrush)
                        painter.drawRect(rect.adjusted(1, 1, -2, -2))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif opens_row(self, event):
            self._activate(self.currentIndex())
        elif event.text().isdecimal() or event.text() == "+":
            event.ignore()  # a bid for the page around the sheet, and not a cell to look for
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("&Copy"), self.copy)
        menu.addAction(self.tr("Select &all"), self.selectAll)
        menu.popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            return _explain(self, event, self.indexAt(event.pos()).data(Qt.ItemDataRole.AccessibleTextRole))
        return super().viewportEvent(event)

    @property
    def _margin(self) -> float:
        return paper.margin_width(self._model.sheet)

    def _width(self, columns: float, size: float) -> int:
        return round((columns + self._margin) * size) + self.verticalScrollBar().sizeHint().width()

    def _fit(self) -> None:
        """Measured from the whole widget, so that a scroll bar that comes or goes changes nothing."""
        sheet, system = self._model.sheet, type_size(self.font())
        width = self.width() - self.verticalScrollBar().sizeHint().width() - sheet.players
        # Very large type gives way before a player's column goes out of sight.
        least = min(system, max(_SMALLEST_TYPE, width / (sheet.players * _NARROWEST + self._margin)))
        across = width / (sheet.players * paper.ROOMY_WIDTH + self._margin)
        one_line = width >= (sheet.players * paper.ONE_LINE_WIDTH + self._margin) * least
        line = paper.ONE_LINE_HEIGHT if one_line else paper.TWO_LINE_HEIGHT
        down = self.height() / (len(sheet.sizes) * line + paper.HEADING_HEIGHT)
        self._size = size = max(least, min(across, down, system * _LARGEST_TYPE))
        corner = QSize(round(self._margin * size), round(paper.HEADING_HEIGHT * size))
        self._corner.resize(corner)
        self.horizontalHeader().setFixedHeight(corner.height())
        self.horizontalHeader().setMinimumSectionSize(round(_NARROWEST * size))
        self.verticalHeader().setFixedWidth(corner.width())
        share = (self.height() - corner.height()) // len(sheet.sizes)
        self.verticalHeader().setDefaultSectionSize(int(max(line * size, min(share, 4 * size))))
        self.updateGeometries()
        self._follow()

    def _follow(self, orientation: Qt.Orientation = Qt.Orientation.Vertical) -> None:
        if orientation == Qt.Orientation.Vertical:
            sheet = self._model.sheet
            number = min(sheet.finished_deals, len(sheet.sizes) - 1)
            self.scrollTo(self._model.index(number, max(0, self.columnAt(0))))

    def _activate(self, index: QModelIndex) -> None:
        self.deal_activated.emit(index.row())


class _Margin(QHeaderView):
    """The names and totals along the top, or the hand sizes down the side."""

    def __init__(self, orientation: Qt.Orientation, view: SheetView, model: SheetModel) -> None:
        super().__init__(orientation, view)
        give_own_viewport(self)
        self._model = model
        self.setSectionsClickable(True)
        self.setMinimumSectionSize(1)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        model = self._model
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colours_for(self.palette()).margin)
            sheet_painter = _view_of(self).sheet_painter(painter)
            for section in range(self.count()):
                start, length = self.sectionViewportPosition(section), self.sectionSize(section)
                if self.orientation() == Qt.Orientation.Horizontal:
                    sheet_painter.heading(QRectF(start, 0, length, self.height()), model.headings, section)
                elif (rect := QRectF(0, start, self.width(), length)).intersects(event.rect()):
                    sheet_painter.hand_size(rect, model.sheet, section, section == model.current)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            section = self.logicalIndexAt(event.pos())
            text = self._model.headerData(section, self.orientation(), Qt.ItemDataRole.AccessibleTextRole)
            return _explain(self, event, text)
        return super().viewportEvent(event)


class _Corner(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _view_of(self).sheet_painter(painter).corner(QRectF(self.rect()))


def _view_of(part: QWidget) -> SheetView:
    view = part.parentWidget()
    assert isinstance(view, SheetView)
    return view


def _explain(widget: QWidget, event: QHelpEvent, text: str | None) -> bool:
    """The tooltip says in words what a screen reader is told."""
    QToolTip.showText(event.globalPos(), tooltip(text) if text else "", widget)
    return True


class _Bar(SlimBar):
    """It lies on the sheet's margin."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours_for(self.palette()).margin)
        super().paintEvent(event)
