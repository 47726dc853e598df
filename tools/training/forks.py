"""Which choices are worth playing out both ways, and which move to set against the network's favourite."""

from typing import NamedTuple

import torch
from torch import Tensor

from lupaus_gui.ai.arrays import arange, per_row
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.features import POINT, sure_tricks

CLOSE, WINDOW = 0.9, 8.0  # a move's odds of being tried if it ties with the favourite, and their fall by e in logits
ANY = 0.1  # odds that all moves share, since the network may be far wrong
HOPELESS = 3.0  # in points: where the hook spoils every good bid, one below the sure tricks costs too little by itself


class ForkChoice(NamedTuple):
    """By deal."""

    slots: Tensor  # the favourite's and the rival's
    odds: Tensor  # that the two should be played out
    penalty: Tensor  # in tens, on the rival


def noise(like: Tensor) -> Tensor:
    """Added to logits, it makes the highest a fair draw by their odds."""
    return -(-torch.rand_like(like).clamp(min=1e-10).log()).clamp(min=1e-10).log()


def fork_choice(deals: Deals, logits: Tensor) -> ForkChoice:
    (moves, legal), slots = deals.choices(), arange(deals.slots, logits)
    favourite = logits.argmax(1)
    others = legal & (slots != favourite[:, None])
    alike = deals.play_alike(moves.T, per_row(moves, favourite)).T
    close = CLOSE * ((logits - logits.amax(1, keepdim=True)) / WINDOW).exp() * ~alike
    odds = (close + ANY / others.sum(1, keepdim=True)) * others
    rival = (odds.log() + noise(odds)).argmax(1)
    sure = sure_tricks(deals.hand, deals.unseen, deals.terms.trumps) * (deals.bidding & ~deals.terms.forehead)
    penalty = ((rival < sure).float() - (favourite < sure).float()) * HOPELESS * POINT
    return ForkChoice(torch.stack([favourite, rival], 1), odds.sum(1), penalty)
