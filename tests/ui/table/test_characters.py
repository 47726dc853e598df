from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from lupaus_gui.play import reactions
from lupaus_gui.play.game import Game, Phase
from lupaus_gui.play.mood import Mood
from lupaus_gui.play.reactions import WORDINGS, Occasion
from lupaus_gui.rules.cards import PACK
from lupaus_gui.rules.deal import Deal
from lupaus_gui.rules.house import HouseRules, Order
from lupaus_gui.rules.players import OPPONENTS, Level
from lupaus_gui.rules.scoring import Scoring
from lupaus_gui.saves.settings import Pace
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.text.translator import use_language
from lupaus_gui.text.voices import voices
from lupaus_gui.ui.paint.art.portraits import paint_portrait
from lupaus_gui.ui.table.characters import with_reactions
from lupaus_gui.ui.table.geometry import LARGEST_TYPE
from lupaus_gui.ui.table.moment import Kind, Moment, Part
from lupaus_gui.ui.table.outcome import outcome
from tests.games import played_record, position, record_when
from tests.ui.table.laying import TOOLS, laid_out

pytestmark = pytest.mark.usefixtures("english")
FACES = [player.portrait for player in OPPONENTS]


def every_line():
    ways = product(FACES, Occasion, range(WORDINGS))
    return [voices.remark(*way) for way in ways] + [voices.victory(face) for face in FACES]


def speaking(deal):
    return not deal.last_trick and not deal.table.over and reactions.remark([deal.table], summed_up=False)


@pytest.mark.parametrize(
    ("moves", "moods"),
    [
        ("0 1 1 2S AS 3D", {1: Mood.SHOCKED, 2: Mood.SLY}),
        ("0 0 1 2S AS 3D", {2: Mood.SLY}),  # an ace that was not wanted is no loss
        ("0 0 1 2S AS 5H", {1: Mood.SOUR}),
        ("0 1 0 2S AS 5H", {1: Mood.GLAD}),
        ("0 1 0 2S AS 5H 3H 6H 2H", {2: Mood.SOUR}),
    ],
)
def test_faces_answer_the_latest_trick(moves, moods):
    deal = position("2S 2H 2C 7C / AS 3H 4C 8C / 3D 5H 6H 9C", "2D", moves)
    assert reactions.moods(deal.table, summed_up=False) == moods


def test_swapping_hidden_cards_changes_no_word_face_or_pause(sit, monkeypatch):
    pauses, rng, heard = [], Random(0), 0
    monkeypatch.setattr(Game, "_wait", lambda _, milliseconds: pauses.append(milliseconds))
    monkeypatch.setattr(Game, "_answered", lambda *_: None)

    def seen(series):
        screen.session.commit(replace(screen.session.record, game=series))
        pauses.clear()
        screen.game.pause(True)
        screen.game.pause(False)
        return screen.game.phase, screen.table.pieces, [*pauses]

    screen = sit(record := record_when(speaking), pace=Pace.NORMAL)
    for deal in record.game.deal.history()[1:]:
        held = {card for hand in deal.hands[1:] for card in hand}
        hidden = [card for card in PACK if card not in {*deal.table.plays, *deal.hands[0], deal.table.turned}]
        swap = dict(zip(sorted(held), rng.sample(hidden, len(held)), strict=True))
        dealt, hands = (
            tuple(tuple(swap.get(card, card) for card in hand) for hand in seats) for seats in (deal.dealt, deal.hands)
        )
        seen(record.game.at(0, deal))
        first = seen(record.game.at(0, deal))
        assert seen(record.game.at(0, Deal(deal.table, dealt, hands))) == first
        heard += Part(Kind.REMARK) in {replace(key, of=0) for key in first[1] if isinstance(key, Part)}
    assert heard


@pytest.mark.parametrize("players", [3, 7])
def test_nobody_says_the_same_twice_in_a_series_and_a_deal_has_two_remarks_at_most(players):
    deals, said = played_record(players).game.deals, Counter()
    for number, deal in enumerate(deals):
        earlier = [one.table for one in deals[:number]]
        heard = {reactions.remark([*earlier, state.table], summed_up=False) for state in deal.history()} - {None}
        assert len(heard) <= 1
        said.update({*heard, reactions.remark([*earlier, deal.table], summed_up=True)} - {None})
    assert set(said.values()) == {1}
    assert all(remark.seat != 0 for remark in said)


def test_a_setting_quiets_them(sit):
    screen = sit(record_when(lambda deal: deal.table.turn == 0 and speaking(deal)))
    assert screen.table.moment.remarks
    assert screen.table.moment.moods
    screen.preferences.change(quiet_opponents=True)
    assert (screen.table.moment.remarks, screen.table.moment.moods) == ({}, {})


@pytest.mark.parametrize("level", [Level.EXPERT, Level.CASUAL])
def test_an_expert_that_gave_up_its_bid_to_break_yours_says_so_at_the_summary(level):
    person, aino, eero = played_record(3, moves=0).players
    deal = position("KS 2H / 3S 3H / AS 4S", "2D", "1 0 0 KS 3S AS 4S 2H 3H")
    moment = Moment((person, aino, replace(eero, level=level)), deal, phase=Phase.SUMMARY)
    told = outcome.results(with_reactions(moment, [deal.table])).spoken
    assert told.endswith("Eero: I gave up my own bid to break yours.") == (level is Level.EXPERT)
    assert "gave up" not in str(with_reactions(replace(moment, phase=Phase.TRICK), [deal.table]).remarks)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_character_has_words_of_its_own(language):
    use_language(language)
    assert len(set(every_line())) == len(FACES) * (len(Occasion) * WORDINGS + 1)


@pytest.mark.parametrize("large", [1, LARGEST_TYPE])
@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.parametrize("language", ["fi", "sv"])
def test_the_longest_remark_finds_room_at_every_seat(language, players, large):
    use_language(language)
    record = played_record(players, rules=HouseRules(Order.DOWN, 5, scoring=Scoring.SQUARES), moves=2 * players)
    text = max(every_line()[: -len(FACES)], key=len)
    for seat in range(1, players):
        how = {"phase": Phase.TRICK, "prompt": "Aino vie tikin valtilla.", "tools": TOOLS, "remarks": {seat: text}}
        assert Part(Kind.REMARK, seat) in laid_out(record, large=large, **how)[1], seat


@pytest.mark.parametrize("face", FACES)
def test_each_mood_is_a_face_of_its_own(face):
    def picture(mood):
        image = QImage(44, 44, QImage.Format.Format_ARGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_portrait(painter, QRectF(image.rect()), face, mood)
        return bytes(image.constBits())

    assert len(set(map(picture, (None, *Mood)))) == len(Mood) + 1
