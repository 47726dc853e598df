"""The score sheet as one printed page, and the table across evenings in print."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QDateTime, QLineF, QLocale, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPainter, QPen

from lupaus_gui.models.sheet import Heading, headings
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.evenings import League
from lupaus_gui.saves.record import Record
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.house_words import differences, house_words
from lupaus_gui.text.words import Phrases, number_text, shortened
from lupaus_gui.ui.paint import lettering
from lupaus_gui.ui.paint.lettering import font
from lupaus_gui.ui.sheet import paper
from lupaus_gui.ui.sheet.chart import league_chart, running_totals
from lupaus_gui.ui.sheet.paper import PRINT, SheetPainter
from lupaus_gui.ui.sheet.plot import Plot

# The page is laid out in at least this many units, whatever the paper and the printer's resolution.
_WIDTH, _HEIGHT = 720, 1000
_TYPE, _CHART = 13, 250
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap

Printable = Record | Sheet | League


def paint_page(device: QPagedPaintDevice, subject: Printable) -> None:
    """A series with its chart, a sheet to fill in by hand, or a league. Raises OSError if the printer refuses."""
    painter = QPainter()
    refused = OSError(QCoreApplication.translate("Printout", "The page could not be printed."))
    if not painter.begin(device):
        raise refused
    try:
        scale = min(device.width() / _WIDTH, device.height() / _HEIGHT)
        painter.scale(scale, scale)
        printout = Printout(device, painter, QRectF(0, 0, device.width() / scale, device.height() / scale))
        if isinstance(subject, Record):
            printout.write_series(subject)
        elif isinstance(subject, League):
            printout.write_league(subject)
        else:
            printout.write_blank(subject)
    finally:
        ended = painter.end()
    if not ended:
        raise refused


class Printout(Phrases):
    """Written from the top down."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter, rect: QRectF) -> None:
        self._device, self._painter, self._page, self._left = device, painter, rect, QRectF(rect)

    def write_series(self, record: Record) -> None:
        sheet, when = (
            record.sheet,
            QLocale().toString(QDateTime.fromSecsSinceEpoch(int(record.started.timestamp())).date()),
        )
        self._title(record.title, sheet, [when, self.tr("Ended early")] if record.ended_early else [when])
        for line in evening_words.starred(sheet):
            self._paragraph(line, _TYPE - 2)
        if sheet.finished_deals:
            self._standings(headings(record), sheet.ranks)
        deals = sheet.finished_deals if record.ended_early else len(sheet.sizes)
        self._table(sheet, deals, headings(record), _CHART if sheet.finished_deals else 0)
        if sheet.finished_deals:
            Plot(running_totals(record), self._left, font(_TYPE - 1)).paint(self._painter, PRINT)

    def write_blank(self, sheet: Sheet) -> None:
        self._title("", sheet, [self.tr("Write the names clockwise, starting from the first dealer.")])
        self._table(sheet, len(sheet.sizes), [], 0)

    def write_league(self, league: League) -> None:
        self._paragraph(evening_words.league(), 30, bold=True)
        self._paragraph(evening_words.span(league), _TYPE)
        self._list(evening_words.table(league), (5, 2, 2, 3, 3), texts=1)
        self._make_room(_CHART * 1.2)
        Plot(league_chart(league, by_wins=True), self._take(_CHART * 1.2), font(_TYPE - 1)).paint(self._painter, PRINT)
        self._list(evening_words.evenings(league), (2, 6, 5), texts=3)

    def _make_room(self, height: float) -> bool:
        """Whether that took a new page."""
        if full := self._left.height() < height:
            self._device.newPage()
            self._left = QRectF(self._page)
        return full

    def _take(self, height: float) -> QRectF:
        taken = QRectF(self._left.left(), self._left.top(), self._left.width(), height)
        self._left.setTop(taken.bottom())
        return taken

    def _list(self, lines: Sequence[Sequence[str]], widths: Sequence[int], texts: int) -> None:
        """The first line is the titles, which each page repeats. After `texts` columns come figures."""

        def write(line: Sequence[str], bold: bool) -> None:
            rect = self._take(_TYPE * 1.9)
            self._painter.fillRect(
                QRectF(rect.left(), rect.bottom() - 1, rect.width(), 1), PRINT.text if bold else PRINT.rule
            )
            for column, text in enumerate(line):
                unit, align = rect.width() / sum(widths), lettering.LEFT if column < texts else lettering.RIGHT
                box = QRectF(
                    rect.left() + unit * sum(widths[:column]), rect.top(), unit * widths[column] - 6, rect.height()
                )
                lettering.write(self._painter, box, text, _TYPE, PRINT.text, bold, align)

        self._take(_TYPE)
        for number, line in enumerate(lines[1:]):
            if self._make_room(_TYPE * 3.8) or not number:
                write(lines[0], bold=True)
            write(line, bold=False)
        self._take(_TYPE)

    def _standings(self, heads: list[Heading], ranks: Sequence[int]) -> None:
        """In columns, each read downwards."""
        rows, names = (
            -(-len(heads) // 4),
            [f"{rank}. {shortened(one.name)}" for rank, one in zip(ranks, heads, strict=True)],
        )
        self._paragraph(self.tr("Standings"), _TYPE + 2, bold=True)
        area = self._take(rows * _TYPE * 1.5 + 4)
        for place, seat in enumerate(sorted(range(len(heads)), key=ranks.__getitem__)):
            (column, row), width, won = divmod(place, rows), area.width() / 4, ranks[seat] == 1
            box = QRectF(area.left() + column * width, area.top() + row * _TYPE * 1.5, width - 24, _TYPE * 1.5)
            lettering.write_name(self._painter, box.adjusted(0, 0, -36, 0), names[seat], names, _TYPE, PRINT.text, won)
            lettering.write(self._painter, box, number_text(heads[seat].total), _TYPE, PRINT.text, won, lettering.RIGHT)

    def _title(self, title: str, sheet: Sheet, notes: list[str]) -> None:
        lettering.write(self._painter, self._take(44), title or "Lupaus", 30, PRINT.text, bold=True, smallest=16)
        self._paragraph(" · ".join([*notes, *differences(sheet.rules, sheet.first_players)]), _TYPE)
        key = self.tr(
            "Each cell has tricks/bid and the running total. A made bid is ringed. A corner marks the dealer."
        )
        self._paragraph(f"{key} {house_words.scoring(sheet.rules)}", _TYPE - 2)

    def _paragraph(self, text: str, size: int, bold: bool = False) -> None:
        self._painter.setFont(font(size, bold))
        self._painter.setPen(PRINT.text)
        self._painter.drawText(self._left, _WRAPPED, text)
        self._left.setTop(self._painter.boundingRect(self._left, _WRAPPED, text).bottom() + 6)

    def _table(self, sheet: Sheet, deals: int, heads: list[Heading], spared: float) -> None:
        left, top = self._left.left() + 1, self._left.top() + 6
        margin, head = paper.margin_width(sheet) * _TYPE, paper.HEADING_HEIGHT * _TYPE
        width = (self._left.right() - left - margin) / sheet.players
        height = min((self._left.bottom() - spared - top - head) / max(1, deals), 30 if heads else 60)
        sheet_painter = SheetPainter(
            self._painter, PRINT, min(_TYPE, height / 1.4, width / (paper.ONE_LINE_WIDTH + 0.1))
        )
        rows = [top + head + number * height for number in range(deals + 1)]
        sheet_painter.corner(QRectF(left, top, margin, head))
        for seat in range(sheet.players):
            sheet_painter.heading(QRectF(left + margin + seat * width, top, width, head), heads, seat)
        for number, cells in enumerate(sheet.cells[:deals]):
            sheet_painter.hand_size(QRectF(left, rows[number], margin, height), sheet, number, current=False)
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
