"""The series that are practised on. They have no file, and so leave no trace."""

from lupaus_gui.play.new_series import guided_series
from lupaus_gui.play.session import Session
from lupaus_gui.saves.record import Record
from lupaus_gui.saves.settings import Settings


def practice_session(start: Record | None, settings: Settings) -> Session:
    """From that point, or with none the guided game."""
    return Session(start or guided_series(settings))
