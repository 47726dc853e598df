"""What the monkey does with series and their files, and what must hold after each act."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from random import Random
from time import monotonic

from PySide6.QtWidgets import QFileDialog, QLineEdit, QSpinBox

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.play.daily import daily_series
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.home import unused
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.versions import Version
from lupaus_gui.ui.screens.scorekeeper.correction import CorrectionDialog
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.screens.scorekeeper.seating import SeatingDialog
from lupaus_gui.ui.shell.window import Window
from tools.stress.records import evening, played_record, random_series


def _goes_on(record: Record, earlier: Record) -> bool:
    return record.moves[: len(earlier.moves)] == earlier.moves


class LibraryActs:
    """Each returns whether it found anything to act on."""

    def __init__(self, window: Window, rng: Random) -> None:
        self._window, self._rng = window, rng
        self._copies: list[Path] = []
        self._documents = window.home.folder / "documents"
        self._documents.mkdir(parents=True, exist_ok=True)

    def choose_file(self, dialog: QFileDialog) -> str:
        """Answer it with a new name, or with a file written earlier, mostly of the right kind. Returns the suffix."""
        suffix = dialog.selectedNameFilter().rstrip(")").partition("*")[2]
        if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            paths = [unused(self._documents / f"Äijä{suffix}")]
        else:
            paths = sorted(self._documents.glob("*" + suffix * (self._rng.random() < 0.9)))
        if not paths or self._rng.random() < 0.2:
            dialog.reject()
            return ""
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(self._rng.choice(paths)))
        dialog.accept()
        return suffix

    def back_up(self) -> bool:
        self._window.menus.actions["back_up"].trigger()
        return True

    def restore(self) -> bool:
        self._window.menus.actions["restore"].trigger()
        return True

    def finished_series(self) -> bool:
        """Random play seldom gets to the end of one: an ordinary series, a day's, an evening, or a friend's."""
        rng, series = self._rng, self._window.series
        played = played_record(rng.randint(3, 7), seed=rng.randrange(4), rules=HouseRules(largest_hand=2))
        match rng.randrange(4):
            case 0:
                series.begin(played)
            case 1:
                day = daily_series(self._window.preferences.now, date.today() - timedelta(rng.randrange(40)))
                own, expert = (random_series(4, day.game.seed, day.game.rules, choices=one) for one in (0, 1))
                series.begin(replace(day, game=own, daily=replace(day.daily, expert=rng.choice([expert, None]))))
            case 2:
                series.begin(evening(rng.randint(3, 9), rng.randrange(99)))
            case 3:
                (path := unused(self._documents / "friend.lupaus")).write_bytes(encode(played))
                series.open_file(path)
        return True

    def new_sheet(self) -> bool:
        players = self._rng.randint(2, 10)
        rules = HouseRules(largest_hand=self._rng.choice([1, 2, 3, 17])).fitted(players)
        self._window.series.begin(Record(tuple(map(Player, "ABCDEFGHIJ"[:players])), Sheet(rules, players, 0)))
        return True

    def save_copy(self) -> bool:
        """Elsewhere, or into the library as a syncing service does."""
        if session := self._window.series.session:
            home = self._window.home
            self._copies.append(self._rng.choice([home.folder, home.series]) / f"copy {len(self._copies)}.lupaus")
            self._copies[-1].write_bytes(encode(session.record))
        return bool(session)

    def open_copy(self) -> bool:
        if not (copies := [path for path in self._copies[-4:] if path.exists()]):
            return False
        path, series, opened = self._rng.choice(copies), self._window.series, []
        copy, deadline = load(path), monotonic() + 60
        before = series.session and series.session.record
        self._window.notices.clear("file")
        connection = series.opened.connect(lambda session: opened.append(session.record))
        series.open_file(path)
        while not (now := next((one for one in opened if one.identity == copy.identity), None)):
            assert monotonic() < deadline, f"it never opened: {self._window.notices.texts}"
            spin(1)
        series.opened.disconnect(connection)
        if before and before.identity == copy.identity and not _goes_on(now, before):
            assert not Version.of(before).descends_from(Version.of(copy)), f"an old copy won: {before} {now}"
            files = (*self._window.home.series.glob("*.lupaus"), *self._window.home.deleted.glob("*.lupaus"))
            alike = (one for one in map(load, files) if one.identity == before.identity)
            assert any(_goes_on(one, before) for one in alike), f"a version is lost: {before} {now}"
        return True

    def end_early(self) -> bool:
        """And in the scorekeeper, sometimes undo that."""
        actions, session = self._window.menus.actions, self._window.series.session
        if not (session and actions["end"].isEnabled()):
            return False
        before = session.record
        actions["end"].trigger()
        assert (session.record.moves, session.record.ended_early) == (before.moves, not before.ended_early)
        if not before.played and self._rng.random() < 0.5:
            actions["undo"].trigger()
            assert session.record == before
        return True

    def correct(self) -> bool:
        screen, rng = self._window.stack.top, self._rng
        if not (isinstance(screen, ScorekeeperScreen) and screen.correct_button.isEnabled()):
            return False
        screen.correct_button.click()
        dialog = next(one for one in screen.findChildren(CorrectionDialog) if one.isVisible())
        wanted = list(self._window.series.session.record.sheet.rows)
        for _ in range(rng.randint(1, 3)):
            dialog.deals.setCurrentIndex(number := rng.randrange(dialog.deals.count()))
            box: QSpinBox = rng.choice([one for one in dialog.bids if one.isEnabled()])
            box.setValue(rng.randint(0, box.maximum()))
            bids = tuple(one.value() for one in dialog.bids if one.isEnabled() and one.value() >= 0)
            wanted[number] = wanted[number]._replace(bids=bids)
            if rng.random() < 0.5:
                dialog.as_played.click()
        if accepted := dialog.ok.isEnabled():
            dialog.ok.click()
            assert list(self._window.series.session.record.sheet.rows) == wanted
        return accepted

    def reseat(self) -> bool:
        screen, rng = self._window.stack.top, self._rng
        if not isinstance(screen, ScorekeeperScreen) or (before := self._window.series.session.record).finished:
            return False
        screen.players_button.click()
        dialog = next(one for one in screen.findChildren(SeatingDialog) if one.isVisible())
        rng.choice(dialog.chairs).presence.setCurrentIndex(rng.randrange(3))
        if rng.random() < 0.5:
            dialog.join.click()
            dialog.chairs[-1].name.setText(f"N{rng.randrange(99)}")
        rng.choice(dialog.chairs).up.click()
        rng.choice(dialog.chairs).deals.click()
        if accepted := dialog.ok.isEnabled():
            dialog.ok.click()
            assert self._window.series.session.record.sheet.totals[: before.sheet.players] == before.sheet.totals
        return accepted

    def check(self) -> None:
        if session := self._window.series.session:
            assert load(session.file.path) == session.record
        counted = [summary.identity for summary in whole_listing(self._window.home).counted]
        assert len(counted) == len(set(counted)), "a series counts twice"
