"""Series and positions for tests to start from."""

from contextlib import closing

from hypothesis import strategies as st

from lupaus_gui.rules.cards import Card
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import LUPAUS, HouseRules, Lead, Order, Trump
from lupaus_gui.rules.players import Player
from lupaus_gui.rules.scoring import BOUNDS, NAMED_POINTS, Points
from lupaus_gui.rules.table import Table
from lupaus_gui.saves.library import SaveFile
from lupaus_gui.saves.record import Record
from tools.stress.records import played_record as played_record
from tools.stress.records import random_series
from tools.stress.records import record_when as record_when


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(hands, turned="2D", moves="", rules=LUPAUS):
    """Hands as `"AS KH / 2C 3C / …"`, with seat 0 on the dealer's left, and moves as `"1 0 0 AS"`."""
    dealt, up = tuple(map(cards, hands.split("/"))), Card.parse(turned)
    deal = Deal(Table(rules, len(dealt), len(dealt) - 1, len(dealt[0]), up, rules.trump_suit(0, up)), dealt, dealt)
    for move in moves.split():
        deal = deal.after(deal.table.turn, int(move) if move.isdigit() else Card.parse(move))
    return deal


def kept_record(names=("Äijä", "=1+1", "<b>x"), **how):
    return Record(tuple(map(Player, names)), random_series(len(names), **how).sheet)


def saved(home, record):
    """The path of the record, once it is in the library."""
    with closing(SaveFile(home)) as file:
        file.write(record)
        return file.path


@st.composite
def tables(draw):
    """Any house rules, and a number of players that they suit."""
    players = draw(st.integers(3, 7))
    pack = HouseRules(short_pack=players < 7 and draw(st.booleans()))
    rules = HouseRules(
        draw(st.sampled_from(Order)),
        draw(st.none() | st.integers(1, pack.most_cards(players))),
        draw(st.booleans()),
        draw(st.sampled_from(Trump)),
        lead=draw(st.sampled_from(Lead)),
        forehead=draw(st.booleans()),
        largest_per_player=draw(st.booleans()),
        short_pack=pack.short_pack,
        must_trump=draw(st.booleans()),
        rotation="".join(draw(st.permutations("HDCS-") | st.permutations("HDCS"))),
    )
    numbers = {name: st.sampled_from(bounds) for name, bounds in BOUNDS.items()}
    own = st.builds(Points, **numbers, squared=st.booleans()).filter(lambda points: points.pointless_bid is None)
    rules = rules.hooked_from(draw(st.sampled_from([1, None, 2, 3, 5, 17])))
    rules = rules.scored(draw(st.sampled_from(list(NAMED_POINTS.values())) | own))
    return rules, players
