import pytest


@pytest.fixture
def sit(window, qapp):
    def sit(record, **settings):
        window.preferences.change(**settings)
        window.series.begin(record)
        qapp.processEvents()
        return window.stack.top

    return sit
