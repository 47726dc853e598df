"""The cards that any card player would call a blunder. Each rule strikes some out, and always leaves one."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import per_row
from lupaus_gui.ai.bits import above, below
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.endings import endings
from lupaus_gui.ai.goals import Goal, margin
from lupaus_gui.ai.situation import Situation
from lupaus_gui.ai.worlds import random_playouts

LIES = 400  # in which a bid must hold to count as sure, where its endings cannot all be counted


def preferring(cards: list[int], wanted: Callable[[int], object]) -> list[int]:
    """The wanted cards, or all if none is."""
    return [card for card in cards if wanted(card)] or cards


def undominated(known: Deals, goal: Goal, now: Situation) -> list[int]:
    """The legal cards, less one that is no better in any lie of the unseen cards and worse in some.

    The measures are the mover's points and its margin, and in the last deal of a series also its share of the win.
    """
    cards = now.legal
    if now.left != 2 or len(cards) < 2 or (ends := endings(known)) is None:
        return cards
    points = ends.points
    measures = [per_row(points, ends.turn), margin(points, ends.mover, ends.terms.players)]
    if goal.last_deal[0]:
        totals = np.where(ends.seated, goal.totals + points, -np.inf)
        winners = totals == totals.max(1, keepdims=True)
        measures.append(per_row(winners, ends.turn) / winners.sum(1))
    first, second = np.reshape(measures, (-1, 2)).T
    return preferring(cards, dict(zip(cards, [(first > second).any(), (second > first).any()], strict=True)).get)


def keeping_the_bid(known: Deals, now: Situation, cards: list[int], rng: Generator) -> list[int]:
    """The cards that keep a sure bid in the last two tricks, and duck from the last seat once it is met."""
    if now.left == 2 and len(cards) == 2 and 0 <= now.need <= 2:
        ends = None if now.later else endings(known)
        if ends is None:
            ends = random_playouts(known, np.array(cards), LIES, rng)[0]
        sure = (ends.bids == ends.taken)[:, known.turn[0]].reshape(-1, 2).all(0)
        cards = preferring(cards, dict(zip(cards, sure, strict=True)).get)
    return _ducks(now, cards) if now.need == now.later == 0 else cards


def _ducks(now: Situation, cards: list[int]) -> list[int]:
    """The cards that lose, less those that would keep a more dangerous loser of their suit in the hand."""
    losers = [card for card in cards if not now.beats(card)]
    if now.sure:  # the bid is lost, so its high cards are worth keeping
        return losers or cards
    return [low for low in losers if not any(now.unseen & above(low) & below(high) for high in losers)] or cards
