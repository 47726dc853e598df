"""A double-clicked file opens in the window that is already running."""

import os
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from lupaus_gui.saves.home import Home
from lupaus_gui.system.windows import give_up_the_foreground

_PATIENCE_MS = 2000
_LONGEST_MESSAGE = 5_000_000
_END = b"\0\0"  # one such byte parts the paths


def _name(home: Home) -> str:
    return "lupaus-" + sha256(os.fsencode(home.folder)).hexdigest()[:16]


def _connect(home: Home) -> QLocalSocket | None:
    socket = QLocalSocket()
    socket.connectToServer(_name(home))
    return socket if socket.waitForConnected(_PATIENCE_MS) else None


def hand_over(home: Home, *paths: Path) -> bool:
    """Whether a running copy with the same home took the files."""
    socket = _connect(home)
    if socket is None:
        return False
    give_up_the_foreground()
    socket.write(b"\0".join(os.fsencode(path.absolute()) for path in paths) + _END)
    socket.waitForBytesWritten(_PATIENCE_MS)
    return socket.waitForReadyRead(_PATIENCE_MS)


class FileListener(QObject):
    received = Signal(list)

    def __init__(self, home: Home, parent: QObject) -> None:
        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)
        if _connect(home) is None:
            QLocalServer.removeServer(_name(home))  # left by a copy that was killed
            self._server.listen(_name(home))

    def _answer(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.setReadBufferSize(_LONGEST_MESSAGE)
        socket.disconnected.connect(socket.deleteLater)
        socket.readyRead.connect(lambda: self._read(socket))
        self._read(socket)

    def _read(self, socket: QLocalSocket) -> None:
        if bytes(socket.peek(_LONGEST_MESSAGE).data()).endswith(_END):
            names = bytes(socket.readAll().data()).removesuffix(_END).split(b"\0")
            socket.write(b"\n")
            socket.flush()
            self.received.emit([Path(os.fsdecode(name)) for name in names])
