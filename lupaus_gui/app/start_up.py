"""Start-up: the one place where the parts are wired together."""

import signal
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from lupaus_gui import __version__, system
from lupaus_gui.assets import resource
from lupaus_gui.rules.house import PRESETS
from lupaus_gui.saves.home import Home
from lupaus_gui.saves.settings import Preferences
from lupaus_gui.system.windows import shortest_switch_interval
from lupaus_gui.ui.paint.theme import accent_palette
from lupaus_gui.ui.shell.window import Window

if system.MACOS:
    from lupaus_gui.system import macos
if TYPE_CHECKING:
    from lupaus_gui.app.services import Services

_SETTLING_MS = 500  # what the first screen does not need waits this long


def run(options: Namespace) -> int:
    app = application()
    if options.self_test:
        from lupaus_gui.app.self_test import self_test

        return self_test(options, open_first_screen)
    home = Home.usual()
    if options.files:
        from lupaus_gui.app.single_instance import hand_over

        if hand_over(home, *options.files):
            return 0
    window = Window(home, Preferences(home, app), options.language or "")
    sys.excepthook = lambda *fault: _services().report_fault(window, *fault)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # until the services start, Ctrl+C has nothing to save
    if system.MACOS:  # elsewhere it would only send every event through Python
        app.installEventFilter(macos.FileOpenEvents(window, window.open_in_front))
    open_first_screen(window, options)
    window.show()
    QTimer.singleShot(_SETTLING_MS, window, lambda: _services().start(app, window))
    return app.exec()


def application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Lupaus")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("lupaus")
    icon = QIcon()
    for side in (16, 32, 48, 128):
        icon.addFile(str(resource("icons", f"lupaus-{side}.png")), QSize(side, side))
    app.setWindowIcon(icon)
    if system.MACOS:
        macos.prepare(app)
    app.setPalette(accent_palette())
    QPixmapCache.setCacheLimit(3 * 1024)
    # Python hands over its lock after 5 ms by default, and a frame may need it several times.
    sys.setswitchinterval(shortest_switch_interval())
    return app


def open_first_screen(window: Window, options: Namespace) -> None:
    if options.files:
        window.files.open_files(options.files)
    elif options.new and not options.daily:
        # A seed alone must give the same cards everywhere, so it does not follow the last choices.
        players = options.players or (None if options.seed is None else 4)
        rules = PRESETS.get(options.rules or ("" if options.seed is None else "lupaus"))
        window.series.begin_new(players, rules, options.seed)
    if window.stack.empty:
        window.screens.start()
    if options.daily:
        window.screens.daily(options.daily, at_once=True)


def _services() -> type[Services]:
    from lupaus_gui.app.services import Services

    return Services
