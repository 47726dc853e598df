"""What the monkey does with series and their files, and what must hold after each act."""

from pathlib import Path
from random import Random

from PySide6.QtWidgets import QSpinBox

from lupaus_gui.app.autoplayer import spin
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.format import encode, load
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.record import Record
from lupaus_gui.ui.screens.scorekeeper.correction import CorrectionDialog
from lupaus_gui.ui.screens.scorekeeper.screen import ScorekeeperScreen
from lupaus_gui.ui.screens.scorekeeper.seating import SeatingDialog
from lupaus_gui.ui.shell.window import Window


class LibraryActs:
    """Each returns whether it found anything to act on."""

    def __init__(self, window: Window, rng: Random) -> None:
        self._window, self._rng = window, rng
        self._copies: list[Path] = []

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
        path, session = self._rng.choice(copies), self._window.series.session
        before, identity = session and session.record, load(path).identity
        self._window.series.open_file(path)
        while not (self._window.series.session and self._window.series.session.record.identity == identity):
            assert "file" not in self._window.notices.texts, self._window.notices.texts
            spin(1)
        if before and before.identity == identity:
            now, told = self._window.series.session.record, self._window.notices.texts
            assert now.moves[: len(before.moves)] == before.moves, f"an old copy won: {told} {before} {now}"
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
