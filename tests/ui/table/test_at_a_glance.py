"""What a glance at the table tells, at every size."""

from dataclasses import replace
from itertools import combinations
from math import hypot

import pytest
from PySide6.QtCore import QRectF

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import best_card
from lupaus_gui.rules.house import LUPAUS, Hook, HouseRules
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.table.geometry import LARGEST_TYPE
from lupaus_gui.ui.table.moment import Action, Kind, Moment, Part
from lupaus_gui.ui.table.poses import IN_HAND
from lupaus_gui.ui.table.targets import find_targets
from tests.games import played_record, position, record_when
from tests.ui.reading import texts_of_piece
from tests.ui.table.laying import SIZES, TOOLS, laid_out

pytestmark = pytest.mark.usefixtures("english")
HINT = "Vihje: ruutukymppi. Tikkisi ovat koossa, älä ota enempää. "
HINT += "Et pääse alta: kaikki korttisi menevät pöydässä olevien yli."
LONG_NAMES = [f"Maria-Kristiina Hämäläinen {end}" for end in ("Anna", "Hanna", "Sanna", "Johanna", "1", "2")]


def gap(one, other):
    across = max(0, one.left() - other.right(), other.left() - one.right())
    return hypot(across, max(0, one.top() - other.bottom(), other.top() - one.bottom()))


def covered(poses, laid, size):
    """Pairs that overlap, other than a card and its own marks, and whatever leaves the table."""
    boxes = {key: placed.box for key, placed in laid.items()}
    boxes |= {card: pose.box for card, pose in poses.items() if pose.visible and 300 <= pose.z < IN_HAND}
    marks = {Part(Kind.LEAD), Part(Kind.CROWN)}
    pairs = [(a, b) for a, b in combinations(boxes, 2) if boxes[a].intersects(boxes[b])]
    clashes = [(a, b) for a, b in pairs if not (a in marks and boxes[b].contains(boxes[a].center()))]
    return clashes + [key for key, box in boxes.items() if not QRectF(0, 0, *size).contains(box)]


@pytest.mark.parametrize("large", [1, LARGEST_TYPE])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(3, 8))
def test_each_card_lies_before_its_owner_with_its_marks_and_nothing_is_covered(players, size, large):
    rules = HouseRules(largest_hand=LUPAUS.most_cards(players), scoring=Scoring.SQUARES)
    record = played_record(players, rules=rules, moves=players * (LUPAUS.most_cards(players) + 1))
    for deal in record.game.deal.history()[players + 1 :]:
        table = deal.table
        if table.trick and table.turn:
            continue
        how = {"can_play": True, "prompt": HINT} if table.trick else {"phase": Phase.TRICK, "prompt": "Aino vie tikin."}
        poses, laid = laid_out(replace(record, game=record.game.at(0, deal)), size, large, tools=TOOLS, **how)
        leader, cards = (table.leader, table.trick) if table.trick else table.tricks[-1][:2]
        assert covered(poses, laid, size) == []
        for turn, card in enumerate(cards):
            if owner := (leader + turn) % players:
                gaps = [gap(poses[card].box, laid[Part(Kind.PLATE, seat)].box) for seat in range(players)]
                assert [seat for seat, other in enumerate(gaps) if other < 1.5 * gaps[owner]] == [owner]
        lead, crown, best = laid[Part(Kind.LEAD)], laid[Part(Kind.CROWN)], best_card(cards, table.trump)
        assert (poses[cards[0]].box.contains(lead.box.center()), lead.piece.suit) == (True, cards[0].suit)
        assert poses[best].box.contains(crown.box.center())
        assert [card for card in cards if poses[card].ringed] == [best]


@pytest.mark.parametrize("large", [1, LARGEST_TYPE])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(3, 8))
def test_a_button_beside_the_prompt_and_the_fullest_results_cover_nothing(players, size, large):
    actions, quotes = (Action("Pelaa loput", print),), dict.fromkeys((1, 2), "Uhrasin oman tarjoukseni. " * 2)
    last = record_when(lambda deal: deal.table.turn == 0 and len(deal.table.trick) == players - 1, players)
    for record, how in (
        (last, {"can_play": True, "prompt": "Et saa enää yhtään tikkiä.", "tools": TOOLS}),
        (played_record(players), {"phase": Phase.SUMMARY, "remarks": quotes, "tools": TOOLS}),
        (played_record(players), {"phase": Phase.STANDINGS, "remarks": {1: quotes[1]}}),
    ):
        clashes = covered(*laid_out(record, size, large, actions=actions, **how), size)
        assert [pair for pair in clashes if pair != (Part(Kind.RESULTS), actions[0])] == []


def test_a_screen_reader_is_told_the_lead_the_winning_card_and_the_trumps():
    record = played_record(3, moves=0)
    deal = position("AS 4D / 3D 3C / 4S 5H", "2D", "1 0 0 AS 3D")
    moment, (poses, laid) = Moment(record.players, deal), laid_out(record, deal=deal)
    targets = find_targets(moment, poses, laid)
    played = [targets[Part(Kind.PLAYED_CARD, seat)].spoken for seat in (0, 1)]
    assert played == ["You: ace of spades, led", "Aino: three of diamonds, winning"]
    assert targets[deal.hands[0][0]].note == "trump"


def test_the_trumps_that_lie_face_up_are_marked_and_no_others():
    record = record_when(lambda deal: any(card.suit == deal.table.trump for card in deal.hands[0]))
    deal, poses = record.game.deal, laid_out(record)[0]
    trumps = {card for card in (*deal.hands[0], deal.table.turned) if card.suit == deal.table.trump}
    assert {card for card, pose in poses.items() if pose.trump} == trumps


@pytest.mark.parametrize(
    ("bids", "said"),
    [("2 1", None), ("2 1 1", "Overbid by 2"), ("0 1 0", "Underbid by 1"), ("1 1 0", "The bids add up")],
)
def test_the_table_says_whether_the_deal_is_overbid_once_all_have_bid(bids, said):
    deal = position("AS 4D / 3D 3C / 4S 5H", "2D", bids, HouseRules(hook=Hook.OFF))
    balance = laid_out(played_record(3, moves=0), deal=deal)[1].get(Part(Kind.BALANCE))
    assert (balance and balance.spoken) == said


@pytest.mark.parametrize("large", [1, LARGEST_TYPE])
@pytest.mark.parametrize("language", LANGUAGES)
def test_long_names_share_a_size_and_still_differ(language, large):
    use_language(language)
    record = played_record(7)
    named = [replace(player, name=name) for player, name in zip(record.players, ["Jo", *LONG_NAMES], strict=True)]
    record = replace(record, players=tuple(named))
    plates = laid_out(record, large=large)[1]
    lists = [[texts_of_piece(plates[Part(Kind.PLATE, seat)].piece)[0] for seat in range(7)]]
    for phase in (Phase.SUMMARY, Phase.STANDINGS):
        texts = texts_of_piece(laid_out(record, large=large, phase=phase)[1][Part(Kind.RESULTS)].piece)
        lists.append([text for text in texts if text.box.left() == 88])
    for names in lists:
        assert (len({name.words for name in names}), len({name.pixels for name in names})) == (7, 1)


def test_the_dealers_bid_is_spoken_too_until_the_first_lead():
    record = played_record(3, moves=0)
    before, after = (laid_out(record, deal=position("AS / 3D / 4S", "2D", moves))[1] for moves in ("1 1 0", "1 1 0 AS"))
    assert (before[Part(Kind.SPOKEN_BID, 2)].piece.text, Part(Kind.SPOKEN_BID, 2) in after) == ("0", False)
