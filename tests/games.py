"""Series and positions for tests to start from."""

import random

from hypothesis import strategies as st

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead, Order, Scoring, Trump, most_cards
from lupaus_gui.rules.players import OPPONENTS, Player
from lupaus_gui.rules.series import Series
from lupaus_gui.rules.table import Table
from lupaus_gui.saves.record import Record


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(hands, turned="2D", moves="", rules=LUPAUS):
    """Hands as `"AS KH / 2C 3C / …"`, with seat 0 on the dealer's left, and moves as `"1 0 0 AS"`."""
    dealt, up = tuple(map(cards, hands.split("/"))), Card.parse(turned)
    deal = Deal(Table(rules, len(dealt), len(dealt) - 1, len(dealt[0]), up, rules.trump_suit(0, up)), dealt, dealt)
    for move in moves.split():
        deal = deal.after(deal.table.turn, int(move) if move.isdigit() else Card.parse(move))
    return deal


def random_series(players=4, seed=1, rules=LUPAUS, moves=10**6):
    """A series after that many random legal moves, or at its end."""
    series, rng = Series.start(rules, players, seed), random.Random(seed)
    for _ in range(moves):
        if series.deal.table.over:
            if series.over:
                break
            series = series.dealt_on()
        series = series.after(series.deal.table.turn, rng.choice(series.deal.legal_moves()))
    return series


def played_record(players=4, **how):
    return Record((Player(""), *OPPONENTS[: players - 1]), random_series(players, **how))


def kept_record(names=("Äijä", "=1+1", "<b>x"), **how):
    return Record(tuple(map(Player, names)), random_series(len(names), **how).sheet)


@st.composite
def tables(draw):
    """Any house rules, and a number of players that they suit."""
    players = draw(st.integers(3, 7))
    rules = HouseRules(
        draw(st.sampled_from(Order)),
        draw(st.none() | st.integers(1, most_cards(players))),
        draw(st.booleans()),
        draw(st.sampled_from(Trump)),
        draw(st.sampled_from(Hook)),
        draw(st.sampled_from(Lead)),
        draw(st.booleans()),
        draw(st.sampled_from(Scoring)),
    )
    return rules, players
