"""A day has one try, and help spoils it. A stray key or a curious click must not."""

from collections.abc import Callable
from functools import partial

from lupaus_gui.play.session import Session
from lupaus_gui.text.words import Phrases
from lupaus_gui.ui.widgets.notices import Notices
from lupaus_gui.ui.widgets.screen import Command, Offers

_HELP = (Command.HINT, Command.CHANCES, Command.TRACKER, Command.TAKE_BACK)


class HelpGuard(Phrases):
    """In a daily series, help is given only while the warning shows."""

    def __init__(self, session: Session, notices: Notices) -> None:
        self._session, self._notices = session, notices

    def guarded(self, offers: Offers) -> Offers:
        return offers | {command: partial(self._ask, offers[command]) for command in _HELP if command in offers}

    def close(self) -> None:
        self._notices.clear("help")

    def _ask(self, give_help: Callable[[], object]) -> None:
        record = self._session.record
        if record.daily and not record.assisted and "help" not in self._notices.texts:
            text = self.tr("With help, the day’s series does not count. Ask again if you want it all the same.")
            self._notices.tell("help", text)
        else:
            self.close()
            give_help()
