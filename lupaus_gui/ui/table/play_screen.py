"""The screen where a series is played: the table, and the sheet beside it."""

from dataclasses import replace
from typing import Self

from PySide6.QtCore import Signal

from lupaus_gui.audio.sounds import Sounds
from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.play.game import Game, Phase
from lupaus_gui.play.session import Session
from lupaus_gui.rules.cards import Card, Move
from lupaus_gui.rules.errors import BarredBid, BidOutOfRange, MustFollowSuit, OutOfTurn
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.sheet.view import SheetView
from lupaus_gui.ui.table.adviser import Adviser
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.letters import LetterCommands
from lupaus_gui.ui.table.moment import Action, Key, Moment, Part
from lupaus_gui.ui.table.screen import TableScreen
from lupaus_gui.ui.widgets.screen import Command, Offers


class PlayScreen(TableScreen):
    again_requested = Signal()

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.session, self.rules = session, (session.record.sheet.rules, session.record.sheet.players)
        self.game = Game(session, preferences, self)
        self.adviser = Adviser(self.game)
        self.sheet = SheetModel(session.record, self)
        self.sheet_view = SheetView(self.sheet)
        self.side.addWidget(self.sheet_view, 1)
        self._sounds = Sounds(self)
        self._remark = ""  # why the last choice was refused; it stays until something happens
        self._looking_back = False
        self.adviser.changed.connect(self._game_changed)
        self.adviser.followed.connect(self._move)
        self.game.changed.connect(self._game_changed)
        self.game.changed.connect(self.offers_changed)
        self.table.chosen.connect(self._chosen)
        self.table.skipped.connect(self._skipped)
        LetterCommands(self, self.table, self.sheet_view)

    def started(self) -> Self:
        self.game.start()
        return self

    def shut(self) -> None:
        self.game.close()
        self.adviser.close()
        self._sounds.close()

    def offers(self) -> Offers:
        commands = (
            (Command.LAST_TRICK, self.look_back, self._has_last_trick),
            (Command.TAKE_BACK, self.game.take_back, self.game.can_take_back),
            (Command.HINT, self._hint, self.adviser.can_hint),
            (Command.CHANCES, self.adviser.forecast, self.adviser.can_forecast),
        )
        return {name: command for name, command, possible in commands if possible}

    def look_back(self) -> None:
        """Show the last trick again, or put it away. The game waits meanwhile."""
        self._looking_back = not self._looking_back and self._has_last_trick
        self.game.pause(self._looking_back)

    def _hint(self) -> None:
        self.table.selected = None  # or Enter would take what the cursor was on
        self.adviser.hint()

    @property
    def _has_last_trick(self) -> bool:
        return self.game.phase is Phase.TURN and bool(self.game.series.deal.table.tricks)

    def moment(self) -> Moment:
        game, waiting = self.game, self._looking_back
        moment = replace(
            Moment.of(self.session.record.players, game.series),
            phase=game.phase,
            drawn=game.drawn,
            can_bid=game.can_bid,
            can_play=game.can_play and not waiting,
            actions=self.actions_now(),
            tools=(Action(self.tr("Last trick"), self.look_back),) if self._has_last_trick else (),
            footnote=self._footnote() if game.phase is Phase.STANDINGS else "",
            looking_back=waiting,
        )
        moment = self.adviser.advised(replace(moment, prompt=self._prompt(moment)))
        return replace(moment, prompt=self._remark or moment.prompt)

    def actions_now(self) -> tuple[Action, ...]:
        if self.game.phase is Phase.SUMMARY:
            label = self.tr("Standings") if self.game.series.over else self.tr("Next deal")
            return (Action(label, self.game.proceed, default=True),)
        confirm = Action(self.tr("Confirm the bid"), self.game.proceed, default=True)
        return (confirm,) if self.game.awaits_confirmation else ()

    def show_table(self) -> None:
        self.table.show_moment(self.moment())

    def _prompt(self, moment: Moment) -> str:
        if moment.phase is Phase.DRAW:
            return commentary.draw(moment)
        if moment.looking_back:
            return self.tr("The last trick. Click or press Esc to go on.")
        if moment.phase is Phase.TRICK:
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
        if self._looking_back:
            self.look_back()
        elif isinstance(key, Action):
            key.run()
        elif not isinstance(key, Part):
            self._move(key)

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
            self.table.table_scene.settle()
            self.game.hurry()


def _sound(before: Moment, now: Moment) -> str | None:
    if now.phase is not before.phase:
        if now.phase is Phase.DEAL:
            return "deal"
        if now.phase is Phase.SUMMARY and now.table.taken_by(PERSON) == now.table.bid_of(PERSON):
            return "made"
        if now.phase is Phase.STANDINGS and PERSON in now.winners:
            return "win"
        if before.phase is Phase.TRICK:
            return "gather"
    if now.table.moves and now.table != before.table:
        return "play" if now.table.plays else "bid"
    return None
