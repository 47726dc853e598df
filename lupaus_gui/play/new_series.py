"""Setting out a new series."""

from dataclasses import replace
from os import urandom

from lupaus_gui.play.seating import as_matched, facing, person, seated
from lupaus_gui.rules.code import SHORT_SEED_BITS, SeriesCode
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import OPPONENTS, Level, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Sheet
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Settings

# With these cards the person must follow suit in the first trick, leads the second deal, and deals the third.
# There the hook bars a bid of 0, and the person holds the ace of trumps.
_GUIDED_GAME = SeriesCode(HouseRules(Order.DOWN, largest_hand=3), 3, 292718)


def fresh_seed() -> int:
    return int.from_bytes(urandom(8)) % (1 << SHORT_SEED_BITS)


def new_code(
    settings: Settings, players: int | None = None, rules: HouseRules | None = None, seed: int | None = None
) -> SeriesCode:
    """Whatever is not given follows the last choices, with new cards."""
    rules = rules or settings.rules
    players = players or min(settings.players, rules.most_players)
    return SeriesCode(rules.fitted(players), players, fresh_seed() if seed is None else seed)


def new_series(settings: Settings, code: SeriesCode) -> Record:
    return Record(seated(settings, code.players), Series.start(*code))


def guided_series(settings: Settings) -> Record:
    rivals = (replace(rival, level=Level.BEGINNER) for rival in OPPONENTS[: _GUIDED_GAME.players - 1])
    return Record((Player(settings.name, portrait=settings.portrait), *rivals), Series.start(*_GUIDED_GAME))


def same_cards(settings: Settings, theirs: Record) -> Record:
    """A friend's series from its start, for the person to play."""
    assert isinstance(theirs.game, Series)
    return Record(facing(person(settings), theirs.players[1:]), Series.start(*theirs.game.code))


def rematch(record: Record, settings: Settings) -> Record:
    """The same players and rules. With real cards they are those still at the table, and the deal passes on."""
    game = record.game
    if isinstance(game, Series):
        players = record.players[0], *as_matched(settings, record.players[1:])
        return Record(players, Series.start(game.rules, game.players, fresh_seed()))
    seating = game.seating(game.finished_deals)
    seats = seating.clockwise
    sheet = Sheet(game.rules.fitted(len(seats)), len(seats), seats.index(seating.ring[-1]))
    return Record(tuple(record.players[seat] for seat in seats), sheet, title=record.title)
