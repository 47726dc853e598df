import re
from shutil import copytree
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from lupaus_gui.rules.cards import Card
from lupaus_gui.text.languages import LANGUAGES, SOURCE_LANGUAGE
from lupaus_gui.text.translator import spoken_language, use_language
from lupaus_gui.text.words import decimal, words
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
    for language in LANGUAGES:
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
        ("sv", ["spader ess", "ruter tio", "1 stick", "0 stick", "12 poäng", "−1 poäng"]),
        ("en", ["ace of spades", "ten of diamonds", "1 trick", "0 tricks", "12 points", "−1 point"]),
    ],
)
def test_cards_and_plurals(qapp, language, said):
    use_language(language)
    cards = [words.card(Card.parse(card)) for card in ("AS", "TD")]
    assert [*cards, words.tricks(1), words.tricks(0), words.points(12), words.points(-1)] == said


@pytest.mark.parametrize(
    ("system", "language", "region", "figure", "close"),
    [
        ("sv_FI", "sv", "sv_FI", "−1,5", "Stäng"),
        ("sv_SE", "sv", "sv_SE", "−1,5", "Stäng"),
        ("fi_FI", "fi", "fi_FI", "−1,5", "Sulje"),
        ("nb_NO", "en", "en_US", "−1.5", "Close"),
    ],
)
def test_the_system_chooses_the_language_the_figures_and_qts_own_words(
    qapp, monkeypatch, system, language, region, figure, close
):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(system))
    use_language(spoken := spoken_language(""))
    assert (spoken, QLocale().name(), decimal(-1.5)) == (language, region, figure)
    assert qapp.translate("QPlatformTheme", "Close") == close


@pytest.mark.parametrize(
    ("file", "mark"),
    [("lupaus.desktop", "[{}]="), ("metainfo.xml", 'xml:lang="{}"'), ("mime.xml", 'xml:lang="{}"')],
)
def test_the_desktop_files_say_as_much_in_each_language(file, mark):
    text = (translations.ROOT / "packaging" / "linux" / file).read_text(encoding="utf-8")
    counts = {text.count(mark.format(language)) for language in LANGUAGES if language != SOURCE_LANGUAGE}
    assert len(counts) == 1
    assert counts != {0}


def test_the_setup_program_has_each_text_in_each_language():
    script = (translations.ROOT / "packaging" / "windows" / "installer.nsi").read_text(encoding="utf-8")
    names = {QLocale.languageToString(QLocale(language).language()) for language in LANGUAGES}
    texts = set(re.findall(r"^LangString (\w+) \${LANG_(\w+)}", script, re.MULTILINE))
    assert set(re.findall(r"MUI_LANGUAGE (\w+)", script)) == names
    assert texts == {(text, name.upper()) for text in re.findall(r"\$\((\w+)\)", script) for name in names}
