"""The `.lupaus` file. Loading replays it through the rules. docs/files.md describes it."""

import json
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.code import SEEDS
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.errors import OutOfTurn, RuleError
from lupaus_gui.rules.house import LUPAUS, HouseRules
from lupaus_gui.rules.players import PERSON, Player, tidy_name
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.sheet import Row, Sheet
from lupaus_gui.saves.errors import Cause, SaveError
from lupaus_gui.saves.record import Record

VERSION = 1
SUFFIX = ".lupaus"
LARGEST_FILE = 5_000_000

_Cards = Annotated[str, Meta(max_length=1000)]


class _PlayedDeal(Struct):
    hands: list[_Cards]
    turned: _Cards
    bids: list[int]
    plays: _Cards


class _Played(Struct, tag="played", tag_field="kind"):
    seed: int
    deals: Annotated[list[_PlayedDeal], Meta(min_length=1)]


class _KeptDeal(Struct):
    bids: tuple[int, ...]
    tricks: tuple[int, ...]


class _Kept(Struct, tag="kept", tag_field="kind"):
    first_dealer: int
    deals: list[_KeptDeal]


class _File(Struct):
    format: str
    version: Annotated[int, Meta(ge=1)]
    started: Annotated[datetime, Meta(tz=True)]
    assisted: bool
    ended_early: bool
    rules: HouseRules
    players: Annotated[tuple[Player, ...], Meta(min_length=3, max_length=7)]
    game: _Played | _Kept


def encode(record: Record) -> bytes:
    game = record.game
    if isinstance(game, Series):
        body: _Played | _Kept = _Played(game.seed, [_written(deal) for deal in game.deals])
    else:
        body = _Kept(game.first_dealer, [_KeptDeal(*row) for row in game.rows])
    file = _File(
        "lupaus", VERSION, record.started, record.assisted, record.ended_early, game.rules, record.players, body
    )
    return msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n"


def read(path: Path) -> bytes:
    """The file's bytes. Raises SaveError."""
    try:
        if not path.is_file():  # reading a pipe would never end
            raise SaveError(Cause.UNREADABLE)
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError(Cause.UNREADABLE, error.strerror or "") from error


def load(path: Path) -> Record:
    return decode(read(path))


def decode(data: bytes) -> Record:
    """Raises SaveError, and nothing else, for any bytes that are not a series."""
    if len(data) > LARGEST_FILE:
        raise SaveError(Cause.TOO_LARGE)
    document = _parsed(data)
    if not isinstance(document, dict) or document.get("format") != "lupaus":
        raise SaveError(Cause.FOREIGN)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise SaveError(Cause.NEWER)
    try:
        file = msgspec.convert(document, _File)
        _check_rule_names(document["rules"])
        players = tuple(replace(player, name=tidy_name(player.name)) for player in file.players)
        game = _replayed(file, file.game) if isinstance(file.game, _Played) else _rewritten(file, file.game)
        return Record(players, game, file.started.astimezone(UTC), file.assisted, file.ended_early)
    except (ValueError, OverflowError, msgspec.ValidationError) as error:
        raise SaveError(Cause.DAMAGED, str(error)) from error


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        if not data.strip() or (b'"lupaus"' in data and data.count(b"{") > data.count(b"}")):
            raise SaveError(Cause.CUT_SHORT) from error
        raise SaveError(Cause.DAMAGED if b'"lupaus"' in data else Cause.FOREIGN, str(error)) from error


def _check_rule_names(written: dict[str, object]) -> None:
    """A rule that is missing or misspelt would otherwise silently take its default."""
    if odd := written.keys() ^ vars(LUPAUS).keys():
        raise ValueError(f"missing or unknown rules: {sorted(odd)!a}")


def _text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _cards(text: str) -> list[Card]:
    return [Card.parse(word) for word in text.split()]


def _written(deal: Deal) -> _PlayedDeal:
    table = deal.table
    return _PlayedDeal(list(map(_text, deal.dealt)), str(table.turned or ""), list(table.bids), _text(table.plays))


def _replayed(file: _File, game: _Played) -> Series:
    if [seat for seat, player in enumerate(file.players) if player.level is None] != [PERSON]:
        raise ValueError("the first player, and only that one, must be a person")
    if game.seed not in SEEDS:
        raise ValueError("the seed is out of range")
    series = Series.start(file.rules, len(file.players), game.seed)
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


def _rewritten(file: _File, game: _Kept) -> Sheet:
    file.rules.hand_sizes(len(file.players))  # refuses an impossible table
    if any(player.level for player in file.players):
        raise ValueError("a sheet kept for real cards has no computer players")
    if game.first_dealer not in range(len(file.players)):
        raise ValueError("the first dealer is not at the table")
    sheet = Sheet(file.rules, len(file.players), game.first_dealer)
    for number, saved in enumerate(game.deals):
        try:
            sheet = sheet.with_row(number, Row(saved.bids, saved.tricks))
        except RuleError as error:
            raise SaveError(Cause.ILLEGAL_MOVE, str(number + 1)) from error
    return sheet
