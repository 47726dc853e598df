from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Row
from lupaus_gui.saves.errors import Cause
from lupaus_gui.saves.format import decode, encode, load
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.listing import Parting, whole_listing
from lupaus_gui.saves.opening import Outcome, open_many, open_series
from lupaus_gui.saves.versions import Version, branches
from tests.games import kept_record, played_record, saved
from tests.saves.sittings import first_version, later, opened, outside, rows, sitting, to_move


def renamed(record):
    return replace(record, players=(Player("Äijä"), *record.players[1:]))


def ended(record):
    return replace(record, ended_early=not record.ended_early)


def other_bid(record):
    table = record.game.deal.table
    return replace(record, game=record.game.after(table.open_bidder, (table.bids[-1] + 1) % 3))


def corrected(record):
    row = record.sheet.rows[0]
    return replace(record, game=record.sheet.with_row(0, Row(row.bids, (10, 0, 0))))


def undone(record):
    return replace(record, game=replace(record.sheet, rows=record.sheet.rows[:1]))


@pytest.mark.parametrize(
    ("record", "change"),
    [
        (played_record(moves=5), to_move(20)),
        (played_record(moves=20), to_move(15)),
        (played_record(moves=2), other_bid),
        (played_record(moves=20), renamed),
        (played_record(moves=20), ended),
        (ended(played_record(moves=20)), ended),
        (kept_record(moves=100), corrected),
        (kept_record(moves=100), undone),
    ],
    ids=["moves", "take-back", "changed bid", "rename", "ended", "taken up", "correction", "undo"],
)
@pytest.mark.parametrize("from_version_1", [False, True])
def test_the_later_version_goes_on_wherever_it_lies(tmp_path, record, change, from_version_1):
    here, there = Home(tmp_path / "here"), Home(tmp_path / "there")
    old = decode(first_version(record)) if from_version_1 else sitting(here, record, lambda same: same)
    new = sitting(here, old, change)
    saved(here, new).rename(here.series / "Any name at all.lupaus")
    saved(there, old)
    assert opened(here, outside(here, old))[1:3] == (new, Outcome.OLDER)
    assert opened(there, copy := outside(there, new))[1:3] == (new, Outcome.LATER)
    assert [[load(path) for path in home.series.iterdir()] for home in (here, there)] == [[new], [new]]
    assert copy.read_bytes() == encode(new)


def test_what_a_later_version_undid_is_kept_aside(home):
    whole = kept_record(moves=100)
    saved(home, whole)
    opened(home, outside(home, sitting(home, whole, undone)))
    assert [load(path) for path in home.deleted.iterdir()] == [whole]
    assert opened(home, outside(home, whole)).withdrawn == whole


def test_version_1_copies_go_by_their_moves_and_keep_the_mark_of_help(home):
    record = played_record(moves=5)
    for name, version in (("a", later(record, 10)), ("a-2", renamed(later(record, 30))), ("b", later(record, 20))):
        write_atomically(home.series / f"{name}.lupaus", first_version(version))
    file, latest, *_ = opened(home, outside(home, first_version(replace(record, assisted=True))))
    assert (file.path.name, len(latest.moves), latest.assisted, latest.guest) == ("a-2.lupaus", 30, True, False)
    file.write(sitting(home, latest, to_move(8)))  # the other files now have more moves, but stay replaced
    file.close()
    assert [len(row.summary.version.moves) for row in rows(home)] == [8]


def test_opening_an_older_file_of_the_library_goes_on_from_the_later(home):
    record = played_record(moves=5)
    older, newer = saved(home, record), saved(home, sitting(home, record, to_move(20)))
    assert opened(home, older).file.path == newer


def test_parted_versions_are_both_kept_and_count_once(home):
    base = kept_record(moves=100)
    mine, theirs = sitting(home, base, undone), sitting(home, base, corrected)
    saved(home, mine)
    assert [opened(home, outside(home, theirs)).outcome for _ in range(2)] == [Outcome.PARTED, Outcome.SAME]
    assert {load(row.files[0].path(home)).game for row in rows(home)} == {mine.game, theirs.game}
    assert sorted(row.parting for row in rows(home)) == [Parting(1, 2, 0), Parting(2, 2, 0)]
    assert len(whole_listing(home).counted) == 1


def test_a_copy_from_before_the_parting_leads_to_the_open_version_or_else_to_the_one_played_last(home):
    base = sitting(home, kept_record(moves=100), lambda same: same)
    first, last = sitting(home, base, undone, ended, ended), sitting(home, base, corrected)
    path, _ = saved(home, first), saved(home, last)
    assert opened(home, copy := outside(home, base))[1:3] == (last, Outcome.OLDER)
    held = open_series(home, path)
    assert open_series(home, copy, held=held)[:3] == (held.file, first, Outcome.OLDER)
    assert len(rows(home)) == 2


@pytest.mark.parametrize("change", [renamed, ended])
def test_more_moves_elsewhere_do_not_overrule_a_change_here(home, change):
    base = played_record(moves=5)
    saved(home, sitting(home, base, change))
    assert opened(home, outside(home, sitting(home, base, to_move(20)))).outcome is Outcome.PARTED


def test_unsaved_moves_are_a_version_too(home):
    record = played_record(moves=5)
    held = open_series(home, saved(home, record))
    held = held._replace(record=sitting(home, record, to_move(9)))
    assert open_series(home, outside(home, record), held=held)[:2] == held[:2]


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(1, 12), st.booleans()), min_size=1, max_size=7))
def test_no_version_is_hidden_unless_it_was_changed_on_purpose_or_lives_on_in_another(steps):
    records, parents = [played_record(moves=4)], set()
    for number, (parent, moves, rename) in enumerate(steps):
        parents.add(parent := parent % len(records))
        record = later(renamed(records[parent]) if rename else records[parent], moves)
        sittings = Version.of(records[parent]).changes | {str(number): 1}
        records.append(replace(record, history=replace(record.history, sittings=sittings)))
    versions = list(map(Version.of, records))
    found = branches(versions)
    assert sorted(place for branch in found for place in branch) == list(range(len(records)))
    for standing, *hidden in found:
        assert standing not in parents
        assert all(place in parents or versions[standing].contains(versions[place]) for place in hidden)


def test_many_files_open_at_once_and_a_bad_one_stops_none(home):
    mine, friends = played_record(moves=5), played_record(moves=5, seed=2)
    saved(home, mine)
    copies = (later(mine, 9), b"nonsense", friends, later(friends, 9))
    *_, report = open_many(home, [outside(home, copy, f"{number}.lupaus") for number, copy in enumerate(copies)])
    assert report.outcomes == [Outcome.LATER, Outcome.NEW, Outcome.LATER]
    assert [(path.name, error.cause) for path, error in report.refused] == [("1.lupaus", Cause.FOREIGN)]
    assert [load(path) for path in report.guests] == [replace(later(friends, 9), guest=True)]
    assert [(len(row.summary.version.moves), row.summary.guest) for row in rows(home)] == [(9, True), (9, False)]
