"""The critic, which sees all hands. It serves training alone, where it tells a good choice from good luck."""

from pathlib import Path

import torch

from lupaus_gui.ai.arrays import at, columns, count, joined
from lupaus_gui.ai.bits import above, downward, every_card, every_suit, lowest
from lupaus_gui.ai.deals import SEATS, Deals
from lupaus_gui.ai.features import Features, tally
from lupaus_gui.ai.network import Weights, body, layer
from tools.training.model import body_layers
from tools.training.tables import Company

KEPT = Path(__file__).with_name("critic.npz")  # the one that trained with the shipped network
_COMPANY_WIDTH, _HANDS_WIDTH = 32, 72
LAYERS = body_layers(trunk=384, blocks=2, suit=192, more_table=_COMPANY_WIDTH, more_suit=_HANDS_WIDTH)


def secrets(deals: Deals, company: Company) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """By deal, with seats from the mover: who sits there, their hands by suit, and the seat that holds each card."""
    places, seated, card = deals.clockwise, deals.seated, every_card(deals.step)
    kinds = columns(
        *[at(kind, places) & seated for kind in (company.sparring, company.heeds, company.keen, company.ambitious)]
    )
    hands = (at(deals.hands, places) * seated)[:, None] & every_suit(places)[:, None]
    live = hands.sum(2, keepdim=True)
    held = hands[..., None] & card[:, None] != 0
    whole = columns(
        count(hands) / 2,
        hands != 0,
        (hands != 0) * count(live & lowest(hands) - 1) / 4,
        count(live & downward(hands)) / 4,
    )
    by_seat = torch.cat([whole, tally(held, count(live & above(card))[:, :, None], 6)], 3)
    holder = SEATS - (held * (SEATS - torch.arange(SEATS, device=held.device))[:, None]).sum(2)
    return joined(_COMPANY_WIDTH, kinds.flatten(1)), joined(_HANDS_WIDTH, by_seat.flatten(2)), holder.to(torch.int8)


def judge(weights: Weights, seen: Features, company: torch.Tensor, hands: torch.Tensor) -> torch.Tensor:
    """By deal, in tens: the expected points of each seat, and last the mover's expected reward."""
    trunk, _ = body(weights, torch.cat([seen.table, company], 1), torch.cat([seen.suits, hands], 2))
    return layer(weights, "outlook_head", trunk).float()
