"""The `game` of a `.lupaus` file. Reading replays it through the rules."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.code import SEEDS
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.errors import OutOfTurn, RuleError
from lupaus_gui.rules.house import HouseRules
from lupaus_gui.rules.players import PERSON, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.saves.errors import Cause, SaveError

_Cards = Annotated[str, Meta(max_length=1000)]


class _PlayedDeal(Struct):
    hands: list[_Cards]
    turned: _Cards
    bids: list[int]
    plays: _Cards


class _Played(Struct, tag="played", tag_field="kind"):
    seed: int
    deals: Annotated[list[_PlayedDeal], Meta(min_length=1)]


class _KeptDeal(Struct, omit_defaults=True):
    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    as_played: bool = False


class _Kept(Struct, tag="kept", tag_field="kind"):
    first_dealer: int
    deals: list[_KeptDeal]


class _Seating(Struct):
    deal: int
    ring: tuple[int, ...]
    resting: tuple[int, ...]


class _Evening(_Kept, tag="evening"):
    """A kind of its own, since a reader that skipped these keys would give the points to the wrong people."""

    newcomers: tuple[int, ...]
    seatings: list[_Seating]


WrittenGame = _Played | _Kept | _Evening


def written_game(game: Series | Sheet) -> WrittenGame:
    if isinstance(game, Series):
        return _Played(game.seed, [_written(deal) for deal in game.deals])
    deals = [_KeptDeal(*row, number in game.irregular) for number, row in enumerate(game.rows)]
    if game.seatings or game.irregular:
        return _Evening(game.first_dealer, deals, game.newcomers, [_Seating(*one) for one in game.seatings])
    return _Kept(game.first_dealer, deals)


def read_game(game: WrittenGame, rules: HouseRules, players: Sequence[Player]) -> Series | Sheet:
    """Raises SaveError for an illegal move, and ValueError for other damage."""
    return _replayed(game, rules, players) if isinstance(game, _Played) else _rewritten(game, rules, players)


def _text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _cards(text: str) -> list[Card]:
    return [Card.parse(word) for word in text.split()]


def _written(deal: Deal) -> _PlayedDeal:
    table = deal.table
    return _PlayedDeal(list(map(_text, deal.dealt)), str(table.turned or ""), list(table.bids), _text(table.plays))


def _replayed(game: _Played, rules: HouseRules, players: Sequence[Player]) -> Series:
    if [seat for seat, player in enumerate(players) if player.level is None] != [PERSON]:
        raise ValueError("the first player, and only that one, must be a person")
    if game.seed not in SEEDS:
        raise ValueError("the seed is out of range")
    series = Series.start(rules, len(players), game.seed)
    for number, saved in enumerate(game.deals):
        series = series.dealt_on()
        deal = series.deal
        try:
            if series.number != number:
                raise OutOfTurn("a deal too many")
            dealt = [*map(sorted, deal.dealt), [deal.table.turned] if deal.table.turned else []]
            if [sorted(_cards(text)) for text in (*saved.hands, saved.turned)] != dealt:
                raise ValueError(f"the cards of deal {number + 1} are not those of the seed")
            if len(saved.bids) > series.players:
                raise OutOfTurn("a bid too many")
            moves: list[Move] = [*saved.bids, *_cards(saved.plays)]
            for move in moves:
                deal = deal.after(deal.table.turn, move)
        except RuleError as error:
            raise SaveError(Cause.ILLEGAL_MOVE, str(number + 1)) from error
        series = series.at(number, deal)
    return series


def _rewritten(game: _Kept, rules: HouseRules, players: Sequence[Player]) -> Sheet:
    newcomers, seatings = (game.newcomers, game.seatings) if isinstance(game, _Evening) else ((), [])
    first_players = len(players) - len(newcomers)
    deals = len(rules.hand_sizes(first_players))  # refuses an impossible table
    if any(player.level for player in players):
        raise ValueError("a sheet kept for real cards has no computer players")
    if game.first_dealer not in range(first_players):
        raise ValueError("the first dealer is not at the table")
    sheet, due = Sheet(rules, first_players, game.first_dealer), {one.deal: one for one in seatings}
    if len(due) < len(seatings) or not due.keys() <= set(range(min(deals, len(game.deals) + 1))):
        raise ValueError("a seating for a deal that has not been reached")
    for number, saved in enumerate([*game.deals, None]):
        if seating := due.get(number):
            if sheet.finished_deals != number:
                raise ValueError("a seating for a deal that has not been reached")
            coming = sum(seat >= sheet.players for seat in seating.ring)
            sheet = sheet.reseated(seating.ring, seating.resting, newcomers[len(sheet.newcomers) :][:coming])
        try:
            if saved:
                sheet = sheet.with_row(number, Row(saved.bids, saved.tricks), saved.as_played)
        except RuleError as error:
            raise SaveError(Cause.ILLEGAL_MOVE, str(number + 1)) from error
    if sheet.players != len(players):
        raise ValueError("a newcomer has no seat")
    return sheet
