import re
import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from lupaus_gui.models.sheet_text import csv_bytes
from lupaus_gui.rules.house import PLUMP, HouseRules, Order
from lupaus_gui.ui.language import speak
from lupaus_gui.ui.sheet import export
from tests.games import kept_record

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="reads the PDF with Poppler's pdftotext")


@pytest.fixture
def window(qtbot):
    speak("en")
    window = QWidget()
    qtbot.addWidget(window)
    return window


@pytest.fixture
def answer(monkeypatch):
    """Give the next file or print dialog this path, or with None cancel it."""

    def prepare(path):
        def save(dialog):
            dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            return path is not None

        def print_to_file(dialog):
            dialog.printer().setOutputFileName(str(path))
            return path is not None

        monkeypatch.setattr(QFileDialog, "exec", save)
        monkeypatch.setattr(QPrintDialog, "exec", print_to_file)

    return prepare


def pages(path):
    read = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, check=True, encoding="utf-8")
    return read.stdout.split("\f")[:-1]


def test_the_csv_gets_its_suffix(window, answer, tmp_path):
    answer(tmp_path / "Äijän peli")
    export.export_csv(window, record := kept_record())
    assert (tmp_path / "Äijän peli.csv").read_bytes() == csv_bytes(record, QLocale.system())


@needs_poppler
@pytest.mark.parametrize("write", [export.export_pdf, export.print_sheet])
def test_the_longest_series_is_one_page_with_its_names_as_text(window, answer, tmp_path, write):
    answer(path := tmp_path / "sheet.pdf")
    write(window, record := kept_record(rules=HouseRules(Order.UP_DOWN, 17, one_card_per_player=True)))
    (page,) = pages(path)
    assert re.search(r"Äijä\s+=1\+1\s+<b>x\s+" + r"\s+".join(map(str, record.sheet.totals)), page)
    assert len(re.findall(r"\d+/\d+", page)) == 37 * 3


@needs_poppler
def test_the_blank_sheet_has_the_deals_of_the_chosen_rules(window, answer, tmp_path):
    answer(path := tmp_path / "blank.pdf")
    export.print_blank_sheet(window, PLUMP, 6)
    (page,) = pages(path)
    assert "Highest bidder leads" in " ".join(page.split())
    assert tuple(map(int, re.findall(r"^ *(\d+)\b(?! scores)", page, re.MULTILINE))) == PLUMP.hand_sizes(6)


@pytest.mark.qt_log_ignore("QPainter::begin")
@pytest.mark.parametrize("write", [export.export_csv, export.export_pdf, export.print_sheet])
def test_a_failed_write_raises(window, answer, tmp_path, write):
    (tmp_path / "a file").touch()
    answer(tmp_path / "a file" / "sheet.pdf")
    with pytest.raises(OSError):
        write(window, kept_record(moves=0))


@pytest.mark.parametrize("write", [export.export_csv, export.export_pdf, export.print_sheet])
def test_cancelling_writes_nothing(window, answer, monkeypatch, write):
    answer(None)
    for writer in ("write_atomically", "paint_page"):
        monkeypatch.setattr(export, writer, lambda *_: pytest.fail("written"))
    write(window, kept_record(moves=0))
