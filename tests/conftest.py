import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Pace, Preferences

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "Äijän koti")


@pytest.fixture
def preferences(qapp, home):
    preferences = Preferences(home)
    preferences.change(pace=Pace.INSTANT, muted=True, language="en", guide_offered=True)
    return preferences
