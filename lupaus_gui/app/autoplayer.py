"""Plays the person's seat through real input events, for the self-test, the tests and the benchmarks."""

from random import Random

from PySide6.QtCore import QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.players import PERSON
from lupaus_gui.ui.table.controls import CardTable
from lupaus_gui.ui.table.moment import Key
from lupaus_gui.ui.table.targets import HAND


def spin(milliseconds: int) -> None:
    """Wait in a real event loop, which lets go of Python's lock for the worker."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop, loop.quit)
    loop.exec()


def choices(table: CardTable) -> list[Key]:
    """The answers that the table is waiting for, short of leaving the standings."""
    moment = table.moment
    if moment is None or not table.targets:
        return []
    if moment.can_play or (moment.can_bid and moment.table.bid_of(PERSON) is None):
        return list(moment.deal.legal_moves())
    return [action for action in moment.actions if action.default]


def point_on(table: CardTable, key: Key, rng: Random) -> QPoint:
    """Somewhere on the part of it that nothing covers, in the viewport."""
    target = table.targets[key]
    box = target.box
    if target.row == HAND:
        return table.mapFromScene(QPointF(box.left() + rng.uniform(8, 20), box.center().y() + rng.uniform(-20, 20)))
    return table.mapFromScene(box.center() + QPointF(rng.uniform(-10, 10), rng.uniform(-10, 10)))


def click(table: CardTable, key: Key, rng: Random) -> None:
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=point_on(table, key, rng))


def drag(table: CardTable, key: Key, rng: Random) -> None:
    viewport = table.viewport()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=point_on(table, key, rng))
    QTest.mouseMove(viewport, viewport.rect().center())
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=viewport.rect().center())


def press_keys(table: CardTable, key: Key, rng: Random) -> None:
    for _ in range(len(table.targets) + 2):
        if table.selected == key:
            break
        rows = 0 if table.selected is None else table.targets[key].row - table.targets[table.selected].row
        QTest.keyClick(table, Qt.Key.Key_Down if rows > 0 else Qt.Key.Key_Up if rows < 0 else Qt.Key.Key_Right)
    QTest.keyClick(table, rng.choice([Qt.Key.Key_Return, Qt.Key.Key_Space]))


def answer(table: CardTable, rng: Random) -> bool:
    """Give one answer by click, drag or keyboard. False if the table asks nothing."""
    if not (keys := choices(table)):
        return False
    key = rng.choice(keys)
    rng.choice([click, press_keys, drag] if isinstance(key, Card) else [click, press_keys])(table, key, rng)
    return True
