"""What the game is doing when it is killed: one victim for each kind of file that it writes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import Random
from zipfile import ZipFile

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lupaus_gui.app import autoplayer
from lupaus_gui.app.start_up import application
from lupaus_gui.play.scorekeeper import next_question
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.backup import back_up, restore
from lupaus_gui.saves.format import decode, encode, load
from lupaus_gui.saves.home import Home, write_atomically
from lupaus_gui.saves.listing import whole_listing
from lupaus_gui.saves.opening import Outcome
from lupaus_gui.saves.puzzle_log import decode_log
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.reviews import decode_reviews
from lupaus_gui.saves.settings import Preferences, read_settings
from lupaus_gui.ui.shell.window import Window
from tools.stress.records import played_record, random_series

Tell = Callable[[int], object]
_SHORT = HouseRules(largest_hand=2)


def typed(entry: int) -> str:
    """The keys of a bid or a trick count in the scorekeeper."""
    return str(entry) if entry < 10 else f"+{entry - 10}"


class Victim(ABC):
    def __init__(self, home: Home) -> None:
        self.home, self._path, self._backup = home, home.series / "series.lupaus", home.folder / "backup.zip"

    def set_up(self, rng: Random) -> None:  # noqa: B027
        """Fill a new home."""

    def finished(self) -> bool:
        return False

    @abstractmethod
    def kept(self) -> list:
        """What its files hold, the latest last. Raises if one is damaged."""

    @abstractmethod
    def work(self, tell: Tell) -> None:
        """In its own process, as fast as possible. It tells how much must be `kept`: at first, and at each change."""

    def _window(self) -> Window:
        application()
        window = Window(self.home, Preferences(self.home))
        window.screens.start()
        if self._path.exists():
            window.series.open_file(self._path)
        window.show()
        return window

    def _repeat(self, act: Callable[[], object]) -> None:
        timer = QTimer(interval=3)
        timer.timeout.connect(act)
        timer.start()
        QApplication.exec()


class Table(Victim):
    def set_up(self, rng: Random) -> None:
        write_atomically(self._path, encode(played_record(rng.randint(3, 7), seed=rng.randrange(10**9), moves=0)))

    def finished(self) -> bool:
        return load(self._path).finished

    def kept(self) -> list:
        return load(self._path).moves

    def work(self, tell: Tell) -> None:
        window, rng = self._window(), Random(0)
        session = window.series.session
        tell(len(session.record.moves))
        session.changed.connect(lambda: tell(len(session.record.moves)))
        self._repeat(lambda: self._answer(window, rng))

    def _answer(self, window: Window, rng: Random) -> None:
        autoplayer.answer(window.stack.top.table, rng)


class Scorekeeper(Table):
    def set_up(self, rng: Random) -> None:
        players = tuple(map(Player, "ÄBCDEFG"[: rng.randint(3, 7)]))
        write_atomically(self._path, encode(Record(players, Sheet(LUPAUS, len(players), 0))))

    def _answer(self, window: Window, rng: Random) -> None:
        if question := next_question(window.series.session.record):
            QTest.keyClicks(window.stack.top, typed(rng.choice(question.answers)))


class Coach(Victim):
    """It judges a finished series."""

    def set_up(self, rng: Random) -> None:
        write_atomically(
            self._path, encode(played_record(3, seed=rng.randrange(10**9), rules=HouseRules(largest_hand=4)))
        )

    def finished(self) -> bool:
        return len(self.kept()) == load(self._path).sheet.finished_deals

    def kept(self) -> list:
        files = self.home.reviews.glob("*.json")
        return [review for path in files for review in decode_reviews(path.read_bytes()).values()]

    def work(self, tell: Tell) -> None:
        window = self._window()
        judge, deals = window.stack.top.adviser.judge, window.series.session.record.sheet.finished_deals
        judge.reviewed.connect(lambda: tell(deals - len(judge.waiting)))
        QApplication.exec()


class Puzzles(Victim):
    def kept(self) -> list:
        return decode_log(self.home.puzzles.read_bytes()).attempts if self.home.puzzles.exists() else []

    def work(self, tell: Tell) -> None:
        window, rng, tries = self._window(), Random(0), count(len(self.kept()))
        window.screens.puzzles()
        tell(next(tries))

        def answer() -> None:
            screen = window.stack.top
            autoplayer.answer(screen.table, rng)
            if screen.answer:
                tell(next(tries))
                screen.pose_next()

        self._repeat(answer)


class Settings(Victim):
    def kept(self) -> list:
        return list(read_settings(self.home.settings.read_bytes()).settings.spellings)

    def work(self, tell: Tell) -> None:
        preferences = (_window := self._window()).preferences
        tell(len(preferences.now.spellings))
        preferences.changed.connect(lambda: tell(len(preferences.now.spellings)))
        self._repeat(lambda: preferences.change(spellings=(now := preferences.now.spellings) | {str(len(now)): "Ä"}))


class Backup(Victim):
    """It adds a series, lists the library, which writes the cache, and writes a backup over the one before."""

    def finished(self) -> bool:
        return len(self.kept()) > 60

    def kept(self) -> list:
        return sorted(self._packed(), key=lambda record: record.game.seed) if self._backup.exists() else []

    def _packed(self) -> list[Record]:
        with ZipFile(self._backup) as backup:
            return [decode(backup.read(name)) for name in backup.namelist() if name.startswith("series/")]

    def work(self, tell: Tell) -> None:
        tell(len(self.kept()))
        for number in count(len(whole_listing(self.home).rows)):
            write_atomically(self.home.series / f"{number:04}.lupaus", encode(played_record(rules=_SHORT, seed=number)))
            whole_listing(self.home)
            list(back_up(self.home, self._backup))
            tell(number + 1)


class Restore(Backup):
    """Every other series of the backup is at home already, in an earlier version."""

    def set_up(self, rng: Random) -> None:
        other = Home(self.home.folder / "another computer")
        for number in range(200):
            record = played_record(rules=_SHORT, seed=rng.randrange(10**9))
            write_atomically(other.series / f"{number:04}.lupaus", encode(record))
            if number % 2:
                earlier = replace(record, game=random_series(4, record.game.seed, _SHORT, moves=9))
                write_atomically(self.home.series / f"{number:04}.lupaus", encode(earlier))
        list(back_up(other, self._backup))

    def finished(self) -> bool:
        return len(self.kept()) == len(self._packed())

    def kept(self) -> list:
        at_home = {record.identity: record for record in map(load, self.home.series.glob("*.lupaus"))}
        return [record for record in self._packed() if at_home.get(record.identity) == record]

    def work(self, tell: Tell) -> None:
        tell(before := len(self.kept()))
        for report in restore(self.home, self._backup):
            if taken := sum(outcome in (Outcome.NEW, Outcome.LATER) for outcome in report.outcomes):
                tell(before + taken)


VICTIMS: dict[str, type[Victim]] = {
    "moves": Table,
    "entries": Scorekeeper,
    "reviews": Coach,
    "puzzles": Puzzles,
    "settings": Settings,
    "backed up": Backup,
    "restored": Restore,
}
