"""Finnish and English."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lupaus_gui.assets import resource


def system_language() -> str:
    """The first of the user's languages that the game speaks."""
    return next((name[:2] for name in QLocale.system().uiLanguages() if name.split("-")[0] in ("fi", "en")), "en")


def speak(language: str) -> None:
    """Switch the game's and Qt's own strings. Widgets that already exist must be built again."""
    app = QCoreApplication.instance()
    assert app
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("lupaus", str(resource("translations")))):
        translator = QTranslator(app)
        if translator.load(f"{name}_{language}", folder):
            app.installTranslator(translator)
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(f"{language}_") else QLocale(language))
