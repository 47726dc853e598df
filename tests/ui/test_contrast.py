"""WCAG AA for the text that each screen really paints."""

from itertools import cycle

import pytest
from PySide6.QtGui import QColor

from lupaus_gui.ui.paint.theme import FELTS
from lupaus_gui.ui.widgets.labels import Label, set_text_colour
from tests.ui.reading import contrast_in, texts_in
from tools import gallery


@pytest.fixture
def theme(qapp, request):
    before = qapp.palette()
    qapp.setPalette(gallery.theme_palette(request.param))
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


@pytest.mark.parametrize(("theme", "felt"), list(zip(cycle(gallery.THEMES), FELTS)), indirect=["theme"])
def test_every_screen_and_dialog(qapp, theme, felt, window):
    window.preferences.change(felt=felt)
    faint = {}
    for name, shown in gallery.screens(window):
        qapp.processEvents()
        faint[name] = too_faint(shown)
    assert {name: texts for name, texts in faint.items() if texts} == {}


def test_faint_text_would_be_found(qtbot, window):
    window.screens.progress()
    set_text_colour(
        next(one for one in window.stack.top.findChildren(Label) if one.text() == "Progress"), QColor("#276")
    )
    qtbot.waitUntil(window.stack.top.isVisible)
    assert [words for words, _ in too_faint(window)] == ["Progress"]
