"""How long each thing stays on the table, and so how long a series takes."""

from lupaus_gui.rules.house import HouseRules
from lupaus_gui.saves.settings import Pace

SLOWNESS = {Pace.SLOW: 1.6, Pace.NORMAL: 1.0, Pace.FAST: 0.55, Pace.INSTANT: 0.0}
# Milliseconds at the normal pace
DEALING, DRAW, BID, CHANGE_BID, CARD, LEAD, TRICK = 1100, 2400, 750, 2000, 520, 750, 1150
# What a person is supposed to take, at any pace: for a bid and a deal's summary together, and for a card
_OWN_DEAL, _OWN_CARD = 10_000, 3500


def minutes(rules: HouseRules, players: int, pace: Pace) -> int:
    """An estimate for a whole series."""
    sizes, rivals, slowness = rules.hand_sizes(players), players - 1, SLOWNESS[pace]
    deal = _OWN_DEAL + slowness * (DEALING + CHANGE_BID + BID * (rivals - 1))
    trick = _OWN_CARD + slowness * (LEAD + CARD * (rivals - 1) + TRICK)
    return max(1, round((len(sizes) * deal + sum(sizes) * trick) / 60_000))
