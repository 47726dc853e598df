"""Which of two versions of a series is the later, and whether they have parted.

More moves do not make a version later: moves are taken back, undone and corrected. So each version counts the changes
of every sitting that led to it (a version vector). Only where the counts do not decide are the moves compared.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import blake2s

import msgspec
from msgspec import Struct

from lupaus_gui.rules.cards import PACK, Move
from lupaus_gui.rules.series import Series
from lupaus_gui.saves.house import written_rules
from lupaus_gui.saves.record import Record

_BYTES: dict[Move, int] = {**{card: card.number for card in PACK}, **{bid: bid for bid in range(256)}}


def digest(*facts: object) -> str:
    return blake2s(msgspec.json.encode(facts, order="sorted"), digest_size=6).hexdigest()


class Version(Struct, frozen=True, array_like=True, gc=False):
    series: str  # the identity and what is fixed at the start: the same in every version
    players: str  # and an evening's title and seatings
    moves: bytes
    ended_early: bool
    sittings: dict[str, int]

    @staticmethod
    def of(record: Record) -> Version:
        game = record.game
        seed = game.seed if isinstance(game, Series) else None
        sheet = record.sheet
        people = [(player.name, player.level, player.temper, player.portrait) for player in record.players]
        evening = [record.title, sheet.newcomers, sheet.seatings]
        return Version(
            record.identity + digest(written_rules(game.rules), sheet.first_players, game.first_dealer, seed),
            digest(people, *(evening if any(evening) else [])),
            bytes(map(_BYTES.__getitem__, record.moves)),
            record.ended_early,
            dict(record.history.sittings),
        )

    @property
    def changes(self) -> dict[str, int]:
        """By sitting. A version without a history stands as one change, named after what is in it."""
        return self.sittings or {digest(self.players, self.moves, self.ended_early): 1}

    def descends_from(self, other: Version) -> bool:
        mine, theirs = self.changes, other.changes
        if mine == theirs:
            return self == other  # or else one was edited by hand
        return all(mine.get(sitting, 0) >= count for sitting, count in theirs.items())

    def contains(self, other: Version) -> bool:
        """Whether nothing of the other would be lost. Without a history its names are taken to be the older."""
        if other.sittings and other.players != self.players:
            return False
        if other.ended_early:
            return self.ended_early and self.moves == other.moves
        return self.moves.startswith(other.moves)


def branches(versions: Sequence[Version]) -> list[list[int]]:
    """Places in `versions`, in groups: first a version that stands, and then those that it replaces.

    More than one group means that the series has parted. Of equal versions, the first given stands.
    """
    groups = [[place] for place in range(len(versions))]
    groups.sort(key=lambda group: -sum(versions[group[0]].changes.values()))
    groups = _joined(groups, versions, Version.descends_from)
    groups.sort(key=lambda group: (-len((one := versions[group[0]]).moves), not one.ended_early, not one.sittings))
    return _joined(groups, versions, Version.contains)


def branch_of_last(records: Sequence[Record], versions: Sequence[Version], first_is_open: bool) -> list[int]:
    """The group of the last version. If several have gone on from it, that is the open one, or the one played last."""
    last = len(versions) - 1
    heirs = (group for group in branches(versions) if any(versions[one].descends_from(versions[last]) for one in group))
    branch = max(heirs, key=lambda group: (first_is_open and 0 in group, records[group[0]].sequence))
    return branch if last in branch else [*branch, last]


def _joined(
    groups: list[list[int]], versions: Sequence[Version], replaces: Callable[[Version, Version], bool]
) -> list[list[int]]:
    standing: list[list[int]] = []
    for group in groups:
        if later := next((other for other in standing if replaces(versions[other[0]], versions[group[0]])), None):
            later += group
        else:
            standing.append(group)
    return standing


def merged(branch: Sequence[Record]) -> Record:
    """The version that stands, marked so that it goes on replacing the others whatever is done to it."""
    latest, versions = branch[0], list(map(Version.of, branch))
    changes: dict[str, int] = {}
    for version in versions:
        changes |= {sitting: max(count, changes.get(sitting, 0)) for sitting, count in version.changes.items()}
    return replace(
        latest,
        assisted=any(record.assisted for record in branch),
        opponent_failed=any(record.opponent_failed for record in branch),
        history=latest.history if changes == versions[0].changes else replace(latest.history, sittings=changes),
    )
