import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from lupaus_gui.assets import resource
from lupaus_gui.rules.cards import ACE, JACK, PACK, Card, Suit
from lupaus_gui.saves.settings import Settings
from lupaus_gui.text.languages import LANGUAGES
from lupaus_gui.text.translator import use_language
from lupaus_gui.ui.paint.art.deck import BACKS, DeckStyle, deck_style, paint_back, paint_face
from lupaus_gui.ui.paint.art.indices import index_strokes, index_text
from lupaus_gui.ui.paint.art.portraits import PORTRAITS, paint_portrait
from lupaus_gui.ui.paint.art.suits import suit_colour, suit_path

pytestmark = pytest.mark.usefixtures("qapp")
PLAIN = DeckStyle()


def picture(paint, *args, size=(100, 140), margin=0):
    """RGBA rows of what was painted, which must leave the painter as it found it."""
    image = QImage(size[0] + 2 * margin, size[1] + 2 * margin, QImage.Format.Format_RGBA8888_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.translate(margin, margin)
        before = painter.transform(), painter.pen(), painter.brush(), painter.hasClipping()
        paint(painter, *args)
        assert (painter.transform(), painter.pen(), painter.brush(), painter.hasClipping()) == before
    return np.array(image.constBits(), int).reshape(image.height(), image.width(), 4)


def difference(a, b):
    """The share of pixels that plainly differ."""
    return (np.abs(a - b).max(axis=2) > 60).mean()


def blots(pixels):
    """The number of separate patches of ink."""
    ink = set(map(tuple, np.argwhere(pixels[..., 1] < 150).tolist()))
    count = 0
    while ink:
        count += 1
        patch = [ink.pop()]
        for y, x in patch:
            near = ink & {(y + dy, x + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)}
            ink -= near
            patch += near
    return count


@pytest.mark.parametrize(
    "style", [PLAIN, DeckStyle(True, ("11", "12", "13", "1")), DeckStyle(honours=("Kn", "D", "K", "E"))]
)
def test_the_corner_that_a_fan_shows_tells_every_card_apart(style):
    assert len({picture(paint_face, card, style)[:48, :24].tobytes() for card in PACK}) == 52


def indices(language, numbered):
    use_language(language)
    style = deck_style(Settings(finnish_indices=numbered))
    use_language("en")
    return [index_text(rank, style.honours) for rank in range(2, 15)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_index_can_be_drawn_and_fits_the_left_24_units(qapp, language):
    for text in {*indices(language, False), *indices(language, True)}:
        assert index_strokes(text).boundingRect().width() < 19, text


@pytest.mark.parametrize(
    ("language", "numbered", "highest"),
    [
        ("en", False, "10 J Q K A"),
        ("fi", False, "10 J Q K A"),
        ("sv", False, "10 Kn D K E"),
        ("sv", True, "10 11 12 13 1"),
    ],
)
def test_the_courts_have_the_letters_of_the_language_or_finnish_numbers(qapp, language, numbered, highest):
    assert indices(language, numbered)[-5:] == highest.split()


@pytest.mark.parametrize("suit", Suit)
def test_a_card_has_as_many_separate_pips_as_its_rank(suit):
    for rank in range(2, 11):
        assert blots(picture(paint_face, Card(suit, rank), PLAIN)[5:-5, 24:76]) == rank


def test_the_twelve_courts_are_different_and_double_headed():
    courts = [picture(paint_face, card, PLAIN) for card in PACK if JACK <= card.rank < ACE]
    for number, court in enumerate(courts):
        assert difference(court, court[::-1, ::-1]) < 0.01
        assert all(difference(court[8:60, 30:90], other[8:60, 30:90]) > 0.15 for other in courts[:number])


def test_four_colours_take_the_red_out_of_the_diamond_courts():
    king = Card.parse("KD")
    assert difference(picture(paint_face, king, PLAIN), picture(paint_face, king, DeckStyle(four_colours=True))) > 0.1
    assert [len({suit_colour(suit, four).name() for suit in Suit}) for four in (False, True)] == [2, 4]


@pytest.mark.parametrize("back", BACKS)
def test_a_back_does_not_show_which_way_up_it_is(back):
    pixels = picture(paint_back, DeckStyle(back=back))
    assert difference(pixels, pixels[::-1, ::-1]) < 0.01


def test_a_card_is_opaque_and_keeps_to_its_rectangle():
    cards = [picture(paint_face, card, PLAIN, margin=8) for card in PACK]
    cards += [picture(paint_back, DeckStyle(back=back), margin=8) for back in BACKS]
    for pixels in cards:
        alpha = pixels[..., 3]
        assert alpha.sum() == alpha[8:-8, 8:-8].sum()
        assert alpha[12:-12, 12:-12].min() == 255


@pytest.mark.parametrize("suit", Suit)
def test_a_suit_symbol_is_centred_in_the_unit_square(suit):
    box = suit_path(suit).boundingRect()
    assert QRectF(-0.001, -0.001, 1.002, 1.002).contains(box)
    assert box.center().x() == pytest.approx(0.5)


def test_portraits_are_round_and_each_has_its_own_background():
    distance = np.hypot(*np.mgrid[-23.5:24, -29.5:30])
    backgrounds = set()
    for number in range(PORTRAITS):
        pixels = picture(paint_portrait, QRectF(6, 6, 48, 36), number, size=(60, 48))
        assert pixels[distance < 17, 3].min() == 255
        assert pixels[distance > 19, 3].max() == 0
        backgrounds.add(QColor(*pixels[24, 13, :3].tolist()).name())
    assert len(backgrounds) == PORTRAITS


@pytest.mark.parametrize("size", [16, 32, 48, 64, 128, 256, 512])
def test_the_icon_comes_in_each_size(size):
    assert QImage(str(resource("icons", f"lupaus-{size}.png"))).size().toTuple() == (size, size)
