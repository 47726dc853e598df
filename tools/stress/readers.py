"""Each kind of input, read and then used as the game would. A reader returns False if it is refused."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from lupaus_gui.engine import answer
from lupaus_gui.play.decisions import Account, Choice, choices_in
from lupaus_gui.play.matching import matched_levels
from lupaus_gui.play.new_series import new_code, new_series
from lupaus_gui.play.puzzles import Puzzles, Theme
from lupaus_gui.play.rating import Rating
from lupaus_gui.play.seating import TableChoices
from lupaus_gui.rules.code import SeriesCode
from lupaus_gui.rules.digits import spelt
from lupaus_gui.rules.house import PRESETS
from lupaus_gui.rules.invitation import Invitation
from lupaus_gui.rules.players import OPPONENTS, Level, Temper
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.backup import restore
from lupaus_gui.saves.errors import SaveError
from lupaus_gui.saves.form import Form
from lupaus_gui.saves.format import decode, encode, heading, load
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.puzzle_log import decode_log
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import decode_reviews
from lupaus_gui.saves.settings import Settings, merged_settings, read_settings
from lupaus_gui.saves.summary import Summary
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.text.house_words import differences

_POSITION = {"players": 3, "dealer": 2, "seat": 0, "cards": 2, "hand": ["AS", "4D"], "turned": "7H", "bids": []}
_POSITION |= {"plays": [], "totals": [3, 12, 20], "deals_after": [1, 2]}
_LATER = {"seat": 1, "bids": [1, 0, 0], "plays": ["KS"]}
_SAMPLES = Path(__file__).parents[2] / "tests" / "saves"
_REVIEWED = load(_SAMPLES / "samples" / "version-2-daily.lupaus")
_CODES = [str(Invitation(SeriesCode(rules.fitted(4), 4, 7), OPPONENTS[:3])) for rules in PRESETS.values()]
_AT_HOME = re.compile(r"home/((series|deleted)/[-0-9a-f]+\.lupaus|reviews/[0-9a-f]{32}\.json|puzzles\.json)")


def read_save(data: bytes) -> bool:
    try:
        record = decode(data)
    except SaveError:
        return False
    assert decode(encode(record)) == record
    assert heading(data).identity == record.identity
    assert msgspec.msgpack.encode(Summary.of(record))  # as the cache does
    return True


def read_line(data: bytes) -> bool:
    return "error" not in json.loads(json.dumps(answer(data, Level.SKILLED, Temper.EVEN, 0)))


def read_puzzles(data: bytes) -> bool:
    try:
        log = decode_log(data)
    except ValueError:
        return False
    now = datetime(2027, 6, 1, tzinfo=UTC)
    if posed := Puzzles(log, 1300).next(Theme.MISTAKES, None, now, Random(0)):
        for option in posed.weighing.options:
            _tell(posed.answered(option.move))
    return True


def read_reviews(data: bytes) -> bool:
    try:
        reviews = list(decode_reviews(data).values())
    except ValueError:
        return False
    form = Form.of(reviews)
    assert msgspec.msgpack.encode(form)
    rating = Rating.of(sum(form.behind), 8)
    assert rating.shown >= 0 and round(rating.error) and matched_levels(rating.value)
    deals = zip(reviews, _REVIEWED.game.deals, strict=False)
    fitting = [(one, choices_in(one, deal)) for number, (one, deal) in enumerate(deals) if one.number == number]
    for choice in (choice for _, choices in fitting for choice in choices or ()):
        _tell(choice)
    assert coach_words.account(Account.of(_REVIEWED.game, [one for one, choices in fitting if choices]))
    return True


def _tell(choice: Choice) -> None:
    assert coach_words.verdict(choice) + coach_words.reason(choice, OPPONENTS) + coach_words.loss(choice.decision.lost)
    if choice.weighing:
        assert coach_words.takes(choice.view, choice.weighing)


def read_preferences(data: bytes) -> bool:
    try:
        settings, dropped = read_settings(data)
    except ValueError:
        return False
    assert read_settings(msgspec.json.encode(settings)) == (settings, [])
    settings = replace(Settings(), **merged_settings(Settings(), settings))
    _begin(new_series(settings, new_code(settings, seed=1)))
    choices = TableChoices(settings)
    for one in OPPONENTS:
        choices.choose_face(1, one.portrait)
    return not dropped


def read_code(data: bytes) -> bool:
    """Few mutations pass the check bits, so the bytes also stand for a number that is spelt with the right ones."""
    text = data.decode(errors="replace") if data[:1].isalnum() else spelt(int.from_bytes(data[1:]), 12)
    choices = TableChoices(Settings())
    choices.typed_code = text
    if invitation := choices.invitation:
        assert Invitation.parse(str(invitation)) == invitation
        _begin(Record(choices.players, Series.start(*invitation.code)))
    return bool(invitation)


def _begin(record: Record) -> None:
    """A series that the game begins must open again, as it was."""
    assert decode(encode(record)) == record
    assert Invitation.parse(str(record.invitation)).code == record.game.code
    assert all(differences(record.game.rules, record.game.players))


def read_backup(data: bytes) -> bool:
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, "backup.zip")).write_bytes(data)
        try:
            *_, report = restore(Home(Path(scratch, "home")), path)
        except SaveError:
            return False
        written = (one.relative_to(scratch) for one in Path(scratch).rglob("*") if one.is_file() and one != path)
        assert all(_AT_HOME.fullmatch(one.as_posix()) for one in written)
    return not report.refused


def _backup() -> bytes:
    members = {
        "lupaus-backup.txt": b"",
        "series/a.lupaus": (_SAMPLES / "samples" / "version-2-kept.lupaus").read_bytes(),
        "deleted/b.lupaus": (_SAMPLES / "samples" / "version-1-kept.lupaus").read_bytes(),
        f"reviews/{_REVIEWED.identity}.json": b"{}",
        "settings.json": b'{"pace": "fast"}',
        "puzzles.json": b'{"attempts": []}',
    }
    with ZipFile(packed := BytesIO(), "w") as backup:
        for name, data in members.items():
            backup.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _files(pattern: str) -> list[bytes]:
    return [path.read_bytes() for path in sorted(_SAMPLES.glob(pattern))]


READERS = {
    "save": (read_save, _files("samples/*")),
    "puzzles": (read_puzzles, _files("puzzles-*.json")),
    "reviews": (read_reviews, _files("reviews-*.json")),
    "settings": (read_preferences, _files("settings-*.json")),
    "engine": (read_line, [json.dumps(position).encode() for position in (_POSITION, _POSITION | _LATER)]),
    "code": (read_code, [*map(str.encode, _CODES), b"#" + bytes(range(6)), b"#" + bytes(range(1, 12))]),
    "backup": (read_backup, [_backup()]),
}
"""With samples of what each reads."""
