import json
from dataclasses import replace
from pathlib import Path

import pytest

from lupaus_gui.rules.house import LUPAUS, PLUMP
from lupaus_gui.rules.players import OPPONENTS
from lupaus_gui.saves.settings import Pace, Preferences, Settings, merged_settings, read_settings

SAMPLE = Path(__file__).parent / "settings-1.json"
WITH_PEKKA = (OPPONENTS[0], replace(OPPONENTS[1], name="Pekka"), *OPPONENTS[2:])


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


@pytest.mark.parametrize("data", [b"\xff\0\xfe", b"[]", b"[" * 100_000], ids=len)
def test_damaged_settings_are_kept_and_named(home, data):
    home.folder.mkdir()
    home.settings.write_bytes(data)
    preferences = Preferences(home)
    assert preferences.now == Settings()
    preferences.change(muted=True)
    assert preferences.damaged.read_bytes() == data
    assert Preferences(home).now.muted


@pytest.mark.parametrize(
    ("path", "bad", "named", "instead"),
    [
        (["pace"], "warp", "pace", {"pace": Pace.NORMAL}),
        (["players"], 99, "players", {}),
        (["portrait"], 10**30, "portrait", {}),
        (["name"], "\ud800", "name", {"name": ""}),
        (["Muted"], True, "Muted", {}),
        (["rules", "largest_hand"], 0, "rules/largest_hand", {}),
        (["kept_rules"], {**vars(PLUMP), "largest_hand": 18}, "kept_rules/largest_hand", {"kept_rules": PLUMP}),
        (["presets", "Mökki", "largest_hand"], -1, "presets/Mökki/largest_hand", {}),
        (["presets", "Mökki", "jokers"], 2, "presets/Mökki/jokers", {}),
        (["presets", "Other"], "plump", "presets/Other", {}),
        (["opponents", 1], {"name": " Pekka\n", "level": "genius"}, "opponents/2/level", {"opponents": WITH_PEKKA}),
        (["opponents"], [], "opponents", {}),
    ],
    ids=ascii,
)
def test_one_bad_value_costs_only_itself(home, path, bad, named, instead):
    document = place = json.loads(SAMPLE.read_bytes())
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = bad
    home.folder.mkdir()
    home.settings.write_bytes(data := json.dumps(document).encode())
    preferences = Preferences(home)
    assert preferences.now == replace(read_settings(SAMPLE.read_bytes()).settings, **instead)
    assert (preferences.dropped, preferences.damaged.read_bytes()) == ([named], data)
    again = Preferences(home)
    assert (again.now, again.damaged) == (preferences.now, None)


def test_settings_damaged_while_the_game_runs_are_kept_and_written_anew(home):
    preferences = Preferences(home)
    preferences.change(presets={"Mökki": PLUMP})
    home.settings.write_bytes(b"{")
    preferences.change(muted=True)
    assert preferences.damaged.read_bytes() == b"{"
    assert Preferences(home).now == Settings(presets={"Mökki": PLUMP}, muted=True)


def test_merging_overwrites_no_choice_and_no_preset():
    here = Settings(name="Here", presets={"Mökki": PLUMP})
    other = Settings(name="There", pace=Pace.FAST, presets={"Mökki": LUPAUS}, geometry=b"other screen")
    once = replace(here, **merged_settings(here, other))
    assert once == Settings(name="Here", pace=Pace.FAST, presets={"Mökki": PLUMP, "Mökki (2)": LUPAUS})
    assert replace(once, **merged_settings(once, other)) == once


def test_the_sample_of_version_2_opens_whole():
    settings, dropped = read_settings(SAMPLE.with_name("settings-2.json").read_bytes())
    assert (dropped, settings.language, settings.portrait, settings.spellings) == ([], "sv", 9, {"Peka": "Pekka"})
