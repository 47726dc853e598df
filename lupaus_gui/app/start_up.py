"""Start-up: the one place where the parts are wired together."""

import sys
from argparse import Namespace
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from lupaus_gui import __version__
from lupaus_gui.app import command_line
from lupaus_gui.app.shutdown import Shutdown
from lupaus_gui.app.single_instance import FileListener, hand_over
from lupaus_gui.assets import resource
from lupaus_gui.play.new_series import new_code, new_series
from lupaus_gui.rules.house import PRESETS
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.log import start_log
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.ui.paint.theme import accent_palette
from lupaus_gui.ui.shell.window import Window

_SETTLING_MS = 500  # what the first screen does not need waits this long


class _FileOpenEvents(QObject):
    """macOS opens a document by an event, and not by the command line."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            _open_in_front(self._window, [Path(event.file())])
        return isinstance(event, QFileOpenEvent)


def main() -> int:
    options = command_line.parse(sys.argv[1:])
    app = application()
    if options.self_test:
        from lupaus_gui.app.self_test import self_test

        return self_test(options, open_first_screen)
    home = Home.usual()
    if options.files and hand_over(home, *options.files):
        return 0
    window = Window(home, Preferences(home, app), options.language or "")
    sys.excepthook = lambda *fault: report_fault(window, *fault)
    Shutdown(app, window)
    if sys.platform == "darwin":  # elsewhere it would only send every event through Python
        app.installEventFilter(_FileOpenEvents(window))
    open_first_screen(window, options)
    window.show()
    QTimer.singleShot(_SETTLING_MS, window, lambda: _listen(window))
    return app.exec()


def application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Lupaus")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("lupaus")
    icon = QIcon()
    for side in (16, 32, 48, 128):
        icon.addFile(str(resource("icons", f"lupaus-{side}.png")), QSize(side, side))
    if sys.platform != "darwin":  # there it would replace the Dock's larger icon
        app.setWindowIcon(icon)
    app.setPalette(accent_palette())
    QPixmapCache.setCacheLimit(3 * 1024)
    # Python hands over its lock after 5 ms by default, and a frame may need it several times.
    sys.setswitchinterval(0.0005)
    return app


def open_first_screen(window: Window, options: Namespace) -> None:
    if options.files:
        window.files.open_files(options.files)
    elif options.new:
        settings = window.preferences.now
        # A seed alone must give the same cards everywhere, so it does not follow the last choices.
        players = options.players or (None if options.seed is None else 4)
        rules = PRESETS.get(options.rules or ("" if options.seed is None else "lupaus"))
        window.series.begin(new_series(settings, new_code(settings, players, rules, options.seed)))
    if window.stack.empty:
        window.screens.start()


def _listen(window: Window) -> None:
    start_log(window.home)
    FileListener(window.home, window).received.connect(lambda paths: _open_in_front(window, paths))


def _open_in_front(window: Window, paths: list[Path]) -> None:
    window.files.open_files(paths)
    if window.isMinimized():
        window.showNormal()
    window.raise_()
    window.activateWindow()


def report_fault(window: Window, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    start_log(window.home).critical("Unexpected error in Lupaus %s", __version__, exc_info=(kind, error, trace))
    text = QCoreApplication.translate("App", "Something went wrong: {error}.")
    text = text.format(error=f"{kind.__name__}: {error}"[:200])
    if (session := window.series.session) and session.saved:
        text += " " + QCoreApplication.translate("App", "Your series is saved.")
    window.files.tell_fault("fault", text)
