"""WCAG AA for the text that each screen really paints."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QDialog

from lupaus_gui.rules.house import HouseRules, Order, Trump
from lupaus_gui.ui.theme import FELTS, Label, accented, inked
from tests.games import kept_record, played_record, record_when, saved
from tests.ui.reading import contrast_in, texts_in

SHORT = HouseRules(Order.DOWN, 2, trump=Trump.ROTATING)
HOOKED = record_when(lambda deal: deal.table.turn == 0 and deal.table.barred_bid is not None, rules=SHORT)
# The light and dark palettes of Qt's Fusion style
THEMES = {"light": ("#efefef", "#ffffff", "#f7f7f7", "#000000"), "dark": ("#323232", "#242424", "#2b2b2b", "#f0f0f0")}


@pytest.fixture
def theme(qapp, request):
    before = qapp.palette()
    ground, base, alternate, text = map(QColor, THEMES[request.param])
    palette, role = QPalette(ground, ground), QPalette.ColorRole
    palette.setColor(role.Base, base)
    palette.setColor(role.AlternateBase, alternate)
    for writing in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(writing, text)
    palette.setColor(role.PlaceholderText, QColor(*text.getRgb()[:3], 128))
    qapp.setPalette(accented().resolve(palette))
    yield
    qapp.setPalette(before)


def too_faint(window):
    image, texts = window.grab().toImage(), texts_in(window)
    assert texts
    found = ((text, contrast_in(image, text)) for text in texts)
    return {
        (text.words, round(ratio, 1))
        for text, ratio in found
        if ratio < (3 if text.pixels >= (18.66 if text.bold else 24) else 4.5)
    }


def screens(qtbot, window, home):
    """Shows each in turn, and yields its name."""
    qtbot.waitUntil(lambda: window.page.shelf is not None)
    yield "first start"
    window.begin(HOOKED)
    window.page.adviser.forecast()
    qtbot.waitUntil(lambda: bool(window.page.table.moment.captions))
    yield "bidding"
    window.begin(record_when(lambda deal: deal.table.turn == 0 and len(deal.table.tricks) == 7))
    window.commands.copy_code()
    yield "play, under a notice"
    window.begin(played_record(moves=44))
    yield "summary"
    window.begin(played_record(rules=SHORT))
    yield "standings"
    window.commands.review()
    window.page.panel.cancel.click()
    window.page.panel.progress.setValue(1)
    yield "review under way"
    window.page.panel.cancel.click()
    qtbot.waitUntil(lambda: not window.page.working, timeout=30_000)
    yield "review"
    window.commands.statistics()
    qtbot.waitUntil(lambda: bool(window.page.statistics))
    yield "statistics"
    window.commands.guide()
    qtbot.waitUntil(lambda: window.page.game.can_bid)
    yield "guided game"
    window.begin(kept_record(rules=SHORT))
    yield "kept standings"
    window.begin(replace(HOOKED, game=HOOKED.sheet))
    yield "scorekeeper"
    (home.series / "torn.lupaus").write_bytes(b"")
    saved(home, played_record(3, rules=SHORT))
    window.show_start()
    qtbot.waitUntil(lambda: window.page.shelf is not None)
    yield "library"


@pytest.mark.parametrize("felt", FELTS)
@pytest.mark.parametrize("theme", THEMES, indirect=True)
def test_every_screen(qapp, qtbot, theme, felt, window, home):
    window.preferences.change(felt=felt)
    faint = {}
    for name in screens(qtbot, window, home):
        qapp.processEvents()
        faint[name] = too_faint(window)
    assert {name: texts for name, texts in faint.items() if texts} == {}


@pytest.mark.parametrize("theme", THEMES, indirect=True)
def test_every_dialog(qapp, theme, window):
    window.begin(kept_record(moves=50))
    do, faint = window.commands, {}

    def house_rules():
        do.new_series()
        qapp.activeModalWidget().house.click()

    others = do.settings, do.rename, do.chart, do.rules, do.keys, do.about, window.page.correct_button.click
    for show in (do.new_series, house_rules, do.new_sheet, *others):
        show()
        qapp.processEvents()
        for dialog in window.findChildren(QDialog):
            if dialog.isVisible():
                faint[dialog.windowTitle()] = too_faint(dialog)
                dialog.reject()
    assert len(faint) == 10
    assert {name: texts for name, texts in faint.items() if texts} == {}


def test_faint_text_would_be_found(qapp, window):
    inked(window.page.findChild(Label), QColor("#999999"))
    assert [words for words, _ in too_faint(window)] == ["Your series"]
