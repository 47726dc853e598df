"""The score sheet, and the table across evenings, as text for a spreadsheet."""

import csv
from collections.abc import Iterable, Sequence
from html import escape
from io import StringIO

from PySide6.QtCore import QCoreApplication, QLocale, QMimeData

from lupaus_gui.saves.evenings import League
from lupaus_gui.saves.record import Record
from lupaus_gui.text.evening_words import evening_words
from lupaus_gui.text.words import names

_Line = Sequence[str | int | None]


def csv_bytes(record: Record, region: QLocale) -> bytes:
    return _csv(_lines(record, range(len(record.sheet.sizes)), range(len(record.players))), region)


def league_csv_bytes(league: League, region: QLocale) -> bytes:
    """A line for each person over the whole span, and then for each person in each evening."""
    parts = [(league.first, league.last, evening_words.all_evenings(), league.table())]
    parts += [(one.day, one.day, one.title, list(one.tallies.values())) for one in league.evenings]
    lines: list[_Line] = [evening_words.csv_titles()]
    for first, last, title, tallies in parts:
        for one in tallies:
            average = f"{one.points_a_deal:.2f}".replace(".", _decimal_mark(region))
            lines.append([first.isoformat(), last.isoformat(), _inert(title), _inert(one.name), *one[1:], average])
    return _csv(lines, region)


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@")) else text


def _decimal_mark(region: QLocale) -> str:
    return "," if region.decimalPoint() == "," else "."


def _csv(lines: Sequence[_Line], region: QLocale) -> bytes:
    """Where the comma is the decimal mark, spreadsheets part their columns with a semicolon."""
    return _separated(lines, ";" if _decimal_mark(region) == "," else ",").encode("utf-8-sig")


def clipboard_table(record: Record, deals: Iterable[int], seats: Sequence[int]) -> QMimeData:
    lines = _lines(record, deals, seats)
    rows = ("".join(f"<td>{escape('' if value is None else str(value))}</td>" for value in line) for line in lines)
    data = QMimeData()
    data.setText(_separated(lines, "\t"))
    data.setHtml(f'<meta charset="utf-8"><table>{"".join(f"<tr>{row}</tr>" for row in rows)}</table>')
    return data


def _lines(record: Record, deals: Iterable[int], seats: Sequence[int]) -> list[_Line]:
    """One number a cell, as `1/2` would become a date. No cell starts with a name, so none is run as a formula."""
    sheet, called = record.sheet, names(record.players)
    titles = (
        QCoreApplication.translate("SheetText", "Bid: {name}"),
        QCoreApplication.translate("SheetText", "Tricks: {name}"),
        QCoreApplication.translate("SheetText", "Points: {name}"),
        QCoreApplication.translate("SheetText", "Total: {name}"),
    )
    head = [QCoreApplication.translate("SheetText", "Deal"), QCoreApplication.translate("SheetText", "Cards")]
    lines: list[_Line] = [head + [title.format(name=called[seat]) for seat in seats for title in titles]]
    for number in deals:
        lines.append([number + 1, sheet.sizes[number], *(n for seat in seats for n in sheet.cells[number][seat][:4])])
    return lines


def _separated(lines: Sequence[_Line], separator: str) -> str:
    text = StringIO()
    # Texts are always quoted: a name may hold another region's separator.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL).writerow(lines[0])
    quoted = any(isinstance(value, str) for line in lines[1:] for value in line)
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC if quoted else csv.QUOTE_MINIMAL).writerows(
        lines[1:]
    )
    return text.getvalue()
