import re
from shutil import copytree
from xml.etree import ElementTree

import pytest

from lupaus_gui.rules.cards import Card
from lupaus_gui.text.translator import use_language
from lupaus_gui.text.words import words
from tools import translations


def messages(folder, language):
    for context in ElementTree.parse(folder / f"lupaus_{language}.ts").iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] or [translation.text]
            yield (
                context.findtext("name"),
                message.findtext("source"),
                message.findtext("comment"),
                translation.get("type"),
                forms,
            )


def test_every_string_in_the_source_is_translated_and_compiled(qapp, tmp_path):
    folder = copytree(translations.FOLDER, tmp_path / "translations")
    translations.update(folder)
    for language in translations.LANGUAGES:
        use_language(language)
        for context, source, comment, unfinished, forms in messages(folder, language):
            assert not unfinished, f"{language}: {source}"
            for count, form in enumerate(forms, start=1):
                assert set(re.findall(r"{\w*}", form)) == set(re.findall(r"{\w*}", source)), form
                assert qapp.translate(context, source, comment, count) == form.replace("%n", str(count))


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("fi", ["pataässä", "ruutukymppi", "1 tikki", "0 tikkiä", "12 pistettä", "−1 piste"]),
        ("en", ["ace of spades", "ten of diamonds", "1 trick", "0 tricks", "12 points", "−1 point"]),
    ],
)
def test_cards_and_plurals(qapp, language, said):
    use_language(language)
    cards = [words.card(Card.parse(card)) for card in ("AS", "TD")]
    assert [*cards, words.tricks(1), words.tricks(0), words.points(12), words.points(-1)] == said
