"""The tables that the network trains at: their rules, their standings, and who sits there."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.utils._pytree import tree_map

from lupaus_gui.ai.arrays import per_row, rows_of
from lupaus_gui.ai.bits import every_card
from lupaus_gui.ai.deals import SEATS, Deals, Terms
from lupaus_gui.ai.goals import Goal, expected_gain
from lupaus_gui.ai.scorings import MOST_BIDS
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead, Trump
from lupaus_gui.rules.players import TABLE_SIZES
from lupaus_gui.rules.scoring import Scoring
from tools.training.model import DEVICE

# Shares of the tables. Under the default rules the rest seat the network alone among sparring partners.
HOUSE_RULES = 0.07  # the network in every seat
SELF_PLAY, MIXED = 0.1, 0.1  # the network in every seat, and in about half
LUCK = 5.0  # in points: how far one deal scatters the totals
_TRUMPS = {Trump.TURNED: 0.4, Trump.SPADES: 0.2, Trump.NONE: 0.4}


class Seating(NamedTuple):
    """People do not play like the expert, so many seats mind only their own score, and some are careless."""

    # By deal and place:
    sparring: Tensor
    heeds_bids: Tensor
    for_margin: Tensor
    for_series: Tensor
    forgets: Tensor  # a mask of cards
    totals: Tensor
    # By deal:
    deals_after: Tensor

    def take(self, rows: Tensor) -> "Seating":
        return rows_of(self, rows)

    def goal(self, place: Tensor) -> Goal:
        traits = [per_row(trait, place) for trait in (self.heeds_bids, self.for_margin, self.for_series)]
        return Goal(*traits, self.totals, self.deals_after)


@cache
def _catalogue() -> tuple[Terms, Tensor, Tensor]:
    """Every kind of deal, whether it is under house rules, and its share."""
    usual = [(LUPAUS, players, cards) for players in TABLE_SIZES for cards in LUPAUS.hand_sizes(players)]
    # A deal at a small table has more close choices, so fewer of those deals teach as much.
    weights = [min(players, 5) / len(LUPAUS.hand_sizes(players)) for _, players, _ in usual]
    house, house_weights = [], []
    for trump, hook, lead, scoring, players in product(_TRUMPS, (Hook.ON, Hook.OFF), Lead, Scoring, TABLE_SIZES):
        for cards in range(LUPAUS.most_cards(players) + 1):  # 0 stands for the forehead deal
            house.append(
                (
                    HouseRules(trump=trump, hook=hook, lead=lead, scoring=scoring, forehead=not cards),
                    players,
                    cards or 1,
                )
            )
            house_weights.append(_TRUMPS[trump] / LUPAUS.most_cards(players))
    shares = [torch.tensor(part, device=DEVICE) / sum(part) for part in (weights, house_weights)]
    kinds = [Terms.of(*row) for row in usual + house]
    terms = tree_map(lambda *parts: torch.tensor(np.concatenate(parts), device=DEVICE), *kinds)
    unusual = torch.arange(len(usual + house), device=DEVICE) >= len(usual)
    return terms, unusual, torch.cat([shares[0] * (1 - HOUSE_RULES), shares[1] * HOUSE_RULES])


def _uniform(*shape: int) -> Tensor:
    return torch.rand(shape, device=DEVICE)


def draw_tables(number: int) -> tuple[Deals, Seating]:
    catalogue, unusual, shares = _catalogue()
    rows = torch.multinomial(shares, number, replacement=True)
    terms = rows_of(catalogue, rows)
    deals = Deals.shuffled(terms, _uniform(number, len(PACK)))._replace(slots=MOST_BIDS)
    kind = _uniform(number, 1) * ~unusual[rows, None]
    host = torch.arange(SEATS, device=DEVICE) == (_uniform(number) * terms.players).long()[:, None]
    alone = kind > SELF_PLAY + MIXED
    sparring = ~host & (alone | (kind > SELF_PLAY) & (_uniform(number, SEATS) < 0.5))
    motive = _uniform(number, SEATS)
    for_series, for_margin = (~sparring & (motive < torch.where(alone, *odds)) for odds in ((0.8, 0.3), (0.95, 0.45)))
    careless = ~sparring & ~for_margin & (_uniform(number, SEATS) < 0.6)
    forgets = ((_uniform(number, len(PACK)) < 1.3 * _uniform(number, 1)) * every_card(rows).flatten()).sum(
        1, keepdim=True
    )
    heeds_bids = ~careless | (_uniform(number, SEATS) < 0.4)
    return deals, Seating(
        sparring, heeds_bids, for_margin, for_series, forgets * careless, *_standings(deals, host & alone)
    )


def _standings(deals: Deals, stronger: Tensor) -> tuple[Tensor, Tensor]:
    """The totals and the deals to come. Most deals stand where a usual series has them, the rest anywhere."""
    number, cards = len(deals.step), deals.terms.cards
    largest = (len(PACK) // deals.terms.players).clamp(max=10)
    length, draw = 2 * largest - 1, _uniform(number)
    usual = torch.where(draw < 0.35, largest - cards, largest + cards - 2).clamp(min=0).minimum(length - 1)
    before = torch.where(draw < 0.7, usual, (_uniform(number) ** 0.5 * length).long())
    scatter = torch.randn(number, SEATS, device=DEVICE) * LUCK * before[:, None] ** 0.5
    return (scatter + stronger * (before * expected_gain(deals.terms.players))[:, None]).round(), (
        length - 1 - before
    ).float()
