"""The order in which series were played. It follows the clock forwards, but never back."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from lupaus_gui.saves.home import Home, read_whole, write_atomically

LAST_SEQUENCE = 2**53  # what any JSON tool keeps exact


def sequence_at(moment: datetime) -> int:
    """Milliseconds from 1970."""
    return max(1, (moment - datetime(1970, 1, 1, tzinfo=UTC)) // timedelta(milliseconds=1))


def next_sequence(home: Home, held: int, now: datetime) -> int:
    """A number above that of every other series. `held` stays while no other has been played since."""
    highest = _highest(home)
    if held and held >= highest:
        return held
    sequence = min(max(sequence_at(now), highest + 1), LAST_SEQUENCE)
    note_sequence(home, sequence)
    return sequence


def note_sequence(home: Home, sequence: int) -> None:
    if sequence > _highest(home):
        with suppress(OSError):  # saving the series tells of the disk
            write_atomically(home.sequence, b"%d\n" % sequence)


def _highest(home: Home) -> int:
    with suppress(OSError, ValueError):
        return int(read_whole(home.sequence))
    return 0
