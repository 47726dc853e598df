"""The screen where a series is played: the table, and the sheet beside it."""

from dataclasses import replace
from functools import partial
from typing import Self

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence

from lupaus_gui.audio.sounds import Sounds
from lupaus_gui.models.sheet import SheetModel
from lupaus_gui.play.game import Game, Phase
from lupaus_gui.play.session import Session
from lupaus_gui.rules.cards import Move
from lupaus_gui.rules.errors import OutOfTurn, RuleError
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Pace, Preferences
from lupaus_gui.ui.sheet.view import SheetView
from lupaus_gui.ui.table.adviser import Adviser
from lupaus_gui.ui.table.characters import with_reactions
from lupaus_gui.ui.table.flourishes import sound
from lupaus_gui.ui.table.letters import LetterCommands
from lupaus_gui.ui.table.moment import Action, Key, Moment, Part, Tool
from lupaus_gui.ui.table.prompts import prompts
from lupaus_gui.ui.table.screen import TableScreen
from lupaus_gui.ui.table.signs import Icon
from lupaus_gui.ui.table.tracker import Tracker
from lupaus_gui.ui.widgets.screen import LETTERS, Command, Offers


class PlayScreen(TableScreen):
    again_requested = Signal()

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.session, self.rules = session, (session.record.sheet.rules, session.record.sheet.players)
        self.game = Game(session, preferences, self)
        self.adviser = Adviser(self.game)
        self.sheet = SheetModel(session.record, self)
        self.sheet_view = SheetView(self.sheet)
        self.tracker = Tracker(preferences)
        self.tracker.hide()
        self.side.addWidget(self.tracker)
        self.side.addWidget(self.sheet_view, 1)
        self._sounds = Sounds(self)
        self._refusal = ""  # why the last choice was refused; it stays until something happens
        self._looking_back = False
        self.adviser.changed.connect(self._game_changed)
        self.adviser.followed.connect(self._move)
        self.game.changed.connect(self._game_changed)
        self.game.changed.connect(self.offers_changed)
        self.table.chosen.connect(self._chosen)
        self.table.skipped.connect(self._skipped)
        LetterCommands(self, self.table, self.tracker, self.sheet_view)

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
            (Command.PLAY_THE_REST, self.game.play_the_rest, self.game.rest and not self._looking_back),
            (Command.TAKE_BACK, self.game.take_back, self.game.can_take_back),
            (Command.HINT, self._hint, self.adviser.can_hint),
            (Command.CHANCES, self.adviser.forecast, self.adviser.can_forecast),
            (Command.TRACKER, self._track, self._can_track),
        )
        return {name: command for name, command, possible in commands if possible}

    def look_back(self) -> None:
        """Show the last trick again, or put it away. The game waits meanwhile."""
        self._looking_back = not self._looking_back and self._has_last_trick
        self.game.pause(self._looking_back)

    def _hint(self) -> None:
        self.table.selected = None  # or Enter would take what the cursor was on
        self.adviser.hint()

    def _track(self) -> None:
        self.tracker.setVisible(self.tracker.isHidden())
        self.session.mark_assisted()
        self._game_changed()

    @property
    def _can_track(self) -> bool:
        return self.game.phase is not Phase.DRAW and not self.session.record.finished

    @property
    def _has_last_trick(self) -> bool:
        return self.game.phase in (Phase.TURN, Phase.SUMMARY) and bool(self.game.series.deal.table.tricks)

    def moment(self) -> Moment:
        game, waiting = self.game, self._looking_back
        moment = replace(
            Moment.of(self.session.record.players, game.series),
            phase=game.phase,
            drawn=game.drawn,
            can_bid=game.can_bid,
            can_play=game.can_play and not waiting,
            actions=() if waiting else self.actions_now(),
            tools=self._tools(),
            footnote=self._footnote() if game.phase is Phase.STANDINGS else "",
            looking_back=waiting,
        )
        if not self.preferences.now.quiet_opponents:
            moment = with_reactions(moment, [deal.table for deal in game.series.deals])
        moment = self.adviser.advised(replace(moment, prompt=prompts.of(moment, game.rest)))
        return replace(moment, prompt=self._refusal or moment.prompt)

    def actions_now(self) -> tuple[Action, ...]:
        game = self.game
        if game.phase is Phase.SUMMARY:
            label = self.tr("Standings") if game.series.over else self.tr("Next deal")
            return (Action(label, game.proceed, default=True),)
        if game.rest:
            return (Action(self.tr("Play the rest"), game.play_the_rest),)
        return (Action(self.tr("Confirm the bid"), game.proceed, default=True),) if game.awaits_confirmation else ()

    def _tools(self) -> tuple[Tool, ...]:
        if not self.preferences.now.table_buttons or self.game.phase in (Phase.DRAW, Phase.STANDINGS):
            return ()
        offers, undo = PlayScreen.offers(self), QKeySequence(QKeySequence.StandardKey.Undo)
        lit = {Command.TRACKER: not self.tracker.isHidden(), Command.LAST_TRICK: self._looking_back}
        tools = {
            Command.HINT: (self.tr("Hint"), Icon.HINT),
            Command.CHANCES: (self.tr("Bid chances"), Icon.CHANCES),
            Command.TRACKER: (self.tr("Card tracker"), Icon.TRACKER),
            Command.LAST_TRICK: (self.tr("Last trick"), Icon.LAST_TRICK),
            Command.TAKE_BACK: (self.tr("Take back my move"), Icon.TAKE_BACK),
        }
        return tuple(
            Tool(
                f"{label} ({LETTERS.get(command) or undo.toString(QKeySequence.SequenceFormat.NativeText)})",
                partial(self._do, command),
                icon=icon,
                enabled=command in offers,
                lit=lit.get(command, False),
            )
            for command, (label, icon) in tools.items()
        )

    def _do(self, command: Command) -> None:
        if run := self.offers().get(command):
            run()

    def show_table(self) -> None:
        moment = self.moment()
        if not self._can_track:
            self.tracker.hide()
        elif not self.tracker.isHidden():
            self.tracker.show_moment(moment)
        self.table.show_moment(moment)

    def _footnote(self) -> str:
        record = self.session.record
        notes = [self.tr("Series code {code}").format(code=record.invitation)]
        notes += [self.tr("ended early")] * record.ended_early + [self.tr("assisted")] * record.assisted
        return " · ".join(notes)

    def _game_changed(self) -> None:
        if self._looking_back and not self._has_last_trick:
            self.look_back()
            return
        before, self._refusal = self.table.moment, ""
        self.show_table()
        self.sheet.show(self.session.record)
        settings = self.preferences.now
        self._sounds.muted = settings.muted
        # At the instant pace a whole trick's sounds would come at once, so only the person's own are heard.
        audible = before and (settings.pace is not Pace.INSTANT or before.can_play or before.actions)
        if audible and before and self.table.moment and (heard := sound(before, self.table.moment)):
            self._sounds.play(heard)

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
        except RuleError as error:
            if isinstance(error, OutOfTurn) and not (self.game.can_bid and table.bid_of(PERSON) is None):
                self._skipped()
                return
            self._refusal = prompts.refusal(table, move, error)
        self.show_table()

    def _skipped(self) -> None:
        if self._looking_back:
            self.look_back()
        else:
            self.table.table_scene.settle()
            self.game.hurry()
