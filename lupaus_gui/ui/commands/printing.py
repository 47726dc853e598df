"""The sheet on paper, and as a PDF."""

from PySide6.QtCore import QBuffer, QCoreApplication, QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from lupaus_gui import system
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.ui.dialogs.files import ask_where_to_save
from lupaus_gui.ui.sheet.printout import Printable, paint_page

_MARGINS = QMarginsF(15, 15, 15, 15)  # millimetres


def pdf_bytes(subject: Printable) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Lupaus")
    letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)
    writer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    paint_page(writer, subject)
    return bytes(buffer.data().data())


def print_blank_sheet(parent: QWidget, rules: HouseRules, players: int) -> None:
    print_sheet(parent, Sheet(rules.fitted(players), players, first_dealer=0))


def print_sheet(parent: QWidget, subject: Printable) -> None:
    """Asks for a printer. Raises OSError if it refuses."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if printer.outputFormat() == QPrinter.OutputFormat.PdfFormat and (system.WINDOWS or system.MACOS):
        _offer_pdf(parent, subject)  # their print dialogs do not open without a printer
        return
    printer.setDocName("Lupaus")
    printer.setPageMargins(_MARGINS, QPageLayout.Unit.Millimeter)
    dialog = QPrintDialog(printer, parent.window())
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    accepted = dialog.exec()
    dialog.deleteLater()
    if accepted:
        paint_page(printer, subject)


def _offer_pdf(parent: QWidget, subject: Printable) -> None:
    title = QCoreApplication.translate("Printing", "There is no printer. Save as PDF")
    kind = QCoreApplication.translate("Printing", "PDF document")
    if path := ask_where_to_save(parent.window(), title, kind, "Lupaus", ".pdf"):
        write_atomically(path, pdf_bytes(subject))
