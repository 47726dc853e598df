"""The table's sounds. A thread of their own loads them and opens the device, so the GUI never waits for either."""

import threading
from collections.abc import Sequence
from queue import SimpleQueue

from PySide6.QtCore import QObject

NAMES = ("deal", "play", "gather", "bid", "trump", "made", "broken", "lead", "win")


class Sounds(QObject):
    """`backends` names members of `miniaudio.Backend` to use in place of the system's own."""

    def __init__(self, parent: QObject | None = None, *, backends: Sequence[str] = ()) -> None:
        super().__init__(parent)
        self.muted = False
        self._closed = False
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._thread = threading.Thread(target=_serve, args=(self._requests, backends), name="sound", daemon=True)

    def play(self, name: str) -> None:
        """Start one of `NAMES` on top of whatever is sounding, and return at once."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}")
        if self.muted or self._closed:
            return
        if self._thread.ident is None:
            self._thread.start()
        self._requests.put(name)

    def close(self) -> None:
        """Fall silent for good and let go of the device."""
        self._closed = True
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(timeout=2)  # a hung sound server must not keep the game from quitting


def _serve(requests: SimpleQueue[str | None], backends: Sequence[str]) -> None:
    from lupaus_gui.audio.mixer import serve  # NumPy and miniaudio load on this thread

    serve(requests, backends)
