"""Ctrl+C, SIGTERM, a closed terminal and logging out: the series is saved without asking anything."""

import signal
import socket

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtWidgets import QApplication

from lupaus_gui.ui.shell.window import Window

_ENDINGS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def _noted(number: int, _: object) -> None:
    if number == signal.SIGINT:  # a second Ctrl+C ends even a game that hangs
        signal.signal(number, signal.SIG_DFL)


class Shutdown(QObject):
    """Python writes a signal's number to a socket, which wakes Qt's loop between two events. Nothing is polled."""

    def __init__(self, app: QApplication, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._sockets = reader, writer = socket.socketpair()
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        for ending in _ENDINGS:
            if signal.getsignal(ending) is not signal.SIG_IGN:  # as under nohup
                signal.signal(ending, _noted)
        self._notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._quit)
        app.commitDataRequest.connect(window.series.save_somewhere)

    def _quit(self) -> None:
        self._notifier.setEnabled(False)
        self._window.series.leave(ask=False)
        self._window.close()
        QApplication.exit()
