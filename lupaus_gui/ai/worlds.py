"""Ways in which the hidden cards could lie, given what one seat has seen."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import BIT, SUITS, WHOLE_PACK, Array, code, count, listed
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import Mind
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.standings import against_the_mean
from lupaus_gui.rules.table import View

# People do not play like the network, so its verdict on their moves is softened, and any move stays possible.
_SOFTNESS, _WHIM = 2.0, 0.15
_GROUPS = np.arange(16)[:, None] >> np.arange(4) & 1  # every set of suits


class Worlds(NamedTuple):
    deals: Deals
    weights: Array  # by deal; they add up to 1


def hidden_cards(known: Deals, number: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """For one deal whose hidden hands are empty: ways to fill them, and weights that make all ways equally likely.

    Each card goes to a hand or the stock that may hold its suit, and never so that a later card has nowhere to go.
    """
    pool = WHOLE_PACK & ~(known.seen | known.hands.sum(1))
    lacking = known.terms.cards - count(known.hands[0] | known.played[0])
    room = np.append(lacking, count(pool) - lacking.sum())
    holds = np.append(known.void[0], 0)[:, None] & SUITS == 0
    reaches_out = (holds @ (1 - _GROUPS.T) > 0).astype(np.float32)  # by holder and set: it can take some other suit
    spare = np.tile(_GROUPS @ count(pool & SUITS) - room @ (1 - reaches_out), (number, 1))
    room, rows = np.tile(room, (number, 1)), np.arange(number)
    hands, weights = np.zeros(room.shape, np.int64), np.ones(number)
    for card in listed(pool)[0]:
        groups = _GROUPS[:, card // 16]
        odds = (room * holds[:, card // 16] * ((spare == 0) @ (reaches_out * groups).T == 0)).cumsum(1)
        holder = (odds > rng.random((number, 1)) * odds[:, -1:]).argmax(1)
        hands[rows, holder] |= BIT[card]
        room[rows, holder] -= 1
        spare -= (reaches_out * groups)[holder]
        weights *= odds[:, -1]
    return hands[:, :-1], weights / weights.sum()


def likely_worlds(view: View, tries: int, most: int, rng: np.random.Generator) -> Worlds:
    """About `most` of `tries` worlds or fewer, weighted by how well they explain the others' bids and cards."""
    now = Deals.seen_from(view)
    hidden, weights = hidden_cards(now, tries, rng)
    deals = Deals.as_dealt(view)[np.zeros(tries, int)]
    deals.hands |= hidden
    for move in map(code, view.table.moves):
        if deals.turn[0] != now.turn[0]:
            weights = weights * _likelihood(deals, move)
            deals, weights = _thinned(deals, weights, len(deals), rng)
        deals.play(np.full(len(deals), move))
    return _thinned(deals, weights, most, rng)


def expert_mind(deals: Deals) -> Mind:
    return Mind(against_the_mean(deals.turn, deals.terms.players), np.ones(len(deals), bool))


def _likelihood(deals: Deals, move: int) -> Array:
    moves, legal = deals.choices()
    chances, rows = np.ones(len(deals)), np.flatnonzero(legal.sum(1) > 1)
    if len(rows):
        choosing, legal = deals[rows], legal[rows]
        logits = np.where(legal, shipped()(choosing, expert_mind(choosing)).logits / _SOFTNESS, -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        chances[rows] = (1 - _WHIM) * odds[moves[rows] == move] / odds.sum(1) + _WHIM / legal.sum(1)
    return chances


def _thinned(deals: Deals, weights: Array, draws: int, rng: np.random.Generator) -> Worlds:
    """Drop light worlds by lot, and give their weight to the light ones that stay."""
    weights = weights / weights.sum()
    staying = np.minimum(weights * draws, 1)
    rows = np.flatnonzero(np.diff(np.floor(np.append(0, staying.cumsum()) + rng.random())))
    weights = weights[rows] / staying[rows]
    return Worlds(deals[rows], weights / weights.sum())
