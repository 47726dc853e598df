"""Opens the sound device when there is something to play, and mixes the clips. It runs on the sound thread."""

import logging
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

import miniaudio
import numpy as np
from numpy.typing import NDArray

from lupaus_gui.assets import resource

RATE = 44100
LINGER = 1.0  # seconds that the device stays open after a sound, so that a trick does not reopen it for each card

Samples = NDArray[np.float32]
_log = logging.getLogger(__name__)


class Device(miniaudio.PlaybackDevice):  # type: ignore[misc]
    def __init__(self, backends: Sequence[str]) -> None:
        try:
            super().__init__(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=30,
                backends=[miniaudio.Backend[backend] for backend in backends],
                app_name="Lupaus",
            )
        except miniaudio.MiniaudioError:
            # Left to the garbage collector, it could close on the GUI thread. On Windows that ends the thread's COM
            # apartment, and the next file dialog hangs.
            self.close()
            raise


def mix(arrivals: SimpleQueue[Samples]) -> Generator[bytes, int]:
    """Sent a number of frames, yields that many of the sum of the clips that have arrived."""
    voices: list[Samples] = []
    frames = yield b""
    while True:
        while not arrivals.empty():
            voices.append(arrivals.get())
        block = np.zeros(frames, np.float32)
        for voice in voices:
            block[: len(voice)] += voice[:frames]
        voices = [voice[frames:] for voice in voices if len(voice) > frames]
        frames = yield block.clip(-1, 1).tobytes()


def serve(requests: SimpleQueue[str | None], backends: Sequence[str]) -> None:
    while (name := requests.get()) is not None:
        try:
            with Device(backends or _system_backends()) as device:
                arrivals: SimpleQueue[Samples] = SimpleQueue()
                stream = mix(arrivals)
                next(stream)
                device.start(stream)
                quiet = 0.0
                with suppress(Empty):
                    while name is not None:
                        arrivals.put(_clip(name))
                        quiet = max(quiet, time.monotonic() + len(_clip(name)) / RATE)
                        name = requests.get(timeout=max(0, quiet + LINGER - time.monotonic()))
                    return
        except miniaudio.MiniaudioError as error:
            # The next sound tries again: headphones may have been plugged in by then.
            _log.debug("No sound: %s", error)


def _system_backends() -> list[str]:
    # ALSA complains on stderr when it finds no card, so it is asked only where there is one.
    alsa = ["ALSA"] if any(Path("/dev/snd").glob("pcm*p")) else []
    return ["WASAPI", "COREAUDIO", "PULSEAUDIO", *alsa]


@cache
def _clip(name: str) -> Samples:
    return np.asarray(miniaudio.wav_read_f32(resource("sounds", f"{name}.wav").read_bytes()).samples, np.float32)
