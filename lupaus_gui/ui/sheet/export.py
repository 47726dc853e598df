"""The sheet on paper and in files. Each export asks where to, and raises OSError if writing fails."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QEventLoop, QLocale, QMarginsF, QMetaObject, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter
from PySide6.QtWidgets import QWidget

from lupaus_gui.models.sheet_text import csv_bytes
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from lupaus_gui.ui.dialogs.files import ask_where_to_save
from lupaus_gui.ui.sheet.page import paint_page

_MARGINS = QMarginsF(15, 15, 15, 15)  # millimetres


def print_sheet(parent: QWidget, record: Record) -> None:
    _print(parent, record)


def print_blank_sheet(parent: QWidget, rules: HouseRules, players: int) -> None:
    _print(parent, Sheet(rules.fitted(players), players, first_dealer=0))


def export_pdf(parent: QWidget, record: Record) -> None:
    if path := _ask_path(parent, record, "pdf", QCoreApplication.translate("Export", "PDF document")):
        _off_the_window(lambda: write_atomically(path, pdf_bytes(record)))


def export_csv(parent: QWidget, record: Record) -> None:
    if path := _ask_path(parent, record, "csv", QCoreApplication.translate("Export", "CSV table")):
        _off_the_window(lambda: write_atomically(path, csv_bytes(record, QLocale.system())))


def pdf_bytes(subject: Record | Sheet) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Lupaus")
    letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    paint_page(writer, subject)
    return bytes(buffer.data().data())


def _off_the_window(write: Callable[[], None]) -> None:
    """Wait for `write` and raise what it raises, while the window goes on drawing."""
    loop = QEventLoop()
    with ThreadPoolExecutor(1) as thread:
        written = thread.submit(write)
        written.add_done_callback(lambda _: QMetaObject.invokeMethod(loop, "quit", Qt.ConnectionType.QueuedConnection))
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    written.result()


def _print(parent: QWidget, subject: Record | Sheet) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # a file needs none of it

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName("Lupaus")
    printer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.deleteLater()
    if accepted:
        paint_page(printer, subject)


def _ask_path(parent: QWidget, record: Record, suffix: str, kind: str) -> Path | None:
    title = QCoreApplication.translate("Export", "Save the score sheet")
    return ask_where_to_save(parent, title, kind, f"Lupaus {record.started.astimezone():%Y-%m-%d %H.%M}", f".{suffix}")
