"""What the list of series and the statistics need to know of a save."""

from datetime import date, datetime
from itertools import accumulate

from msgspec import Struct

from lupaus_gui.rules.players import PERSON, Level
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.versions import Version


class DailySummary(Struct, frozen=True, array_like=True, gc=False):
    day: date
    on_time: bool
    points: tuple[int, ...]  # by finished deal
    par: tuple[int, ...]  # by deal; empty until it is worked out


class Kept(Struct, frozen=True, array_like=True, gc=False):
    """The finished deals of an evening with real cards."""

    title: str
    bidders: bytes  # how many, by deal
    # By seat
    deals: tuple[int, ...]
    made: tuple[int, ...]
    points: tuple[int, ...]

    @staticmethod
    def of(record: Record) -> Kept:
        sheet = record.sheet
        seats = [[cell for cell in seat if cell.points is not None] for seat in zip(*sheet.cells, strict=True)]
        return Kept(
            record.title,
            bytes(len(row.bids) for row in sheet.rows[: sheet.finished_deals]),
            tuple(map(len, seats)),
            tuple(sum(cell.made for cell in cells) for cells in seats),
            tuple(sum(cell.points for cell in cells) for cells in seats),
        )


class Summary(Struct, frozen=True, array_like=True, gc=False):
    identity: str
    version: Version
    started: datetime
    last_played: datetime
    sequence: int
    first_sequence: int
    seed: int | None  # None for a sheet kept for real cards
    names: tuple[str, ...]
    portraits: tuple[int, ...]
    levels: tuple[Level | None, ...]
    guest: bool
    assisted: bool
    opponent_failed: bool
    finished: bool
    finished_deals: int
    deals: int
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    # The first seat's finished deals. Bytes, because they load many times faster than lists.
    sizes: bytes
    bids: bytes
    tricks: bytes
    daily: DailySummary | None = None
    kept: Kept | None = None
    replayed: bool = False  # whether its cards had been played before, which only the whole library tells

    @staticmethod
    def of(record: Record) -> Summary:
        sheet = record.sheet
        cells = [line[PERSON] for line in sheet.cells[: sheet.finished_deals]]
        daily, points = record.daily, tuple(cell.points or 0 for cell in cells)
        return Summary(
            identity=record.identity,
            version=Version.of(record),
            started=record.started,
            last_played=record.last_played,
            sequence=record.sequence,
            first_sequence=record.first_sequence,
            seed=record.game.seed if isinstance(record.game, Series) else None,
            names=tuple(player.name for player in record.players),
            portraits=tuple(player.portrait for player in record.players),
            levels=tuple(player.level for player in record.players),
            guest=record.guest,
            assisted=record.assisted,
            opponent_failed=record.opponent_failed,
            finished=record.finished,
            finished_deals=sheet.finished_deals,
            deals=len(sheet.sizes),
            totals=sheet.totals,
            ranks=sheet.ranks,
            sizes=bytes(sheet.sizes[: len(cells)]),
            bids=bytes(cell.bid or 0 for cell in cells),
            tricks=bytes(cell.tricks or 0 for cell in cells),
            daily=DailySummary(daily.day, daily.on_time, points, daily.par) if daily else None,
            kept=None if record.played else Kept.of(record),
        )

    @property
    def played(self) -> bool:
        """Against computers, and not kept for real cards."""
        return self.seed is not None

    @property
    def cards(self) -> str:
        """The same for all series of one code."""
        return self.version.series.removeprefix(self.identity)

    @property
    def whole(self) -> bool:
        return self.finished_deals == self.deals

    @property
    def counts_apart(self) -> bool:
        return self.assisted or self.replayed or self.opponent_failed

    @property
    def deal_ends(self) -> list[int]:
        """Where each finished deal ends in `version.moves`."""
        if self.kept:
            return list(accumulate(2 * bidders for bidders in self.kept.bidders))
        return list(accumulate(len(self.names) * (size + 1) for size in self.sizes))
