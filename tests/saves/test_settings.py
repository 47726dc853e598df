from pathlib import Path

import pytest

from lupaus_gui.rules.house import PLUMP
from lupaus_gui.saves.settings import Pace, Preferences, Settings

SAMPLE = Path(__file__).parent / "settings-1.json"


def test_settings_come_back_with_their_types(home):
    preferences = Preferences(home)
    preferences.change(pace=Pace.FAST, muted=True, presets={"Mökki": PLUMP}, geometry=b"\0\xff")
    assert Preferences(home).now == preferences.now != Settings()


def test_two_running_copies_keep_each_others_settings(home):
    one, other = Preferences(home), Preferences(home)
    one.change(presets={"Mökki": PLUMP})
    other.change(muted=True)
    assert Preferences(home).now == Settings(presets={"Mökki": PLUMP}, muted=True)


def test_the_first_releases_settings_open_whole_even_from_an_editor(home):
    home.folder.mkdir()
    home.settings.write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    settings = Preferences(home).now
    assert (settings.name, settings.pace, settings.presets) == ("Äijä", Pace.FAST, {"Mökki": PLUMP})


@pytest.mark.parametrize("data", [b"\xff\0\xfe", b'{"pace": "warp"}', b'{"players": 99}', b"[" * 100_000], ids=len)
def test_damaged_settings_are_kept_and_named(home, data):
    home.folder.mkdir()
    home.settings.write_bytes(data)
    preferences = Preferences(home)
    assert preferences.now == Settings()
    preferences.change(muted=True)
    assert preferences.damaged.read_bytes() == data
    assert Preferences(home).now.muted
