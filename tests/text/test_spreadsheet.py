import csv
from io import StringIO

import pytest
from PySide6.QtCore import QLocale

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.text.spreadsheet import clipboard_table, csv_bytes
from lupaus_gui.text.translator import use_language
from tests.games import kept_record

NAMES = ("Äijä", "=1+1", "<b>x", 'a;=2,"b"', "@x", "W" * 200)


@pytest.fixture
def record(qapp):
    use_language("en")
    return kept_record(NAMES, rules=HouseRules(scoring=Scoring.PENALTY))


@pytest.mark.parametrize(("region", "separator"), [("fi_FI", ";"), ("en_US", ","), ("en_FI", ";")])
def test_the_csv_has_a_byte_order_mark_and_the_regions_separator(record, region, separator):
    data = csv_bytes(record, QLocale(region))
    assert data.startswith(b"\xef\xbb\xbf")
    titles, *deals = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert titles[5::4] == [f"Total: {name}" for name in NAMES]
    assert [int(deal[1]) for deal in deals] == list(record.sheet.sizes)
    assert tuple(map(int, deals[-1][5::4])) == record.sheet.totals


@pytest.mark.parametrize("separator", [",", ";"])
def test_no_name_becomes_a_formula_with_either_separator(record, separator):
    text = csv_bytes(record, QLocale("fi_FI" if separator == ";" else "en_US")).decode("utf-8-sig")
    titles = next(csv.reader(StringIO(text), delimiter=separator))
    assert not [title for title in titles if title[0] in "=+-@"]


def test_copied_cells_are_a_table_in_text_and_in_html(record):
    data = clipboard_table(record, [1], [2])
    assert data.text().splitlines()[1].split("\t") == ["2", "7", *map(str, record.sheet.cells[1][2][:4])]
    assert "<td>Bid: &lt;b&gt;x</td>" in data.html()
