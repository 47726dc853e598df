from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.text.translator import use_language
from tests.games import kept_record, played_record

SPOKEN = Qt.ItemDataRole.AccessibleTextRole


@pytest.fixture(autouse=True)
def english(qapp):
    use_language("en")


def with_rows(*rows):
    """The last seat deals first, so the first deal's entries are in the order of the seats."""
    return replace(kept_record(moves=0), game=Sheet(LUPAUS, 3, 2, rows))


def changes(model, record):
    """The cells that the model reports, on being shown the record."""
    told = set()
    model.dataChanged.connect(
        lambda a, b: told.update((r, c) for r in range(a.row(), b.row() + 1) for c in range(a.column(), b.column() + 1))
    )
    model.show(record)
    return told


def test_the_model_tester_accepts_a_growing_and_a_replaced_series(qtmodeltester):
    model = SheetModel(played_record(moves=0))
    qtmodeltester.check(model)
    for record in (played_record(moves=2), played_record(moves=50), played_record(), kept_record(moves=40)):
        model.show(record)
        assert (model.rowCount(), model.columnCount()) == (19, len(record.players))


def test_a_cell_has_tricks_bid_and_running_total():
    model = SheetModel(with_rows(Row((2, 3, 4), (2, 1, 7)), Row((5,))))
    assert [model.index(0, seat).data() for seat in range(3)] == ["2/2 12", "1/3 1", "7/4 7"]
    assert [model.index(1, seat).data() for seat in range(3)] == ["", "–/5", ""]


def test_a_screen_reader_hears_all_that_is_drawn():
    model = SheetModel(with_rows(Row((2, 3, 4), (2, 1, 7))))
    assert model.index(0, 0).data(SPOKEN) == "Deal 1 of 19, Äijä: bid 2, 2 tricks, made, 12 points, total 12"
    assert model.index(1, 0).data(SPOKEN) == "Deal 2 of 19, Äijä: dealer, no bid yet"
    assert model.headerData(0, Qt.Orientation.Horizontal, SPOKEN) == "Äijä: 12 points, in the lead"
    assert model.headerData(1, Qt.Orientation.Vertical, SPOKEN) == "Deal 2 of 19, 9 cards, under way"


def test_a_bid_changes_one_cell_and_a_card_none():
    assert changes(SheetModel(with_rows(Row((2,)))), with_rows(Row((2, 3)))) == {(0, 1)}
    assert changes(SheetModel(played_record(moves=6)), played_record(moves=7)) == set()


def test_a_correction_changes_the_totals_below_it():
    second = Row((1, 1, 1), (3, 3, 3))
    model = SheetModel(with_rows(Row((2, 3, 4), (2, 1, 7)), second))
    assert changes(model, with_rows(Row((1, 3, 4), (2, 1, 7)), second)) == {(0, 0), (1, 0)}
