"""The expert: the network's choice, checked by a search in the last tricks."""

import numpy as np

from lupaus_gui.ai.bits import Array
from lupaus_gui.ai.deals import Deals, best_of
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.search import Effort, Trial, try_moves
from lupaus_gui.ai.standings import Standings, keen_mind, shares_of_the_win

EFFORT = Effort(believing=1500, playing=2000, tricks=2)
DOUBT = {2: 5.0, 3: 8.0, 4: 5.0, 5: 4.0}  # by tricks left: search when the second choice's logit is this near the first
WIN = 50.0  # in points: what winning the series is worth in its last deal


def decide(deals: Deals, standings: Standings, rng: np.random.Generator, *, search: bool) -> Array:
    """Each mover's pick among `deals.choices()`."""
    legal, mind = deals.choices()[1], keen_mind(deals, standings)
    logits = np.where(legal, shipped()(deals, mind).logits, -np.inf)
    picks = best_of(logits, legal)
    if not search or deals.bidding or deals.tricks_left not in DOUBT:
        return picks
    last_deal = standings.deals_left == 1  # only a finished deal shows who wins, and any choice may be worth it
    effort = EFFORT._replace(tricks=deals.tricks_left) if last_deal else EFFORT
    near = logits > logits.max(1, keepdims=True) - (np.inf if last_deal else DOUBT[deals.tricks_left])
    for row in np.flatnonzero(near.sum(1) > 1).tolist():
        known, choices = deals.known_to_mover(row), np.flatnonzero(legal[row]).tolist()
        points, weights = try_moves(known, mind.stakes[row], effort, rng)
        results = points @ mind.stakes[row]
        if last_deal:
            results += WIN * shares_of_the_win(standings.totals[row] + points)[..., known.turn[0]]
        picks[row] = choices[Trial(results, weights).ranked(choices.index(picks[row]))[1]]
    return picks
