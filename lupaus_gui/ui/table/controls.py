"""The mouse and the keyboard at the table."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.text.words import words
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.echo import EchoGuard, Stroke
from lupaus_gui.ui.table.letters import typed
from lupaus_gui.ui.table.moment import Action, Key, Kind, Moment, Part, Tool
from lupaus_gui.ui.table.targets import FACTS, HAND, first_choice, neighbour, target_at
from lupaus_gui.ui.table.view import TableView
from lupaus_gui.ui.widgets.digits import Digits
from lupaus_gui.ui.widgets.double_click import DoubleClickGuard
from lupaus_gui.ui.widgets.labels import tooltip

_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class CardTable(TableView):
    """Turns input into `chosen`. Whether the choice is allowed is for the rules to say."""

    chosen = Signal(object)  # a card, a bid or an action
    skipped = Signal()  # input that chose nothing

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        self._guard = DoubleClickGuard()
        super().__init__(preferences, parent)
        self.viewport().setMouseTracking(True)
        self.proxies.pressed.connect(self.chosen)
        self._press: tuple[Key, QPoint, object] | None = None
        self._echo = EchoGuard()
        self._digits = Digits(self)
        self._digits.entered.connect(self._typed)
        self._digits.waiting_changed.connect(lambda _: self.refresh())

    def show_moment(self, moment: Moment) -> None:
        if self.moment and self.moment.deal is not moment.deal:
            self._digits.forget()
        super().show_moment(moment)

    def shown_prompt(self, moment: Moment) -> str:
        card = self.selected
        if isinstance(card, Tool):  # the keyboard has no tooltip
            return card.label
        unconfirmed = self.preferences.now.confirm_moves and moment.can_play and not moment.captions
        if unconfirmed and isinstance(card, Card) and card in moment.deal.legal_moves():
            return self.tr("To confirm, click again or press Enter: {card}.").format(card=words.card(card))
        return words.second_digit() if self._digits.waiting else moment.prompt

    def _choose(self, key: Key) -> None:
        self._echo.answered = isinstance(key, Action) or key not in self.targets or self.targets[key].playable
        self._digits.forget()
        self.chosen.emit(key)

    def _echoes(self, stroke: Stroke, doubled: bool = False) -> bool:
        """A run of strokes that began by skipping goes on skipping, but it answers nothing."""
        echo = self._echo.is_echo(stroke, self._question(), doubled)
        if echo and not self._echo.answered:
            self.skipped.emit()
        return echo

    def _key_at(self, point: QPoint) -> Key | None:
        key = target_at(self.targets, self.mapToScene(point))
        return None if key is None or self.targets[key].row == FACTS else key

    def _question(self) -> object:
        """Differs whenever the same input would mean something else."""
        now = self.moment
        return now and (now.table, now.phase, now.can_bid, now.can_play, now.looking_back, now.follow_hint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, self._press = event.position().toPoint(), None
        if event.button() != Qt.MouseButton.LeftButton or self._guard.is_left_over(event):
            return
        if self._echoes(point, event.type() == QEvent.Type.MouseButtonDblClick):
            return
        key = self._key_at(point)
        if key is None:
            self.selected = None
            self._digits.forget()
            self.refresh()
            self.skipped.emit()
        else:
            self._press = key, point, self._question()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._press and self._press[2] == self._question():
            key, start, _ = self._press
            far = (point - start).manhattanLength() >= QApplication.startDragDistance()
            if isinstance(key, Card) and key in self.targets and self.targets[key].playable and (far or self.dragged):
                self.dragged = key, self.targets[key].box.center() + self.mapToScene(point) - self.mapToScene(start)
                self.refresh()
                return
        self._point_at(self._key_at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, press, dragged = event.position().toPoint(), self._press, self.dragged
        self._press = self.dragged = None
        if press and press[2] == self._question() and press[0] in self.targets:
            key = press[0]
            if dragged:
                if self.viewport().rect().contains(point) and self._over_the_hand(key, dragged[1]):
                    self._choose(key)
            elif self._key_at(point) == key:
                careful = self.preferences.now.confirm_moves and isinstance(key, Card) and self.targets[key].playable
                if careful and self.selected != key:
                    self.selected = key
                else:
                    self._choose(key)
        self.refresh()

    def _over_the_hand(self, key: Key, point: QPointF) -> bool:
        return point.y() < self.targets[key].box.top()

    def _point_at(self, key: Key | None) -> None:
        if key != self.pointed:
            self.pointed = key
            active = key is not None and (self.targets[key].playable or self.targets[key].row != HAND)
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor)
            self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        self._guard.note(event)
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        elif isinstance(event, QHelpEvent):
            key = target_at(self.targets, self.mapToScene(event.pos()))
            text = "" if key is None else self._explanation(key)
            QToolTip.showText(event.globalPos(), text and tooltip(text))
            return True
        return super().viewportEvent(event)

    def _explanation(self, key: Key) -> str:
        assert self.moment
        if isinstance(key, Card):
            caption = self.moment.captions.get(key, "")
            return caption and commentary.card_figure(caption, self.moment.table.bidding)
        explains = isinstance(key, int | Tool) or (isinstance(key, Part) and key.kind is Kind.PLATE)
        return self.targets[key].spoken if explains else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        code, text = event.key(), typed(event)
        if code == Qt.Key.Key_Shift:  # some layouts need it for a plus or a digit
            return
        if self.moment is None or (event.isAutoRepeat() and code not in _ARROWS):
            return
        if self._echoes(code) and code not in _ARROWS:
            return
        if code in _ARROWS:
            self._move_cursor(*_ARROWS[Qt.Key(code)])
        elif code in _ENTER:
            self._enter()
        elif code == Qt.Key.Key_Escape:
            self.selected = self.dragged = self._press = None
            if self.moment.looking_back:
                self.skipped.emit()
        elif Digits.takes(text) and self.moment.can_bid:
            self._digits.type(text)
            return
        elif cards := [key for key, target in self.targets.items() if target.playable and _has_rank(key, text)]:
            self.selected = cards[(cards.index(self.selected) + 1) % len(cards) if self.selected in cards else 0]
        else:
            event.ignore()
        self._digits.forget()
        self.refresh()

    def _move_cursor(self, across: int, down: int) -> None:
        assert self.moment
        if self.selected is not None:
            self.selected = neighbour(self.targets, self.selected, across, down)
        else:
            self.selected = first_choice(self.targets) if self.moment.marked is None else self.moment.marked

    def _enter(self) -> None:
        assert self.moment
        default = self.moment.follow_hint or next((action for action in self.moment.actions if action.default), None)
        waits_for_others = self.moment.can_bid and self.moment.table.turn != PERSON
        first = first_choice(self.targets)
        if self.selected is not None and self.targets[self.selected].row != FACTS:
            self._choose(self.selected)
        elif default:
            self._choose(default)
        elif first is not None and self.targets[first].playable and not waits_for_others:
            self.selected = first
        else:
            self.skipped.emit()

    def _typed(self, bid: int) -> None:
        self.selected = None
        self._choose(bid)


def _has_rank(key: Key, sign: str) -> bool:
    """The English letters always count, and so does the last one of the language's own index: N for Kn."""
    own = {index[-1].upper(): letter for index, letter in zip(words.honours(), "JQKA", strict=True)}
    return isinstance(key, Card) and str(key)[0] == {"0": "T", "1": "A", **own}.get(sign, sign)
