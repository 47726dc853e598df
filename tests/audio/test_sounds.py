import gc
import threading
import time
from queue import SimpleQueue

import miniaudio
import numpy as np
import pytest

from lupaus_gui.assets import resource
from lupaus_gui.audio import mixer
from lupaus_gui.audio.mixer import RATE, mix
from lupaus_gui.audio.sounds import NAMES, Sounds


@pytest.fixture
def devices(monkeypatch):
    """Every device opened, each with the blocks it was given to play."""
    opened = []

    class Recorder(mixer.Device):
        def start(self, stream):
            def tap():
                frames = yield b""
                while True:
                    self.heard.append(stream.send(frames))
                    frames = yield self.heard[-1]

            self.heard = []
            next(tapped := tap())
            super().start(tapped)
            opened.append(self)

    monkeypatch.setattr(mixer, "Device", Recorder)
    return opened


@pytest.fixture
def sounds():
    sounds = Sounds(backends=["NULL"])
    yield sounds
    sounds.close()


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_quiet_and_starts_and_ends_without_a_click(name):
    clip = miniaudio.wav_read_f32(resource("sounds", f"{name}.wav").read_bytes())
    level = np.abs(clip.samples)
    assert (clip.nchannels, clip.sample_rate) == (1, RATE)
    assert 0.05 < level.max() < 0.3
    assert max(level[0], level[-1]) < 0.001


def test_overlapping_sounds_add_up_without_overflowing():
    arrivals = SimpleQueue()
    next(stream := mix(arrivals))
    arrivals.put(np.array([0.25, 0.25, 0.25, 0.75], np.float32))
    assert np.frombuffer(stream.send(2), np.float32).tolist() == [0.25, 0.25]
    arrivals.put(np.full(3, 0.5, np.float32))
    assert np.frombuffer(stream.send(4), np.float32).tolist() == [0.75, 1, 0.5, 0]


def test_the_device_plays_a_sound_then_stops_until_the_next(qtbot, monkeypatch, devices, sounds):
    monkeypatch.setattr(mixer, "LINGER", 0.1)
    sounds.play("deal")
    qtbot.waitUntil(lambda: len(devices) == 1 and not devices[0].running)
    assert np.frombuffer(b"".join(devices[0].heard), np.float32).any()
    sounds.play("deal")
    qtbot.waitUntil(lambda: len(devices) == 2)


def test_closing_cuts_a_sound_short_and_is_final(qtbot, devices, sounds):
    sounds.play("win")
    sounds.play("play")
    qtbot.waitUntil(lambda: len(devices) == 1)
    sounds.close()
    sounds.play("win")
    assert [device.running for device in devices] == [False]


def test_muted_sounds_open_no_device(devices, sounds):
    sounds.muted = True
    sounds.play("win")
    sounds.close()
    assert devices == []


def test_a_slow_or_missing_device_neither_holds_up_the_game_nor_complains(monkeypatch, capfd, sounds):
    def missing(*args, **kwargs):
        time.sleep(0.3)
        raise miniaudio.MiniaudioError("failed to init device")

    monkeypatch.setattr(mixer, "Device", missing)
    start = time.monotonic()
    sounds.play("bid")
    assert time.monotonic() - start < 0.25
    sounds.close()
    assert capfd.readouterr().err == ""


def test_a_device_that_fails_to_open_is_closed_on_the_sound_thread(monkeypatch, sounds):
    def fail(device, *args, **kwargs):
        device.cycle = device  # as its handle is, so that only the garbage collector would free it
        raise miniaudio.MiniaudioError("failed to init device")

    closers = []
    monkeypatch.setattr(miniaudio.PlaybackDevice, "__init__", fail)
    monkeypatch.setattr(miniaudio.PlaybackDevice, "close", lambda _: closers.append(threading.current_thread().name))
    sounds.play("bid")
    sounds.close()
    gc.collect()
    assert closers[0] == "sound"


def test_an_unknown_sound_is_refused(sounds):
    with pytest.raises(ValueError, match="no sound called 'boing'"):
        sounds.play("boing")
