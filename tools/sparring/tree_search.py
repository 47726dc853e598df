"""Information-set tree search with random play-outs, the way most Oh Hell programs play. Default rules only.

It makes its millions of moves one at a time, so it is compiled and cannot run on `Deals`.
A move is a bid or the number of a card's bit. Place 0 bids first.
"""

import numpy as np
from numba import njit

from lupaus_gui.ai.bits import WHOLE_PACK

SIMULATIONS = 10_000
EXPLORATION = 7.0  # in points: the constant of the upper confidence bound

# A position is one row of numbers. The first four of these begin a run by place.
HAND, BID, TAKEN, VOID, PLAYERS, CARDS, TRUMP, LEFT, BIDS, TURN, PLAYED, LED, BEST, WINNER = (
    0,
    8,
    16,
    24,
    *range(32, 42),
)
SUIT = 0x1FFF
_NTH = np.array([sorted(range(13), key=lambda rank: ~held >> rank & 1) for held in range(SUIT + 1)], np.int8)
_SIZE = np.bitwise_count(np.arange(SUIT + 1))
_ROOT_OF_LOG = EXPLORATION * np.sqrt(np.log(np.arange(SIMULATIONS + 2).clip(1)))
_INVERSE_ROOT = np.arange(SIMULATIONS + 2).clip(1) ** -0.5
_NODE = np.dtype([(name, np.int32) for name in ("move", "place", "child", "next", "tried", "offered", "points")])


@njit(inline="always")
def _below(rng_state, limit):
    rng_state[0] = rng_state[0] * 6364136223846793005 + 1442695040888963407
    return (rng_state[0] >> 33 & 0x7FFFFFFF) * limit >> 31


@njit(inline="always")
def _any_of(rng_state, moves):
    one = np.int64(_SIZE[moves & SUIT])
    two = one + _SIZE[moves >> 16 & SUIT]
    three = two + _SIZE[moves >> 32 & SUIT]
    number = _below(rng_state, three + _SIZE[moves >> 48])
    suit = np.int64(number >= one) + (number >= two) + (number >= three)
    skipped = (one << 8 | two << 16 | three << 24) >> 8 * suit & 255
    return 16 * suit + _NTH[moves >> 16 * suit & SUIT, number - skipped]


@njit(inline="always")
def _legal(position):
    if position[BIDS] < position[PLAYERS]:
        spare = position[CARDS] - position[BID : BID + position[BIDS]].sum()
        barred = 1 << spare if position[BIDS] == position[PLAYERS] - 1 and spare >= 0 else 0
        return (2 << position[CARDS]) - 1 - barred
    hand = position[HAND + position[TURN]]
    return hand & position[LED] or hand


@njit(inline="always")
def _make(position, move):
    place = position[TURN]
    position[TURN] = place + 1 if place + 1 < position[PLAYERS] else 0
    if position[BIDS] < position[PLAYERS]:
        position[BID + place] = move
        position[BIDS] += 1
        return
    suit = SUIT << (move & 48)
    position[HAND + place] ^= 1 << move
    position[LED] = position[LED] or suit
    position[VOID + place] |= position[LED] & ~suit
    power = (1 + move % 16) * ((suit == position[LED]) + 16 * (suit == position[TRUMP]))
    position[WINNER] = place if power > position[BEST] else position[WINNER]
    position[BEST] = max(power, position[BEST])
    position[PLAYED] += 1
    if position[PLAYED] == position[PLAYERS]:
        position[TAKEN + position[WINNER]] += 1
        position[LEFT] -= 1
        position[TURN], position[PLAYED], position[LED], position[BEST] = position[WINNER], 0, 0, 0


