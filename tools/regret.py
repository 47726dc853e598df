"""Find where the network loses points among sparring partners. Run it with `python -m tools.regret`.

At each of its choices, the likeliest moves are played out in deals that fit every move of the partners, by their exact
habits. No fair player could know more of the hidden cards.
"""

import argparse
from math import comb
from multiprocessing import Pool
from typing import NamedTuple

import lupaus_gui  # noqa: F401  (it caps the BLAS threads, which must come before NumPy loads)

# isort: split
import numpy as np
from numpy.random import Generator, default_rng
from tqdm import tqdm

from lupaus_gui.ai.arrays import Array, count_cards, per_row, softmax
from lupaus_gui.ai.bits import every_card
from lupaus_gui.ai.deals import Deals, Terms
from lupaus_gui.ai.goals import margin, margin_goal
from lupaus_gui.ai.network import shipped
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.house import LUPAUS
from tools import sparring

HANDS, WORLDS, MOVES = 2000, 400, 3  # dealt to each partner; played out; tried
STAGES = ("bid", "first trick", "middle", "last three tricks")


class Step(NamedTuple):
    deals: Deals
    move: int


def _drawn(weights: Array, number: int, rng: Generator) -> Array:
    return np.searchsorted(weights.cumsum(), (np.arange(number) + rng.random(1)) / number * weights.sum())


def _supposing(deal: Deals, hands: Array) -> Deals:
    """The deal once for each row of hands, in place of its own."""
    return deal._replace(hands=0 * deal.hands, slots=int(deal.tricks_left[0]) + 1).filled(hands)


def fitting_hands(past: list[Step], now: Deals, rng: Generator) -> Array:
    """By world and place. Each partner in turn is dealt to, and the worlds are drawn anew by each move's chance."""
    pack, hands = every_card(now.step).ravel(), np.tile(now.known_to_mover(0).hands, (HANDS, 1))
    cards, voids = pack[pack & now.unseen != 0], now.clues.void[0]
    for place in sorted(np.flatnonzero(now.seated & ~now.mover), key=lambda place: -count_cards(voids)[place]):
        length, free = int(count_cards(now.hands)[0, place]), cards & (hands.sum(1) | voids[place])[:, None] == 0
        rows = _drawn(np.array([comb(number, length) for number in free.sum(1)], float), HANDS, rng)
        hands = hands[rows]
        hands[:, place] = cards[(rng.random((HANDS, len(cards))) - free[rows]).argsort(1)[:, :length]].sum(1)
        for then, move in (step for step in reversed(past) if step.deals.turn == place):
            different, which = np.unique(hands[:, place], return_inverse=True)
            held = (different[:, None] | now.clues.played & ~then.clues.played) * then.mover
            supposed = _supposing(then, held)
            chance = per_row(softmax(sparring.move_logits(supposed)), (supposed.choices()[0] == move).argmax(1))
            hands = hands[_drawn(chance[which].astype(float) + 1e-9, HANDS, rng)]
    return hands


def gains(past: list[Step], now: Deals, moves: Array, rng: Generator) -> Array:
    """By move: its mean margin, less the first one's."""
    hands = fitting_hands(past, now, rng)[:: HANDS // WORLDS]

    def pick(deals: Deals, rows: Array) -> Array:
        picks, own = np.zeros(len(rows), int), deals.turn == now.turn
        if own.any():
            picks[own] = shipped()(deals.take(own), margin_goal(deals.take(own))).logits.argmax(1)
        if not own.all():  # a world's moves share the partners' luck
            luck = rng.gumbel(size=(WORLDS, deals.slots))[rows[~own] // len(moves)]
            picks[~own] = (sparring.move_logits(deals.take(~own)) + luck).argmax(1)
        return picks

    end = _supposing(now, hands.repeat(len(moves), 0)).after(np.tile(moves, WORLDS)).played_out(pick)
    means = margin(end.points, now.mover, end.terms.players).reshape(WORLDS, -1).mean(0)
    return means - means[0]


def _candidates(now: Deals) -> Array:
    """The network's likeliest moves, its favourite first. Of cards that play alike, one is enough."""
    ([moves], [legal]), [logits] = now.choices(), shipped()(now, margin_goal(now)).logits
    moves = moves[(-logits).argsort()[: legal.sum()]]
    repeated = np.tril(now.play_alike(moves[:, None], moves), -1).any(1)
    return moves[~repeated][:MOVES]


def regrets(job: tuple[int, int]) -> Array:
    """Of one deal, by stage: the least and the most that better choices would gain.

    Each choice is weighed twice. The least picks by one weighing and counts by the other, so luck adds nothing to it.
    The most picks and counts by both.
    """
    players, seed = job
    rng, sizes, found = default_rng(seed), LUPAUS.hand_sizes(players), np.zeros((len(STAGES), 2))
    cards, host, past = sizes[seed % len(sizes)], int(rng.random(1)[0] * players), list[Step]()
    now = Deals.shuffled(Terms.of(LUPAUS, players, cards), rng.random((1, len(PACK))))
    while left := now.tricks_left[0]:
        moves = _candidates(now) if now.turn == host else now.choices()[0][0, sparring.decide(now, rng)]
        if len(moves) > 1:
            one, other = (gains(past, now, moves, rng) for _ in range(2))
            stage = 0 if now.bidding else 1 if left == cards else 2 if left > 3 else 3
            found[stage] += (one[other.argmax()] + other[one.argmax()]) / 2, (one + other).max() / 2
        past.append(Step(now, moves[0]))
        now = now.after(moves[:1])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4, choices=range(3, 8))
    parser.add_argument("--deals", type=int, default=100, help="a few seconds each, on every core")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with Pool() as pool:
        jobs = [(args.players, args.seed + number) for number in range(args.deals)]
        found = np.array(list(tqdm(pool.imap(regrets, jobs), total=len(jobs))))
    for stage, points in zip((*STAGES, "whole deal"), (*found.swapaxes(0, 1), found.sum(1)), strict=True):
        (least, most), errors = points.mean(0), 1.96 * points.std(0) / len(points) ** 0.5
        print(f"{stage:18} from {least:+.3f} ± {errors[0]:.3f} to {most:+.3f} ± {errors[1]:.3f}")


if __name__ == "__main__":
    main()
