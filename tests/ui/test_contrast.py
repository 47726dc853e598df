"""WCAG AA for the text that each screen really paints."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QDialog

from lupaus_gui.rules.house import HouseRules, Order, Trump
from lupaus_gui.ui.paint.theme import FELTS, accent_palette
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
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
    qapp.setPalette(accent_palette().resolve(palette))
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
    qtbot.waitUntil(lambda: window.stack.top.listed)
    yield "first start"
    window.series.begin(HOOKED)
    window.stack.top.adviser.forecast()
    qtbot.waitUntil(lambda: bool(window.stack.top.table.moment.captions))
    yield "bidding"
    window.series.begin(record_when(lambda deal: deal.table.turn == 0 and len(deal.table.tricks) == 7))
    window.menus.actions["code"].trigger()
    yield "play, under a notice"
    window.series.begin(played_record(moves=44))
    yield "summary"
    window.series.begin(played_record(rules=SHORT))
    yield "standings"
    window.menus.actions["review"].trigger()
    window.stack.top.panel.cancel.click()
    window.stack.top.panel.progress.setValue(1)
    yield "review under way"
    window.stack.top.panel.cancel.click()
    qtbot.waitUntil(lambda: not window.stack.top.working, timeout=30_000)
    yield "review"
    window.screens.progress()
    qtbot.waitUntil(lambda: bool(window.stack.top.statistics))
    yield "statistics"
    window.screens.guide()
    qtbot.waitUntil(lambda: window.stack.top.game.can_bid)
    yield "guided game"
    window.series.begin(kept_record(rules=SHORT))
    yield "kept standings"
    window.series.begin(replace(HOOKED, game=HOOKED.sheet))
    yield "scorekeeper"
    (home.series / "torn.lupaus").write_bytes(b"")
    saved(home, played_record(3, rules=SHORT))
    window.screens.start()
    qtbot.waitUntil(lambda: window.stack.top.listed)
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
    window.series.begin(kept_record(moves=50))
    do, faint = {name: action.trigger for name, action in window.menus.actions.items()}, {}

    def house_rules():
        do["new"]()
        qapp.activeModalWidget().house.click()

    others = (
        *map(do.get, ("settings", "rename", "chart", "rules", "keys", "about")),
        window.stack.top.correct_button.click,
    )
    for show in (do["new"], house_rules, do["keep"], *others):
        show()
        qapp.processEvents()
        for dialog in window.findChildren(QDialog):
            if dialog.isVisible():
                faint[dialog.windowTitle()] = too_faint(dialog)
                dialog.reject()
    assert len(faint) == 10
    assert {name: texts for name, texts in faint.items() if texts} == {}


def test_faint_text_would_be_found(qapp, window):
    set_text_colour(window.stack.top.findChild(Label), QColor("#999999"))
    assert [words for words, _ in too_faint(window)] == ["Your series"]
