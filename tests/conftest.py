import os
import subprocess
import sys

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # where the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")

import pytest
from hypothesis import settings

from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.shell.window import Window

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "Äijän koti")


@pytest.fixture
def launch(home):
    """Starts the game in a process of its own. `before` is Python to run there first."""
    processes = []

    def launch(*arguments, before="pass"):
        command = [
            sys.executable,
            "-c",
            f"{before}; from lupaus_gui.__main__ import main; exit(main())",
            *map(str, arguments),
        ]
        processes.append(subprocess.Popen(command, env=os.environ | {"LUPAUS_HOME": str(home.folder)}))
        return processes[-1]

    yield launch
    for process in processes:
        process.kill()
        process.wait()


@pytest.fixture
def window(qtbot, home, preferences):
    window = Window(home, preferences)
    window.resize(1024, 640)
    window.screens.start()
    window.show()
    with qtbot.waitActive(window):
        window.activateWindow()
    yield window
    if window.series.session:
        window.series.session.save_error = ""
    window.close()
    window.deleteLater()
    use_language("en")


@pytest.fixture
def preferences(qapp, home):
    preferences = Preferences(home)
    preferences.change(pace=Pace.INSTANT, muted=True, language="en", guide_offered=True)
    return preferences
