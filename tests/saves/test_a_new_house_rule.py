"""A copy of the package gets one more field in HouseRules, and must still mean the same by what is stored."""

import subprocess
import sys
from enum import Enum
from pathlib import Path
from shutil import copytree, ignore_patterns

import lupaus_gui
from lupaus_gui.rules.code import UNCODED_RULES, SeriesCode
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.saves.format import load
from lupaus_gui.saves.versions import Version

HERE = Path(__file__).parent
WITH_JOKERS = """
import sys
from dataclasses import replace
from pathlib import Path
import pytest
from lupaus_gui.rules.code import UNCODED_RULES, SeriesCode
from lupaus_gui.rules.house import PLUMP
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import decode, encode, load
from lupaus_gui.saves.settings import read_settings
from lupaus_gui.saves.versions import Version

here = Path(sys.argv[1])
for sample in sorted((here / "samples").iterdir()):
    record = load(sample)
    assert record.game.rules.jokers == 0 and b"jokers" not in encode(record)
    print(record.sheet.totals, Version.of(record).series)
settings, dropped = read_settings((here / "settings-1.json").read_bytes())
assert (list(settings.presets.values()), dropped) == ([PLUMP], [])
assert SeriesCode.parse("0000-03BX-CWB7") == (PLUMP, 7, 5) and str(SeriesCode(PLUMP, 7, 5)) == "0000-03BX-CWB7"

rules = replace(PLUMP, jokers=2)
assert decode(encode(replace(record, game=Series.start(rules, 4, 1)))).game.rules == rules
assert UNCODED_RULES == ["jokers"]
with pytest.raises(ValueError, match="jokers"):
    str(SeriesCode(rules, 4, 1))
"""


def test_old_saves_presets_and_codes_keep_their_meaning_and_no_code_drops_the_rule(tmp_path):
    package = copytree(Path(lupaus_gui.__file__).parent, tmp_path / "lupaus_gui", ignore=ignore_patterns("ui", "ai"))
    house, last = package / "rules" / "house.py", "    hook_from: int = 1"
    house.write_text(house.read_text("utf-8").replace(last, f"    jokers: int = 0\n{last}"), "utf-8")
    run = subprocess.run([sys.executable, "-c", WITH_JOKERS, HERE], cwd=tmp_path, capture_output=True, text=True)
    records = map(load, sorted((HERE / "samples").iterdir()))
    today = [f"{record.sheet.totals} {Version.of(record).series}" for record in records]
    assert (run.stderr, run.stdout.splitlines()) == ("", today)


def test_the_code_carries_every_rule_and_every_choice():
    assert UNCODED_RULES == []
    for name, usual in vars(LUPAUS).items():
        for choice in type(usual) if isinstance(usual, Enum) else (True,) if usual is False else ():
            code = SeriesCode(HouseRules(**{name: choice}), 4, 1)
            assert SeriesCode.parse(str(code)) == code
