from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from lupaus_gui.play.game import Phase
from lupaus_gui.rules.cards import Suit
from lupaus_gui.rules.house import LUPAUS, HouseRules, Lead
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.saves.settings import HandOrder
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.paint import theme
from lupaus_gui.ui.paint.art.deck import DeckStyle
from lupaus_gui.ui.paint.hand_order import sorted_hand
from lupaus_gui.ui.table.commentary import commentary
from lupaus_gui.ui.table.geometry import LARGEST_TYPE, LEAST_HEIGHT, LEAST_WIDTH, Geometry
from lupaus_gui.ui.table.layout import pieces
from lupaus_gui.ui.table.moment import Action, Kind, Moment, Part
from lupaus_gui.ui.table.outcome import outcome
from lupaus_gui.ui.table.pixmaps import CardLook
from lupaus_gui.ui.table.poses import card_poses
from tests.games import cards, played_record, position, record_when
from tests.ui.reading import contrast, texts_of_piece
from tests.ui.table.laying import SIZES, TOOLS, laid_out

pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.parametrize("large", [1, 1.25, LARGEST_TYPE])
def test_nothing_overlaps_or_leaves_the_table_with_the_largest_hands(players, size, large):
    rules = HouseRules(largest_hand=LUPAUS.most_cards(players), scoring=Scoring.SQUARES, lead=Lead.HIGHEST_BIDDER)
    record = record_when(lambda deal: deal.table.turn == 0 == deal.table.dealer, players, rules)
    prompt = "Montako tikkiä lupaat ottaa? Montako tikkiä lupaat?"
    poses, laid = laid_out(record, size, large, can_bid=True, prompt=prompt, tools=TOOLS)
    assert [(a, b) for a, b in combinations(laid, 2) if laid[a].box.intersects(laid[b].box)] == []
    assert all(QRectF(0, 0, *size).contains(placed.box) for placed in laid.values())
    across = sorted(poses[card].x for card in record.game.deal.hands[0])
    assert across[1] - across[0] >= 24  # the corner index
    assert laid[Part(Kind.PLATE)].box.right() < across[0] - 48 < across[-1] + 48 < size[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [3, 7])
def test_large_type_is_larger_in_every_piece_and_nothing_is_cut(players, language):
    use_language(language)
    bidding = record_when(lambda deal: deal.table.turn == 0 and len(deal.table.bids) == 1, players)
    actions = tuple(Action(label, print) for label in ("Pelaa uudelleen", "Käy läpi", "Aloitusnäkymä"))
    for record, how in (
        (bidding, {"can_bid": True, "prompt": "Montako tikkiä?", "captions": {0: "100 %\n−10,5"}}),
        (played_record(players), {"phase": Phase.SUMMARY}),
        (played_record(players), {"phase": Phase.STANDINGS, "actions": actions}),
    ):
        usual, large = (laid_out(record, large=times, **how)[1] for times in (1, LARGEST_TYPE))
        for key, placed in large.items():
            before, texts = texts_of_piece(usual[key].piece), texts_of_piece(placed.piece)
            room = QRectF(-5, -4, placed.piece.width + 5, placed.piece.height + 4)  # with the dealer's marker
            assert [text.words for text in texts if "…" in text.words or not room.contains(text.box)] == []
            assert [(a.words, b.words) for a, b in combinations(texts, 2) if a.box.intersects(b.box)] == []
            assert not texts or texts[0].pixels >= 1.25 * before[0].pixels, key


def test_only_the_persons_hand_and_the_trump_card_lie_face_up():
    record = played_record(moves=2)
    poses, deal = laid_out(record)[0], record.game.deal
    assert {card for card, pose in poses.items() if pose.face_up} == {*deal.hands[0], deal.table.turned}


def test_in_a_forehead_deal_the_person_sees_all_cards_but_their_own():
    record = played_record(rules=HouseRules(largest_hand=1, forehead=True), moves=1)
    poses, laid = laid_out(record)
    assert [poses[hand[0]].face_up for hand in record.game.deal.hands] == [False, True, True, True]
    assert Part(Kind.HOUSE_RULES) in laid


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (HandOrder.RISING, "3D 2C AC 5H 4S"),
        (HandOrder.FALLING, "3D AC 2C 5H 4S"),
        (HandOrder.TRUMP_FIRST, "AC 2C 5H 4S 3D"),
        (HandOrder.TRUMP_LAST, "5H 4S 3D 2C AC"),
    ],
)
def test_the_hand_is_sorted_as_chosen(order, expected):
    assert tuple(sorted_hand(cards("AC 4S 5H 2C 3D"), Suit.CLUBS, order)) == cards(expected)


def test_a_card_is_painted_at_its_physical_size():
    widths = [CardLook(cards("AS")[0], DeckStyle(), density).card().width() for density in (1, 2, 3.5)]
    assert widths == [120, 240, 420]


def test_moves_and_results_are_put_into_words():
    record = played_record(moves=5)
    *_, before, now = (Moment.of(record.players, record.game.at(0, deal)) for deal in record.game.deal.history())
    assert commentary.news(None, before).startswith("Deal 1 of 19. 10 cards. Trump card: ")
    assert commentary.news(before, now).startswith(now.name(before.table.turn) + ": ")
    assert commentary.news(now, now) == ""
    over = replace(Moment.of(record.players, played_record(moves=44).game), phase=Phase.SUMMARY)
    assert f"Total {over.sheet.totals[3]}." in commentary.news(replace(over, phase=Phase.TRICK), over)


def test_the_next_puzzle_is_told_as_a_new_deal_and_not_as_a_move():
    before, now = (
        Moment((record := played_record(players, moves=moves)).players, record.game.deal)
        for players, moves in ((7, 4), (3, 5))
    )
    assert "Your hand: " in commentary.news(before, now)


def test_a_deal_is_shown_and_summed_up_without_a_series():
    players, geometry = played_record(3, moves=0).players, Geometry(LEAST_WIDTH, LEAST_HEIGHT, 3)
    playing = Moment(players, position("AS KH / 2C 3C / 4S 5H", moves="2 0 1"), can_play=True)
    poses = card_poses(playing, geometry, HandOrder.RISING)
    assert {card for card, pose in poses.items() if pose.face_up} == set(cards("AS KH 2D"))
    assert pieces(playing, geometry, poses, False)[Part(Kind.FACTS)].spoken.startswith("2 cards. Trump card: two of")
    over = Moment(players, position("AS KH / 2C 3C / 4S 5H", moves="2 0 1 AS 2C 4S KH 3C 5H"), phase=Phase.SUMMARY)
    assert [line.figures for line in outcome.results(over).lines] == [
        ("2", "2", "+12"),
        ("0", "0", "+10"),
        ("1", "0", "0"),
    ]


def test_text_on_the_table_meets_wcag_aa():
    lit_felts = [theme.felt_colour(felt).lighter(128) for felt in theme.FELTS]
    pairs = [(text, felt) for text in (theme.ON_FELT, theme.ON_FELT_SOFT) for felt in lit_felts]
    pairs += [(text, theme.PANEL) for text in (theme.ON_FELT_SOFT, theme.ACCENT, theme.MADE, theme.OVER)]
    pairs += [(theme.ON_ACCENT, theme.ACCENT), (theme.ON_ACCENT, theme.ON_FELT)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
