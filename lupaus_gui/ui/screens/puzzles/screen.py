"""One position on the table, with one right answer."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random

from lupaus_gui.play.assessment import Assessment
from lupaus_gui.play.decisions import Choice
from lupaus_gui.play.matching import keep_match, mean_mark
from lupaus_gui.play.own_puzzles import own_puzzles
from lupaus_gui.play.posing import Posed
from lupaus_gui.play.puzzles import Puzzles, Theme
from lupaus_gui.play.seating import seated
from lupaus_gui.play.worker import Worker
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.errors import RuleError
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.home import Home, shown_name
from lupaus_gui.saves.puzzle_log import Attempt, PuzzleLog, add_to_log, read_log
from lupaus_gui.saves.reviews import Fault
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.coach_words import coach_words
from lupaus_gui.ui.screens.puzzles.note import Note
from lupaus_gui.ui.screens.puzzles.score import Score
from lupaus_gui.ui.table.moment import Action, Key, Moment, Part
from lupaus_gui.ui.table.prompts import prompts
from lupaus_gui.ui.table.stepping import SteppingScreen
from lupaus_gui.ui.table.tracker import Tracker
from lupaus_gui.ui.widgets.buttons import Choices, FeltButton
from lupaus_gui.ui.widgets.notices import Notices


class PuzzleScreen(SteppingScreen):
    side_share = 0.3

    def __init__(self, home: Home, preferences: Preferences, notices: Notices) -> None:
        super().__init__(preferences, self.tr("Puzzles"))
        self._home, self._notices, self._log = home, notices, PuzzleLog()
        self.posed: Posed | None = None
        self.answer: Choice | None = None
        self._weakness: Fault | None = None
        self._refusal, self.looked = "", False
        names = {
            Theme.MIXED: self.tr("Mixed"),
            Theme.BIDDING: self.tr("Bidding"),
            Theme.TAKING: self.tr("Take or duck"),
            Theme.KEEPING: self.tr("What to keep"),
            Theme.LEADING: self.tr("What to lead"),
            Theme.MISTAKES: self.tr("My mistakes"),
        }
        self.themes = Choices(self.tr("Theme"), [FeltButton(names[one], scale=0.9) for one in Theme], columns=2)
        self.themes.show_choice(0)
        self.note, self.score = Note(preferences), Score()
        self.tracker = Tracker(preferences, on_felt=True)
        self.column.addWidget(self.note)
        self.column.addWidget(self.tracker, 1000)
        self.column.addStretch(1)
        self.column.addWidget(self.score)
        self.column.addWidget(self.themes)
        self.themes.chosen.connect(self.pose_next)
        self.table.chosen.connect(self._chosen)
        with notices.of_failure(home.puzzles):
            self._log, damaged = read_log(home)
            if damaged:
                text = self.tr("Your record of puzzles could not be read. It is kept as {file}.")
                notices.tell("file", text.format(file=shown_name(damaged)))
        self.pose_next()
        self._worker = Worker(self, ai=True)
        self._worker.stream_once_drawn(partial(own_puzzles, home, set(self._log.own)), self._found, self._have_looked)

    def shut(self) -> None:
        self._worker.close()

    def pose_next(self) -> None:
        theme, now = list(Theme)[self.themes.choice], datetime.now().astimezone()
        posed = self._puzzles().next(theme, self._weakness, now, Random())
        self.posed, self.answer, self._refusal = posed, None, ""
        self.note.ask(posed)
        if posed:
            self.history, self.rules = posed.deal.history(), (posed.deal.table.rules, posed.deal.table.players)
        self.go_to(len(self.history))
        self._show_score()

    def go_to(self, step: int) -> None:
        """The tracker stands in for the memory of one who had played the deal. The answer needs its room."""
        super().go_to(step)
        self.tracker.setVisible(bool(self.posed and self.posed.deal.table.tricks and not self.answer))
        if self.table.moment:
            self.tracker.show_moment(self.table.moment)

    def moment(self, deal: Deal) -> Moment:
        moment, table = Moment(seated(self.preferences.now, deal.table.players), deal), deal.table
        if deal is not self.history[-1] or not self.posed:
            return moment
        moment = replace(moment, can_bid=table.bidding, can_play=not table.bidding)
        if not (answer := self.answer):
            return replace(moment, prompt=self._refusal or prompts.of(moment, None))
        captions = {one.move: coach_words.loss(one.lost) for one in self.posed.weighing.options}
        actions = (Action(self.tr("Next puzzle"), self.pose_next, default=True),)
        prompt = coach_words.verdict(answer)
        return replace(moment, prompt=prompt, marked=answer.best, made=answer.made, captions=captions, actions=actions)

    def _puzzles(self) -> Puzzles:
        return Puzzles(self._log, mean_mark(self.preferences.now.matched))

    def _chosen(self, key: Key) -> None:
        if isinstance(key, Action):
            key.run()
            return
        posed, here = self.posed, self.step == len(self.history) - 1
        if posed and here and not self.answer and not isinstance(key, Part):
            try:
                posed.deal.after(PERSON, key)
            except RuleError as error:
                self._refusal = prompts.refusal(posed.deal.table, key, error)
            else:
                self.answer, self.table.selected = posed.answered(key), None
                self.note.tell(posed, self.answer, seated(self.preferences.now, posed.deal.table.players))
                right, now = posed.weighing.plays_like_the_best(key), datetime.now().astimezone()
                grade = None if posed.own or posed.tried else posed.puzzle.grade
                self._add(PuzzleLog([Attempt(posed.puzzle.name, now, right, grade)]))
        self.go_to(len(self.history))

    def _add(self, more: PuzzleLog) -> None:
        self._log |= more
        with self._notices.of_failure(self._home.puzzles):
            self._log = add_to_log(self._home, self._log)
        self._show_score()

    def _found(self, found: Assessment | PuzzleLog | None) -> None:
        if isinstance(found, Assessment):
            keep_match(self.preferences, found)
            self._weakness = found.weaknesses[0].fault if found.weaknesses else None
        elif found:
            self._add(found)
            if not self.posed:
                self.pose_next()

    def _have_looked(self) -> None:
        self.looked = True

    def _show_score(self) -> None:
        puzzles = self._puzzles()
        due = len(puzzles.due(datetime.now().astimezone()))
        self.score.show_score(puzzles.solved, puzzles.in_a_row, due, [one.right for one in self._log.attempts])
