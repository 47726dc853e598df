"""Memory over many series, and the work done while waiting for the player."""

from dataclasses import replace
from itertools import cycle
from pathlib import Path
from time import sleep

from lupaus_gui.app.single_instance import hand_over
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS
from lupaus_gui.rules.players import OPPONENTS, PERSON, Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.format import decode, encode
from lupaus_gui.saves.home import write_atomically
from lupaus_gui.saves.record import Record
from tools.benchmark.bench import Bench
from tools.benchmark.libraries import UNDER_WAY, file_of
from tools.benchmark.outside import RunningGame, running_game, wait_for


def memory(bench: Bench) -> None:
    with running_game(bench.game, bench.libraries.home(1)) as game:
        sizes = [_report(game, "at the start screen")]
        for seed in range(bench.series):
            thorough = seed % 10 == 1
            _play_series(game, 3 + (seed + seed // 10) % 5, seed, Level.EXPERT if thorough else Level.CASUAL)
            if thorough:
                game.rest()
                game.press("ctrl+r")
                game.rest()
            sizes.append(_report(game, f"after series {seed + 1}"))
        # The kernel's own peak is approximate, and can be below a size that it has reported.
        print(f"Resident at most, at any moment: {game.megabytes('VmHWM'):.1f} MB")
    # In a long run the kernel may take back the libraries' idle pages, which would hide growth.
    print(f"The most of each kind together: {sum(map(max, zip(*sizes, strict=True))):.1f} MB")


def idle(bench: Bench) -> None:
    for size, home in bench.homes():
        with running_game(bench.game, home) as game:
            _report(game, f"at the start screen, {size}")
            wait_for(lambda home=home: hand_over(home, file_of(home, UNDER_WAY)), "the game to take a file")
            game.rest()
            game.press("Return", "space")
            game.rest()
            _report(game, f"at the table, {size}")
            cpu, wakings = game.idle(5)
            print(f"Waiting for the player for 5 s, {size}: {1000 * cpu:.1f} ms of CPU, woken {wakings} times")


def _report(game: RunningGame, when: str) -> tuple[float, float]:
    """Returns the megabytes that are anonymous, and the rest."""
    resident, anonymous = game.megabytes("VmRSS"), game.megabytes("RssAnon")
    print(f"Resident {when}: {resident:.1f} MB, of which {anonymous:.1f} anonymous")
    return anonymous, resident - anonymous


def _play_series(game: RunningGame, players: int, seed: int, level: Level) -> None:
    """Open a new series, as a double click would, and play it through to the standings."""
    rivals = (replace(rival, level=level) for rival in OPPONENTS[: players - 1])
    path = game.home.series / f"played-{seed}.lupaus"
    write_atomically(path, encode(Record((Player(""), *rivals), Series.start(LUPAUS, players, 1000 + seed))))
    wait_for(lambda: hand_over(game.home, path), "the game to take a file")
    while not (series := decode(saved := path.read_bytes()).game).over:
        _move_on(game, series.deal, path, saved)
    sleep(1)
    game.press("KP_Enter")  # on from the summary
    sleep(1)


def _move_on(game: RunningGame, deal: Deal, path: Path, saved: bytes) -> None:
    """Wait for the save to change. Keys go only where they are asked for, so that none is left over for a rematch."""
    asked = deal.table.over or (deal.table.turn == PERSON and (deal.table.bidding or not deal.last_trick))
    answers = cycle([asked, *[False] * 20])  # again now and then, as the table may not have been ready

    def moved() -> bool:
        if next(answers):
            game.press("Return", "space")  # the same key twice would count as one
        return path.read_bytes() != saved

    wait_for(moved, "a move")
