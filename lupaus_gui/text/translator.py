"""Switching the language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lupaus_gui.assets import resource
from lupaus_gui.text.languages import LANGUAGES, SOURCE_LANGUAGE

_installed: list[QTranslator] = []

QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel")  # the game's own translation then replaces Qt's stiff Finnish


def spoken_language(*wishes: str) -> str:
    """The first that the game speaks of those wished for, and then of the system's."""
    system = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in (*wishes, *system) if code in LANGUAGES), SOURCE_LANGUAGE)


def use_language(language: str) -> None:
    """Switch the game's and Qt's own strings. Widgets that already exist must be built again."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("lupaus", str(resource("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(f"{language}_") else QLocale(language))
