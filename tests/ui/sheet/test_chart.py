import pytest
from PySide6.QtCore import QPoint, Qt

from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.sheet.chart import ChartDialog, LineChart, running_totals
from lupaus_gui.ui.sheet.plot import Chart, Line
from tests.games import kept_record


def test_the_lines_run_from_zero_to_the_totals_so_far(qapp):
    record = kept_record(moves=70)
    lines = running_totals(record).lines
    assert [(line.name, line.values[0], len(line.values)) for line in lines] == [
        (name, 0, 3) for name in ("Äijä", "=1+1", "<b>x")
    ]
    assert tuple(line.values[-1] for line in lines) == record.sheet.totals


def test_the_description_gives_the_standings(qtbot):
    use_language("en")
    chart = LineChart()
    qtbot.addWidget(chart)
    chart.plot(Chart([Line("Aino", [1, 2]), Line("<b>x", [0, 12.5])], "Deal", "Total"))
    assert chart.accessibleDescription() == "Deal 2: <b>x 12.5, Aino 2"


@pytest.mark.parametrize(
    "values", [[5], [0, 0], [-3, -40], [0.001, 0.002], [n * 37 % 101 for n in range(2000)]], ids=lambda v: str(v[:2])
)
def test_any_values_are_drawn(qtbot, values):
    chart = LineChart()
    qtbot.addWidget(chart)
    chart.resize(500, 300)
    empty = chart.grab().toImage()
    chart.plot(Chart([Line("W" * 200, values), Line("none yet", [])]))
    assert chart.grab().toImage() != empty


def test_the_keys_and_the_pointer_read_the_same_point(qtbot, preferences):
    dialog = ChartDialog(kept_record(), preferences, None)
    qtbot.addWidget(dialog)
    with qtbot.waitActive(dialog):
        dialog.show()
    chart = dialog.chart
    plain = chart.grab().toImage()
    qtbot.keyClick(chart, Qt.Key.Key_Home)
    first = chart.grab().toImage()
    qtbot.keyClick(chart, Qt.Key.Key_Right)
    assert plain != first != chart.grab().toImage()
    qtbot.mouseMove(dialog.windowHandle(), chart.mapTo(dialog, QPoint(5, 50)))
    assert chart.grab().toImage() == first
