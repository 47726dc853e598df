"""The languages that the game speaks. It loads no Qt, so the command line and the installers read it too."""

from typing import NamedTuple


class Language(NamedTuple):
    """In its own words, so that somebody who reads no other finds it in the menu."""

    name: str
    menu_title: str


LANGUAGES = {
    "fi": Language("Suomi", "K&ieli"),
    "sv": Language("Svenska", "&Språk"),
    "en": Language("English", "&Language"),
}
SOURCE_LANGUAGE = "en"
