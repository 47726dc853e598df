import pytest

from lupaus_gui.rules.cards import PACK, Card, Suit
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.errors import BarredBid, BidOutOfRange, CardNotHeld, MustFollowSuit, OutOfTurn
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules, Lead
from tests.games import cards, position

HANDS = "AS 3H / KS 4D / 5C 6D"


def test_cards_go_round_from_the_dealers_left_and_the_next_is_turned():
    deal = Deal.from_pack(PACK, LUPAUS, players=3, dealer=0, cards=2)
    assert deal.hands == (cards("4C 7C"), cards("2C 5C"), cards("3C 6C"))
    assert (deal.table.turned, deal.table.trump, deal.table.turn) == (Card.parse("8C"), Suit.CLUBS, 1)


def test_four_players_with_thirteen_cards_have_no_trump():
    table = Deal.from_pack(PACK, LUPAUS, players=4, dealer=0, cards=13).table
    assert (table.turned, table.trump) == (None, None)


@pytest.mark.parametrize(("bids", "allowed"), [("0 1", (0, 2)), ("1 1", (1, 2)), ("0 0", (0, 1)), ("2 1", (0, 1, 2))])
def test_the_dealer_may_not_make_the_bids_add_up(bids, allowed):
    assert position(HANDS, moves=bids).legal_moves() == allowed


def test_the_hook_can_be_off_always_or_in_one_card_deals():
    gentle = HouseRules(hook=Hook.NOT_ON_ONE_CARD)
    assert position(HANDS, moves="0 1", rules=HouseRules(hook=Hook.OFF)).legal_moves() == (0, 1, 2)
    assert position(HANDS, moves="0 1", rules=gentle).legal_moves() == (0, 2)
    assert position("AS / KS / 5C", moves="0 1", rules=gentle).legal_moves() == (0, 1)


def test_a_bid_can_be_changed_until_the_next_player_has_bid():
    assert position(HANDS, moves="1").after(0, 2).table.bids == (2,)
    with pytest.raises(OutOfTurn):
        position(HANDS, moves="1 0").after(0, 2)


def test_the_dealer_can_change_a_bid_until_the_lead_and_still_under_the_hook():
    deal = position(HANDS, moves="1 0 0")
    assert deal.after(2, 2).table.bids == (1, 0, 2)
    with pytest.raises(BarredBid):
        deal.after(2, 1)
    with pytest.raises(OutOfTurn):
        position(HANDS, moves="1 0 0 AS").after(2, 2)


@pytest.mark.parametrize(
    ("moves", "seat", "move", "error"),
    [
        ("", 0, 3, BidOutOfRange),
        ("", 0, -1, BidOutOfRange),
        ("", 1, 0, OutOfTurn),
        ("", 0, Card.parse("AS"), OutOfTurn),
        ("1 0", 2, 1, BarredBid),
        ("1 0 0", 0, 1, OutOfTurn),
        ("1 0 0", 0, Card.parse("KS"), CardNotHeld),
        ("1 0 0 AS", 1, Card.parse("4D"), MustFollowSuit),
    ],
)
def test_each_illegal_act_has_its_own_error(moves, seat, move, error):
    with pytest.raises(error):
        position(HANDS, moves=moves).after(seat, move)


@pytest.mark.parametrize(("trick", "taker"), [("AS KS 5C", 0), ("AS KS 6D", 2), ("3H KS 5C", 0), ("3H 4D 6D", 2)])
def test_the_highest_trump_takes_the_trick_or_else_the_highest_of_the_suit_led(trick, taker):
    table = position(HANDS, moves=f"1 0 0 {trick}").table
    assert table.tricks[0].taker == table.turn == taker


def test_trump_may_be_led_and_there_is_no_duty_to_trump():
    assert set(position("AD 3H / KS 4D / 5C 6D", moves="1 0 0").legal_moves()) == set(cards("AD 3H"))
    assert set(position(HANDS, moves="1 0 0 AS KS").legal_moves()) == set(cards("5C 6D"))


@pytest.mark.parametrize(("bids", "leader"), [("0 1 2", 2), ("0 2 2", 1), ("0 0 0", 0)])
def test_the_earliest_highest_bidder_can_have_the_first_lead(bids, leader):
    assert position(HANDS, moves=bids, rules=HouseRules(lead=Lead.HIGHEST_BIDDER)).table.turn == leader


def test_on_the_forehead_a_seat_sees_every_card_but_its_own():
    view = position("AS / KS / 5C", rules=HouseRules(forehead=True)).view(1)
    assert (view.hand, view.foreheads) == ((), (Card.parse("AS"), None, Card.parse("5C")))
    assert "KS" not in repr(view)


def test_a_view_holds_no_hidden_card():
    assert position(HANDS, moves="1 0 0").view(0) == position("AS 3H / 5C 6D / KS 4D", moves="1 0 0").view(0)


def test_a_deal_and_a_view_list_the_moves_in_one_order():
    deal = position(HANDS, moves="1 0 0")
    assert deal.legal_moves() == deal.view(0).legal_moves() == cards("3H AS")