@njit(inline="always")
def _deal_hidden(rng_state, position, sizes, unseen):
    """Give the others new hands of those sizes. Fails if the last ones are left with only suits that they lack."""
    for offset in range(position[PLAYERS]):
        place = (rng_state[1] + offset) % position[PLAYERS]
        if place != position[TURN]:
            possible, hand = unseen & ~position[VOID + place], 0
            for _ in range(sizes[place]):
                if possible == hand:
                    return False
                hand |= 1 << _any_of(rng_state, possible ^ hand)
            position[HAND + place] = hand
            unseen ^= hand
    return True


@njit(inline="always")
def _descend(rng_state, tree, parent, spare, position):
    """The child to try next. A move that was never tried comes first, and gets the spare node."""
    fresh = legal = _legal(position)
    choice, highest, number = 0, -1.0, np.int64(tree[parent].child)
    while number:
        node = tree[number]
        if legal >> node.move & 1:
            fresh ^= 1 << node.move
            node.offered += 1
            doubt = _INVERSE_ROOT[node.tried]
            bound = (node.points * doubt + _ROOT_OF_LOG[node.offered]) * doubt
            choice, highest = number if bound > highest else choice, max(bound, highest)
        number = np.int64(node.next)
    if not fresh:
        return choice
    node = tree[spare]
    node.move, node.place, node.offered, node.next = _any_of(rng_state, fresh), position[TURN], 1, tree[parent].child
    tree[parent].child = spare
    return spare


@njit(error_model="numpy")
def _choose(rng_state, start, unseen, points):
    """The move that was tried most. The search ends as soon as no other can catch up."""
    tree, line, position = np.zeros(SIMULATIONS + 1, _NODE), np.zeros(64, np.int64), start.copy()
    sizes = np.array([start[LEFT] - ((start[TURN] - 1 - place) % start[PLAYERS] < start[PLAYED]) for place in range(8)])
    favourite, runner_up = 0, 0
    for simulation in range(1, SIMULATIONS + 1):
        for field in range(len(position)):
            position[field] = start[field]
        rng_state[1] = _below(rng_state, position[PLAYERS])
        while not _deal_hidden(rng_state, position, sizes, unseen):
            rng_state[1] += 1
        depth = node = 0
        while position[LEFT] and node != simulation:
            line[depth] = node = _descend(rng_state, tree, node, simulation, position)
            depth += 1
            _make(position, np.int64(tree[node].move))
        while position[LEFT]:
            _make(position, _any_of(rng_state, _legal(position)))
        for step in range(depth):
            passed = tree[line[step]]
            passed.tried += 1
            passed.points += points[position[BID + passed.place], position[TAKEN + passed.place]]
        if line[0] != favourite:
            runner_up = max(runner_up, min(tree[line[0]].tried, tree[favourite].tried))
            favourite = line[0] if tree[line[0]].tried > tree[favourite].tried else favourite
        if tree[favourite].tried - runner_up > SIMULATIONS - simulation:
            break
    return np.int64(tree[favourite].move)


@njit(error_model="numpy")
def play_deal(hands, turned, cards, points, slips, seed):
    """By step: the move that the search chose, and the move made, which in a share of `slips` is any legal one."""
    rng_state, position = np.array([seed, 0]), np.zeros(WINNER + 1, np.int64)
    position[HAND : HAND + len(hands)] = hands
    position[PLAYERS], position[CARDS], position[LEFT], position[TRUMP] = (
        len(hands),
        cards,
        cards,
        SUIT << (turned & 48),
    )
    moves, hidden = np.zeros((len(hands) * (cards + 1), 2), np.int8), WHOLE_PACK ^ 1 << turned
    for step in range(len(moves)):
        legal = _legal(position)
        move = chosen = _any_of(rng_state, legal)
        if legal & legal - 1:
            chosen = _choose(rng_state, position, hidden & ~position[HAND + position[TURN]], points)
            move = move if _below(rng_state, 1000) < 1000 * slips else chosen
        moves[step, 0], moves[step, 1] = chosen, move
        hidden &= ~(np.int64(step >= len(hands)) << move)
        _make(position, move)
    return moves
