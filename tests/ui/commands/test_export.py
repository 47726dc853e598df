import re
import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QLineEdit

from lupaus_gui.rules.house import PLUMP, HouseRules, Order
from lupaus_gui.text.spreadsheet import csv_bytes
from lupaus_gui.ui.commands import printing, series
from tests.games import kept_record

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="reads the PDF with Poppler's pdftotext")


@pytest.fixture
def export(qtbot, window):
    """Gives the menu command for a series, and waits for its file or its failure."""

    def export(name, record, path=None):
        window.series.begin(record)
        window.menus.actions[name].trigger()
        qtbot.waitUntil(lambda: not path or path.exists() or "file" in window.notices.texts)

    return export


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


def test_the_csv_gets_its_suffix(window, export, answer, tmp_path):
    answer(tmp_path / "Äijän peli")
    export("csv", record := kept_record(), tmp_path / "Äijän peli.csv")
    assert (tmp_path / "Äijän peli.csv").read_bytes() == csv_bytes(record, QLocale.system())


@needs_poppler
@pytest.mark.parametrize("write", ["pdf", "print"])
def test_the_longest_series_is_one_page_with_its_names_as_text(window, export, answer, tmp_path, write):
    answer(path := tmp_path / "sheet.pdf")
    export(write, record := kept_record(rules=HouseRules(Order.UP_DOWN, 17, one_card_per_player=True)), path)
    (page,) = pages(path)
    assert re.search(r"Äijä\s+=1\+1\s+<b>x\s+" + r"\s+".join(map(str, record.sheet.totals)), page)
    assert len(re.findall(r"\d+/\d+", page)) == 37 * 3


@needs_poppler
def test_the_blank_sheet_has_the_deals_of_the_chosen_rules(window, export, answer, tmp_path):
    answer(path := tmp_path / "blank.pdf")
    printing.print_blank_sheet(window, PLUMP, 6)
    (page,) = pages(path)
    assert "Highest bidder leads" in " ".join(page.split())
    assert tuple(map(int, re.findall(r"^ *(\d+)\b(?! scores)", page, re.MULTILINE))) == PLUMP.hand_sizes(6)


@pytest.mark.qt_log_ignore("QPainter::begin")
@pytest.mark.parametrize("write", ["csv", "pdf", "print"])
def test_a_failed_write_is_told(window, export, answer, tmp_path, write):
    (tmp_path / "a file").touch()
    answer(path := tmp_path / "a file" / "sheet.pdf")
    export(write, kept_record(moves=0), path)
    assert window.notices.texts["file"].startswith("The file could not be written")


@pytest.mark.parametrize("write", ["csv", "pdf", "print"])
def test_cancelling_writes_nothing(window, export, answer, monkeypatch, write):
    answer(None)
    for module, writer in ((series, "write_atomically"), (printing, "paint_page")):
        monkeypatch.setattr(module, writer, lambda *_: pytest.fail("written"))
    export(write, kept_record(moves=0))
    assert window.notices.texts == {}
