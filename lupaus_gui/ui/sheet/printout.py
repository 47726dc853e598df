"""The score sheet as one printed page."""

from PySide6.QtCore import QCoreApplication, QDateTime, QLineF, QLocale, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPen

from lupaus_gui.models.sheet import Heading, headings
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.record import Record
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import Phrases
from lupaus_gui.ui.paint.lettering import font
from lupaus_gui.ui.sheet import paper
from lupaus_gui.ui.sheet.chart import running_totals
from lupaus_gui.ui.sheet.paper import PRINT, SheetPainter
from lupaus_gui.ui.sheet.plot import Plot

# The page is laid out in at least this many units, whatever the paper and the printer's resolution.
_WIDTH, _HEIGHT = 720, 1000
_TYPE, _CHART = 13, 250
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def paint_page(device: QPagedPaintDevice, subject: Record | Sheet) -> None:
    """A series with its chart, or a sheet to fill in by hand. Raises OSError if the printer refuses."""
    painter = QPainter()
    refused = OSError(QCoreApplication.translate("Printout", "The page could not be printed."))
    if not painter.begin(device):
        raise refused
    try:
        scale = min(device.width() / _WIDTH, device.height() / _HEIGHT)
        painter.scale(scale, scale)
        printout = Printout(painter, QRectF(0, 0, device.width() / scale, device.height() / scale))
        if isinstance(subject, Record):
            printout.write_series(subject)
        else:
            printout.write_blank(subject)
    finally:
        ended = painter.end()
    if not ended:
        raise refused


class Printout(Phrases):
    """Written from the top down."""

    def __init__(self, painter: QPainter, rect: QRectF) -> None:
        self._painter, self._left = painter, rect

    def write_series(self, record: Record) -> None:
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(record.started.timestamp())).date())
        self._title(record.sheet, [when, self.tr("Ended early")] if record.ended_early else [when])
        self._table(record.sheet, headings(record), _CHART if record.sheet.finished_deals else 0)
        if record.sheet.finished_deals:
            Plot(running_totals(record), self._left, font(_TYPE - 1)).paint(self._painter, PRINT)

    def write_blank(self, sheet: Sheet) -> None:
        self._title(sheet, [self.tr("Write the names clockwise, starting from the first dealer.")])
        self._table(sheet, [], 0)

    def _title(self, sheet: Sheet, notes: list[str]) -> None:
        self._paragraph("Lupaus", 30, bold=True)
        self._paragraph(" · ".join([*notes, *differences(sheet.rules, sheet.players)]), _TYPE)
        key = self.tr(
            "Each cell has tricks/bid and the running total. A made bid is ringed. A corner marks the dealer."
        )
        self._paragraph(f"{key} {house_words.scoring(sheet.rules)}", _TYPE - 2)

    def _paragraph(self, text: str, size: int, bold: bool = False) -> None:
        self._painter.setFont(font(size, bold))
        self._painter.setPen(PRINT.text)
        self._painter.drawText(self._left, _WRAPPED, text)
        self._left.setTop(self._painter.boundingRect(self._left, _WRAPPED, text).bottom() + 6)

    def _table(self, sheet: Sheet, heads: list[Heading], spared: float) -> None:
        left, top = self._left.left() + 1, self._left.top() + 6
        margin, head = paper.MARGIN_WIDTH * _TYPE, paper.HEADING_HEIGHT * _TYPE
        width = (self._left.right() - left - margin) / sheet.players
        height = min((self._left.bottom() - spared - top - head) / len(sheet.sizes), 30 if heads else 60)
        sheet_painter = SheetPainter(self._painter, PRINT, min(_TYPE, height / 1.4))
        rows = [top + head + number * height for number in range(len(sheet.sizes) + 1)]
        sheet_painter.corner(QRectF(left, top, margin, head))
        for seat in range(sheet.players):
            sheet_painter.heading(QRectF(left + margin + seat * width, top, width, head), heads, seat)
        for number, cells in enumerate(sheet.cells):
            sheet_painter.hand_size(QRectF(left, rows[number], margin, height), sheet.sizes[number], current=False)
            for seat, cell in enumerate(cells):
                rect = QRectF(left + margin + seat * width, rows[number], width, height)
                sheet_painter.cell(rect, cell, seat == sheet.dealer(number), PRINT.paper)
                if not heads:
                    sheet_painter.write(rect.adjusted(0, 0, -width / 2, 0), "/", _TYPE + 3, PRINT.rule)
        # Ruled with a pen, as a PDF reader may lose the thin gaps between the cells.
        edges = [left, *(left + margin + seat * width for seat in range(sheet.players + 1))]
        self._painter.setPen(QPen(PRINT.rule, 1))
        self._painter.drawLines([QLineF(x - 0.5, top, x - 0.5, rows[-1]) for x in edges])
        self._painter.drawLines([QLineF(left, y - 0.5, edges[-1], y - 0.5) for y in (top, *rows[1:])])
        self._left.setTop(rows[-1] + 18)
        self._left.setHeight(min(self._left.height(), _CHART * 1.5))
