import pytest

from lupaus_gui.text.translator import use_language


@pytest.fixture
def sit(window, qapp):
    def sit(record, **settings):
        window.preferences.change(**settings)
        window.series.begin(record)
        qapp.processEvents()
        return window.stack.top

    return sit


@pytest.fixture
def english(qapp):
    use_language("en")
    yield
    use_language("en")
