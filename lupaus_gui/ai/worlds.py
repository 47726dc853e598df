"""Ways in which the hidden cards could lie, given what one seat has seen."""

from typing import NamedTuple, cast

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Floats, Ints, count_cards, softmax
from lupaus_gui.ai.bits import RANKS, every_card, every_suit
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.goals import margin_goal
from lupaus_gui.ai.network import shipped

_GROUPS = np.arange(16)[:, None] >> np.arange(4) & 1  # every set of suits
_SURPRISE = 0.01  # added to each chance that the network gives: people do not play as it expects


class Worlds(NamedTuple):
    deals: Deals
    weights: Floats  # by world; they add up to 1


def _room(known: Deals) -> Floats:
    """By place, and last for the stock: how many of the unseen cards it has."""
    lacking = (known.terms.cards - count_cards(known.hands[0] | known.clues.played[0])) * known.seated[0]
    return np.append(lacking, count_cards(known.unseen) - lacking.sum())


def hidden_cards(known: Deals, number: int, rng: Generator, biases: Floats | float = 1.0) -> tuple[Ints, Floats]:
    """For one deal whose hidden hands are empty: ways to fill them, and weights that make all ways equally likely.

    Each card goes to a hand or the stock that may hold its suit, and never so that a later card has nowhere to go.
    `biases`, by holder and card, multiply the weight of each way that gives the card to the holder.
    """
    pool, room = known.unseen, _room(known)
    pack, suits = every_card(pool).ravel(), every_suit(pool)
    holds = np.append(known.clues.void[0], 0)[:, None] & suits == 0
    reaches_out = (holds @ (1 - _GROUPS.T) > 0).astype(np.float32)  # by holder and set: it can take some other suit
    spare = np.tile(_GROUPS @ count_cards(pool & suits) - room @ (1 - reaches_out), (number, 1))
    room, rows = np.tile(room, (number, 1)), np.arange(number)
    hands, weights, appeal = np.zeros(room.shape, np.int64), np.ones(number), holds.repeat(RANKS, 1) * biases
    cards = np.flatnonzero(pool & pack)
    for card in cards[rng.random(len(cards)).argsort()]:
        groups = _GROUPS[:, card // RANKS]
        odds = (room * appeal[:, card] * ((spare == 0) @ (reaches_out * groups).T == 0)).cumsum(1)
        holder = (odds > rng.random((number, 1)) * odds[:, -1:]).argmax(1)
        hands[rows, holder] |= pack[card]
        room[rows, holder] -= 1
        spare -= (reaches_out * groups)[holder]
        weights *= odds[:, -1]
    return hands[:, :-1], weights / weights.sum()


def random_playouts(known: Deals, moves: Ints, number: int, rng: Generator) -> Worlds:
    """Each of the moves in each of `number` worlds, played to the end at random."""

    def at_random(deals: Deals, _rows: Ints) -> Ints:
        return cast(Ints, (deals.choices()[1] * rng.random((len(deals.step), deals.slots))).argmax(1))

    hidden, weights = hidden_cards(known, number, rng)
    return Worlds(
        known.filled(hidden.repeat(len(moves), 0)).after(np.tile(moves, number)).played_out(at_random), weights
    )


def likely_worlds(known: Deals, number: int, rng: Generator) -> Worlds:
    """At most `number` worlds, in which the cards lean to where the network believes them to be."""
    by_seat = softmax(shipped()(known, margin_goal(known)).belief[0].astype(float)).reshape(-1, SEATS + 1).T
    seats = np.append((np.arange(SEATS) - known.turn) % known.terms.players, SEATS)
    biases = (by_seat[seats] + _SURPRISE) / _room(known).clip(min=1)[:, None]
    hidden, weights = hidden_cards(known, 4 * number, rng, biases)
    draws = np.diff(np.floor(np.append(0, weights.cumsum()) * number + rng.random(1)))
    rows = np.flatnonzero(draws)
    return Worlds(known.filled(hidden[rows]), draws[rows] / draws.sum())
