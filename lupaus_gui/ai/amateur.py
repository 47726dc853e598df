"""The three levels below the expert. Each has a way of thinking, and none throws dice."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from lupaus_gui.ai.arrays import Floats, Ints
from lupaus_gui.ai.bits import WHOLE_PACK, from_rank
from lupaus_gui.ai.blunders import keeping_the_bid, undominated
from lupaus_gui.ai.counting import SIDE_KING, counted_tricks, hopes, side_cards, thinkable_bids
from lupaus_gui.ai.deals import Deals
from lupaus_gui.ai.goals import points_goal
from lupaus_gui.ai.habits import habitual
from lupaus_gui.ai.memory import forgetting
from lupaus_gui.ai.network import shipped
from lupaus_gui.ai.rule_of_thumb import pick_card
from lupaus_gui.ai.situation import Situation
from lupaus_gui.rules.cards import ACE, JACK, KING
from lupaus_gui.rules.players import Habit, Level, Temper


class Style(NamedTuple):
    hopeful: bool  # it overrates court cards and long suits
    reads_bids: bool  # it judges its hand by the network, which hears the others' bids. Otherwise it counts its cards
    remembers: int  # the played cards of this rank and above
    plans: bool  # it counts its winners before it takes a trick
    foresight: int  # the last tricks, in which it plays by the network and not by rule of thumb


STYLES = {
    Level.BEGINNER: Style(hopeful=True, reads_bids=False, remembers=ACE + 1, plans=False, foresight=0),
    Level.CASUAL: Style(hopeful=False, reads_bids=False, remembers=JACK, plans=True, foresight=0),
    Level.SKILLED: Style(hopeful=False, reads_bids=True, remembers=8, plans=True, foresight=4),
}
OPTIMISM = {Temper.CAREFUL: -0.03, Temper.EVEN: 0.04, Temper.BOLD: 0.11}  # in tricks, times the root of its cards
MOST_EXTRA = 1.4  # in tricks: the most that temper, hopes and habit add together, since people err by one
ZERO_APPEAL = 0.8  # one who likes zero bids it on a hand that it counts at up to 0.9 tricks


def decide(deals: Deals, level: Level, temper: Temper, habit: Habit | None, rng: Generator) -> Ints:
    """Each mover's slot among `deals.choices()`."""
    slots, bidding = np.zeros(len(deals.step), int), deals.bidding
    if bidding.any():
        slots[bidding] = _bids(deals.take(bidding), STYLES[level], temper, habit)
    if not bidding.all():
        slots[~bidding] = _cards(deals.take(~bidding), STYLES[level], habit, rng)
    return slots


def _bids(deals: Deals, style: Style, temper: Temper, habit: Habit | None) -> list[int]:
    bids, legal, chosen = np.arange(deals.slots), deals.choices()[1], []
    for row, (now, appeal) in enumerate(zip(Situation.of(deals), _appeal(deals, style), strict=True)):
        # In the short pack everybody has court cards.
        extra = OPTIMISM[temper] * now.left**0.5 + style.hopeful * hopes(now) * (
            0.5 if deals.terms.left_out[row] else 1
        )
        extra += (habit is Habit.TRUSTS_KINGS) * SIDE_KING * side_cards(now, KING)
        appeal = appeal + 2 * min(extra, MOST_EXTRA) * bids + (habit is Habit.LIKES_ZERO) * ZERO_APPEAL * (bids == 0)
        thinkable = bids if deals.terms.forehead[row] else thinkable_bids(now)
        ranked = [(bid >= now.sure, bid in thinkable, appeal[bid], bid) for bid in bids[legal[row]].tolist()]
        chosen.append(max(ranked)[-1])  # the hook can bar the only thinkable bid
    return chosen


def _appeal(deals: Deals, style: Style) -> Floats:
    """By deal and bid. It falls by about the square of the bid's distance from what the hand is worth."""
    terms, bids, appeal = deals.terms, np.arange(deals.slots), np.zeros((len(deals.step), deals.slots))
    on_lead = np.where(terms.bidder_leads, deals.bids.max(1) == 0, deals.position == 0)
    judged = terms.forehead | style.reads_bids  # on a forehead there is no hand to count
    # The count is made for the whole pack. With the short one it is taken half way to the likeliest bid.
    eyed, likeliest = judged | (terms.left_out != 0), np.zeros(len(deals.step))
    if eyed.any():
        chances = shipped().forecast(deals.take(eyed))[0] * deals.choices()[1][eyed]
        likeliest[eyed] = chances.argmax(1)
        far = (abs(bids - likeliest[eyed, None]) - 1).clip(min=0)  # it is never more than a trick out
        appeal[eyed] = np.log(chances + 1e-9) - 3 * far**2
    for row, now in enumerate(Situation.of(deals)):
        if not judged[row]:
            count = counted_tricks(now, on_lead[row])
            appeal[row] = -((bids - ((count + likeliest[row]) / 2 if eyed[row] else count)) ** 2)
    # A scoring that favours some bids more than usual sways a count a little.
    prizes = (deals.scores[:, bids, bids] - deals.scores[:, 1, :1].clip(max=0)).clip(min=1)
    appeal += np.log(prizes[terms.scoring] / prizes[0]) * np.where(judged, 1, 0.3)[:, None]
    return appeal


def _cards(deals: Deals, style: Style, habit: Habit | None, rng: Generator) -> list[int]:
    believed = forgetting(deals, np.array([WHOLE_PACK & ~from_rank(style.remembers)]))
    goal, chosen = points_goal(deals), []
    foreseen, logits = deals.tricks_left <= style.foresight, np.zeros((len(deals.step), deals.slots))
    if foreseen.any():
        logits[foreseen] = shipped()(believed.take(foreseen), goal.take(foreseen)).logits
    overtricks_pay = deals.scores[deals.terms.scoring, 0, 2] >= deals.scores[deals.terms.scoring, 0, 1]
    for row, now in enumerate(Situation.of(believed)):
        known = deals.known_to_mover(row)
        cards = undominated(known, points_goal(known), now) if style.foresight else now.legal
        cards = habitual(now, keeping_the_bid(known, now, cards, rng), habit)
        if foreseen[row]:
            chosen.append(max((logits[row, now.slot(card)], now.slot(card)) for card in cards)[1])
        else:
            chosen.append(now.slot(pick_card(now, cards, plans=style.plans, overtricks_pay=overtricks_pay[row])))
    return chosen
