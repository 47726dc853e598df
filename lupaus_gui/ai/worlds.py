"""Ways in which the hidden cards could lie, given what one seat has seen."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import BIT, SUITS, WHOLE_PACK, Array, count, listed
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.standings import plain_mind

# People do not play like the network, so its verdict on their moves is softened, and any move stays possible.
_SOFTNESS, _WHIM = 2.0, 0.1
_GROUPS = np.arange(16)[:, None] >> np.arange(4) & 1  # every set of suits


class Worlds(NamedTuple):
    deals: Deals
    weights: Array  # by deal; they add up to 1


def hidden_cards(
    known: Deals, number: int, rng: np.random.Generator, leanings: Array | None = None
) -> tuple[Array, Array]:
    """For one deal whose hidden hands are empty: ways to fill them, and weights that make all ways equally likely.

    Each card goes to a hand or the stock that may hold its suit, and never so that a later card has nowhere to go.
    `leanings`, by place and card, multiply the weight of each way that gives the card to the place.
    """
    pool = WHOLE_PACK & ~(known.seen | known.hands.sum(1))
    lacking = known.terms.cards - count(known.hands[0] | known.played[0])
    room = np.append(lacking, count(pool) - lacking.sum())
    holds = np.append(known.void[0], 0)[:, None] & SUITS == 0
    reaches_out = (holds @ (1 - _GROUPS.T) > 0).astype(np.float32)  # by holder and set: it can take some other suit
    spare = np.tile(_GROUPS @ count(pool & SUITS) - room @ (1 - reaches_out), (number, 1))
    room, rows = np.tile(room, (number, 1)), np.arange(number)
    hands, weights = np.zeros(room.shape, np.int64), np.ones(number)
    appeal = holds.repeat(16, 1).astype(float)
    if leanings is not None:
        appeal[:-1] *= leanings
    for card in rng.permutation(listed(pool)[0]):
        groups = _GROUPS[:, card // 16]
        odds = (room * appeal[:, card] * ((spare == 0) @ (reaches_out * groups).T == 0)).cumsum(1)
        holder = (odds > rng.random((number, 1)) * odds[:, -1:]).argmax(1)
        hands[rows, holder] |= BIT[card]
        room[rows, holder] -= 1
        spare -= (reaches_out * groups)[holder]
        weights *= odds[:, -1]
    return hands[:, :-1], weights / weights.sum()


def likely_worlds(known: Deals, positions: int, number: int, rng: np.random.Generator) -> Worlds:
    """At most `number` worlds that lean as the others' moves suggest. Reading those costs about `positions`."""
    hidden, weights = hidden_cards(known, 3 * number, rng, _leanings(known, positions, rng))
    draws = np.diff(np.floor(np.append(0, weights.cumsum()) * number + rng.random()))
    rows = np.flatnonzero(draws)
    return Worlds(known.filled(hidden[rows]), draws[rows] / draws.sum())


def _leanings(known: Deals, positions: int, rng: np.random.Generator) -> Array:
    """By place and card: how many times likelier the place's moves are if it holds the card.

    Each move is read by itself. Weighing whole worlds by all moves at once leaves only a handful that count.
    """
    logs = np.zeros((known.terms.players, len(BIT)))
    tries = max(1, positions // (known.step + known.terms.players))
    hidden, weights = hidden_cards(known, tries, rng)
    deals = known.filled(hidden).as_dealt()
    for move in known.moves[0, : known.step].tolist():
        place = deals.turn[0]
        if place != known.turn[0]:
            # On a forehead, it is the observer's own card that the mover can see.
            holder = known.turn[0] if known.terms.rules.on_forehead(known.terms.cards) else place
            logs[holder] += _evidence(hidden[:, holder, None] & BIT > 0, _likelihood(deals, move), weights)
        deals.play(np.full(tries, move))
    return np.exp(logs)


def _evidence(held: Array, chances: Array, weights: Array) -> Array:
    """By card: the log of a move's chance with it over that without it, shrunk to nothing where it may be noise."""
    chances = chances / (weights @ chances)
    sizes, variance = len(weights) * weights, weights @ (chances - 1) ** 2
    having, lacking = sizes @ held + 1, sizes @ ~held + 1  # one more world of average chance on each side
    logs = np.log(((sizes * chances) @ held + 1) / having) - np.log(((sizes * chances) @ ~held + 1) / lacking)
    noise = variance * (1 / having + 1 / lacking)
    evidence: Array = logs * (1 - noise / (logs**2 + 1e-9)).clip(min=0)
    return evidence


def _likelihood(deals: Deals, move: int) -> Array:
    moves, legal = deals.choices()
    chances, rows = np.ones(len(deals)), np.flatnonzero(legal.sum(1) > 1)
    if len(rows):
        choosing, legal = deals[rows], legal[rows]
        logits = np.where(legal, shipped()(choosing, plain_mind(choosing)).logits / _SOFTNESS, -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        chances[rows] = (1 - _WHIM) * odds[moves[rows] == move] / odds.sum(1) + _WHIM / legal.sum(1)
    return chances
