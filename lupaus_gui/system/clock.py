"""Windows knows local time only from 1970 to 3000, and a file may be dated by any clock."""

from datetime import date, datetime


def local_day(moment: datetime) -> date:
    try:
        return moment.astimezone().date()
    except OSError, OverflowError, ValueError:
        return moment.date()
