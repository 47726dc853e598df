import re
import shutil
import subprocess
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QLineEdit

from lupaus_gui import system
from lupaus_gui.rules.house import PLUMP, PRESETS, HouseRules, Order
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.text.spreadsheet import csv_bytes
from lupaus_gui.ui.commands import printing, series_dialogs
from tests.games import kept_record, saved
from tools.stress.records import evening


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
    return [page.extract_text(extraction_mode="layout").replace("\t", " ") for page in PdfReader(path).pages]


def test_the_csv_gets_its_suffix(window, export, answer, tmp_path):
    answer(tmp_path / "Äijän peli")
    export("csv", record := kept_record(), tmp_path / "Äijän peli.csv")
    assert (tmp_path / "Äijän peli.csv").read_bytes() == csv_bytes(record, QLocale.system())


@pytest.mark.parametrize("write", ["pdf", "print"])
def test_the_longest_series_is_one_page_with_its_names_as_text(window, export, answer, tmp_path, write):
    answer(path := tmp_path / "sheet.pdf")
    export(write, record := kept_record(rules=HouseRules(Order.UP_DOWN, 17, one_card_per_player=True)), path)
    (page,) = pages(path)
    assert re.search(r"Äijä\s+=1\+1\s+<b>x\s+" + r"\s+".join(map(str, record.sheet.totals)), page)
    assert len(re.findall(r"\d+/\d+", page)) == 37 * 3


def test_an_evening_that_ended_early_has_its_title_and_standings_and_no_empty_rows(export, answer, tmp_path):
    answer(path := tmp_path / "sheet.pdf")
    export("pdf", record := replace(evening(deals=4), ended_early=True), path)
    (page,) = pages(path)
    assert page.startswith("Juhannus <b>mökillä")
    assert "* Deal 4 of 19: the hook was broken." in page
    for player, rank, total in zip(record.players, record.sheet.ranks, record.sheet.totals, strict=True):
        assert re.search(rf"{rank}\. {re.escape(player.name)} +{total}", page)
    assert re.findall(r"^ *(\d+\*?) .*\d/\d", page, re.MULTILINE) == ["10", "9", "8", "7*"]
    assert not re.search(r"^ *6\b", page, re.MULTILINE)


def test_a_long_summer_is_printed_on_several_pages_and_exported_with_its_dates(qtbot, window, answer, tmp_path):
    for day in range(40):
        started = datetime(2026, 6, 1, 18).astimezone() + timedelta(day)
        saved(window.home, replace(evening(seed=day, deals=1), started=started, ended_early=True))
    window.screens.evenings()
    qtbot.waitUntil(lambda: bool(window.stack.top.league))
    for kind in ("pdf", "csv"):
        answer(path := tmp_path / f"summer.{kind}")
        window.menus.actions[kind].trigger()
        qtbot.waitUntil(path.exists)
    first, second = pages(tmp_path / "summer.pdf")
    assert "1 Jun 2026 – 10 Jul 2026 · 40 evenings" in first
    assert re.search(r"Date +Evening +Won by(?s:.*)10 Jul 2026 +40. Juhannus", second)
    assert (
        len(re.findall(r"""2026-06-01.{3}2026-07-10.{3}All evenings.{3}'=1\+1".40""", path.read_text("utf-8-sig"))) == 1
    )


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="draws the PDF with Poppler's pdftoppm")
@pytest.mark.parametrize(("preset", "red_suits"), [("lupaus", 0), ("kachuful", 5)])
def test_a_rotating_trump_is_printed_beside_each_deal(qapp, preset, red_suits):
    pdf = printing.pdf_bytes(Sheet(PRESETS[preset], 4, 0))
    page = QImage.fromData(subprocess.run(["pdftoppm", "-r", "50"], input=pdf, capture_output=True, check=True).stdout)
    colours = ([page.pixelColor(x, y) for x in range(page.width() // 6)] for y in range(page.height()))
    red = [any(colour.red() > colour.green() + 40 for colour in line) for line in colours]
    assert sum(is_red for is_red, _ in groupby(red)) == red_suits


def test_the_blank_sheet_has_the_deals_of_the_chosen_rules(window, export, answer, tmp_path):
    answer(path := tmp_path / "blank.pdf")
    printing.print_blank_sheet(window, PLUMP, 6)
    (page,) = pages(path)
    assert "Highest bidder leads" in " ".join(page.split())
    assert tuple(map(int, re.findall(r"^ *(\d+)\b(?! scores)", page, re.MULTILINE))) == PLUMP.hand_sizes(6)


@pytest.mark.parametrize("name", ["WINDOWS", "MACOS"])
def test_with_no_printer_the_sheet_is_offered_as_a_pdf(export, answer, monkeypatch, tmp_path, name):
    answer(path := tmp_path / "sheet.pdf")
    monkeypatch.setattr(system, name, True)
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)  # as those systems' dialogs do
    export("print", kept_record(), path)
    assert "Äijä" in pages(path)[0]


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
    for module, writer in ((series_dialogs, "write_atomically"), (printing, "paint_page")):
        monkeypatch.setattr(module, writer, lambda *_: pytest.fail("written"))
    export(write, kept_record(moves=0))
    assert window.notices.texts == {}
