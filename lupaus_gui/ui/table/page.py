"""The screen where a series is played: the table, and the sheet beside it."""

from dataclasses import replace

from PySide6.QtCore import Signal

from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.models.words import words
from lupaus_gui.play.game import Beat, Game
from lupaus_gui.play.session import Session
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.errors import BarredBid, BidOutOfRange, MustFollowSuit, OutOfTurn
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.coach.adviser import Adviser
from lupaus_gui.ui.page import Offers, PageCommand
from lupaus_gui.ui.sheet.view import SheetView
from lupaus_gui.ui.sound import Sounds
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.moment import Action, Key, Moment
from lupaus_gui.ui.table.screen import TableScreen


class TablePage(TableScreen):
    again_requested = Signal()
    home_requested = Signal()
    review_requested = Signal(int)  # the deal's number, or -1 for the whole series
    troubled = Signal(str)

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.session = session
        self.game = Game(session, preferences, self)
        self.adviser = Adviser(self.game)
        self.sheet = SheetModel(session.record, self)
        self.sheet_view = SheetView(self.sheet)
        self.side.addWidget(self.sheet_view, 1)
        self._sounds = Sounds(self)
        self._remark = ""  # why the last choice was refused; it stays until something happens
        self._looking_back = False
        self.adviser.changed.connect(self._game_changed)
        self.game.changed.connect(self._game_changed)
        self.game.opponent_failed.connect(self._opponent_failed)
        self.table.chosen.connect(self._chosen)
        self.table.skipped.connect(self._skipped)

    def shut(self) -> None:
        self.game.close()
        self.adviser.close()
        self._sounds.close()

    def offers(self) -> Offers:
        commands = (
            (PageCommand.LAST_TRICK, self.look_back, self._has_last_trick),
            (PageCommand.UNDO, self.game.take_back, self.game.can_take_back),
            (PageCommand.HINT, self.adviser.hint, self.adviser.can_hint),
            (PageCommand.CHANCES, self.adviser.forecast, self.adviser.can_forecast),
        )
        return {name: command for name, command, possible in commands if possible}

    def look_back(self) -> None:
        """Show the last trick again, or put it away. The game waits meanwhile."""
        self._looking_back = not self._looking_back and self._has_last_trick
        self.game.pause(self._looking_back)

    @property
    def _has_last_trick(self) -> bool:
        return self.game.beat is Beat.TURN and bool(self.game.series.deal.table.tricks)

    def moment(self) -> Moment:
        game, waiting = self.game, self._looking_back
        moment = Moment(
            self.session.record.players,
            game.series,
            game.beat,
            game.draw_round,
            game.can_bid,
            game.can_play and not waiting,
            actions=self.actions_now(),
            tools=(Action(PageCommand.LAST_TRICK, self.tr("Last trick")),) if self._has_last_trick else (),
            footnote=self._footnote() if game.beat is Beat.STANDINGS else "",
            looking_back=waiting,
        )
        moment = self.adviser.advised(replace(moment, prompt=self._prompt(moment)))
        return replace(moment, prompt=self._remark or moment.prompt)

    def actions_now(self) -> tuple[Action, ...]:
        review = Action("review", self.tr("Review"))
        if self.game.beat is Beat.SUMMARY:
            return Action(
                "proceed", self.tr("Standings") if self.game.series.over else self.tr("Next deal"), True
            ), review
        if self.game.beat is Beat.STANDINGS:
            return Action("again", self.tr("Play again")), review, Action("home", self.tr("Start screen"))
        return (Action("proceed", self.tr("Confirm the bid"), True),) if self.game.awaits_confirmation else ()

    def show_table(self) -> None:
        self.table.show_moment(self.moment())

    def _prompt(self, moment: Moment) -> str:
        if moment.beat is Beat.DRAW:
            return commentary.draw(moment)
        if moment.looking_back:
            return self.tr("The last trick. Click or press Esc to go on.")
        if moment.beat is Beat.TRICK:
            return commentary.taker(moment)
        if moment.can_play and moment.can_bid:
            return self.tr("Your lead. Until then you can change your bid.")
        if moment.can_play:
            return self.tr("Your turn.") if moment.table.trick else self.tr("Your lead.")
        if moment.can_bid and moment.table.bid_of(PERSON) is None:
            return self.tr("How many tricks will you take?")
        return self.tr("You can still change your bid.") if moment.can_bid and not moment.actions else ""

    def _footnote(self) -> str:
        record, series = self.session.record, self.game.series
        notes = [self.tr("Series code {code}").format(code=series.code)]
        notes += [self.tr("ended early")] * record.ended_early + [self.tr("assisted")] * record.assisted
        return " · ".join(notes)

    def _game_changed(self) -> None:
        if self._looking_back and not self._has_last_trick:
            self.look_back()
            return
        before, self._remark = self.table.moment, ""
        self.show_table()
        self.sheet.show(self.session.record)
        settings = self.preferences.now
        self._sounds.muted = settings.muted
        # At the instant pace a whole trick's sounds would come at once, so only the person's own are heard.
        audible = before and (settings.pace is not Pace.INSTANT or before.can_play or before.actions)
        if audible and before and self.table.moment and (sound := _sound(before, self.table.moment)):
            self._sounds.play(sound)

    def _chosen(self, key: Key) -> None:
        if key == PageCommand.LAST_TRICK or self._looking_back:
            self.look_back()
        elif not isinstance(key, str):
            self._move(key)
        elif key == "proceed":
            self.game.proceed()
        elif key == "again":
            self.again_requested.emit()
        elif key == "home":
            self.home_requested.emit()
        elif key == "review":
            self.review_requested.emit(self.game.series.number if self.game.beat is Beat.SUMMARY else -1)

    def _move(self, move: Move) -> None:
        table = self.game.series.deal.table
        try:
            self.game.move(move)
            return
        except MustFollowSuit:
            assert table.led is not None
            self._remark = commentary.must_follow(table.led)
        except BarredBid:
            assert not isinstance(move, Card)
            self._remark = words.hook(move, table.cards)
        except BidOutOfRange:
            self._remark = words.bid_range(table.cards)
        except OutOfTurn:
            if not (self.game.can_bid and table.bid_of(PERSON) is None):
                self._skipped()
                return
            self._remark = self.tr("Bid first: how many tricks will you take?")
        self.show_table()

    def _skipped(self) -> None:
        if self._looking_back:
            self.look_back()
        else:
            self.table.stage.settle()
            self.game.hurry()

    def _opponent_failed(self) -> None:
        self.troubled.emit(self.tr("An opponent could not think, so a legal move was made for it. The log says why."))


def _sound(before: Moment, now: Moment) -> str | None:
    if now.beat is not before.beat:
        sheet = now.series.sheet
        if now.beat is Beat.DEAL:
            return "deal"
        if now.beat is Beat.SUMMARY and sheet.cells[now.series.number][PERSON].made:
            return "made"
        if now.beat is Beat.STANDINGS and PERSON in sheet.winners:
            return "win"
        if before.beat is Beat.TRICK:
            return "gather"
    if now.table.moves and now.table != before.table:
        return "play" if now.table.plays else "bid"
    return None
