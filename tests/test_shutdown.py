import signal
import sys

import pytest

from lupaus_gui.saves.format import load

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# The series that `--seed` starts cannot be saved, and only a signal tries again. The folder shows that it is up.
STUCK = (
    "import signal, pathlib, lupaus_gui.app.services as a, lupaus_gui.play.session as s, "
    "lupaus_gui.ui.shell.open_series as o; "
    "[signal.signal(one, signal.SIG_DFL) for one in (signal.SIGINT, signal.SIGHUP)]; s._RETRY_MS = 10**9; "
    "o.documents = lambda: pathlib.Path({documents!r}); "
    "a.FileListener.__init__ = lambda one, *_: (super(a.FileListener, one).__init__(), o.documents().mkdir())[0]"
)


@pytest.fixture
def stuck(qtbot, launch, home, preferences, tmp_path):
    home.series.write_bytes(b"a file where the folder should be")
    game = launch("--seed", 1, before=STUCK.format(documents=str(tmp_path / "documents")))
    qtbot.waitUntil((tmp_path / "documents").exists, timeout=60_000)
    return game


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_saves_once_more_and_ends_the_game(stuck, home, ending):
    home.series.unlink()
    stuck.send_signal(getattr(signal, ending))
    assert stuck.wait(30) == 0
    assert [load(path).game.seed for path in home.series.iterdir()] == [1]


def test_what_still_cannot_be_saved_goes_among_the_documents(stuck, tmp_path):
    stuck.terminate()
    assert stuck.wait(30) == 0
    assert [load(path).game.seed for path in (tmp_path / "documents").iterdir()] == [1]
