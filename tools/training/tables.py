"""The tables that the network trains at: their rules, and who sits there."""

from typing import NamedTuple

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Terms, fresh_terms
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead, Scoring, Trump, most_cards

HOUSE_RULES = 0.2  # the share of tables
PLAIN_SEATS = (0.4, 0.6, 0.75)  # a table draws one of these shares
LAPSES = {"bid": (0.02, 0.10), "play": (0.0, 0.03)}  # the chance of a random move, at a keen seat and at a plain one


class Company(NamedTuple):
    """By deal and place. People do not play like the network, so some seats are plain: they mind only their own bid."""

    stakes: Array  # and by the place that scores
    keen: Array
    heeds: Array


def draw_terms(players: int, rng: np.random.Generator) -> Terms:
    rules, cards = LUPAUS, int(rng.choice(LUPAUS.hand_sizes(players)))
    if rng.random() < HOUSE_RULES:
        forehead = rng.random() < 0.15
        rules = HouseRules(
            trump=Trump(rng.choice([Trump.TURNED, Trump.SPADES, Trump.NONE], p=[0.4, 0.2, 0.4])),
            hook=Hook(rng.choice([Hook.ON, Hook.OFF])),
            lead=Lead(rng.choice(list(Lead))),
            scoring=Scoring(rng.choice(list(Scoring))),
            forehead=forehead,
        )
        largest = most_cards(players)
        cards = 1 if forehead else int(min(largest, rng.integers(1, largest + 3)))
    return fresh_terms(rules, players, cards)


def draw_company(number: int, players: int, rng: np.random.Generator) -> Company:
    """A keen seat plays against its rivals' mean, or against some of them, as the standings of a series would ask."""
    keen = rng.random((number, players)) >= rng.choice(PLAIN_SEATS, (number, 1))
    own = np.eye(players)
    uneven = rng.random((number, players, 1)) < 0.5
    rivals = np.exp(rng.normal(0, 1.5, (number, players, players)) * uneven) * (1 - own)
    stakes = own - keen[:, :, None] * rivals / rivals.sum(2, keepdims=True)
    return Company(stakes.astype(np.float32), keen, keen | (rng.random(keen.shape) < 0.4))
