"""Synthesise the table's sounds into resources/sounds/. Run as `python -m tools.make_sounds`."""

import wave

import numpy as np
from numpy.typing import NDArray

from lupaus_gui.assets import resource
from lupaus_gui.audio.mixer import RATE

Signal = NDArray[np.float64]
D4, F4, A4, D5, F_SHARP5, A5, D6 = 293.66, 349.23, 440.0, 587.33, 739.99, 880.0, 1174.66


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def envelope(t: Signal, attack: float, decay: float) -> Signal:
    return np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2 * np.exp(-np.maximum(t - attack, 0) / decay)


def rustle(pitch: float, attack: float, decay: float, seed: int) -> Signal:
    """Card on card or on felt: noise in a band of about two octaves around the pitch."""
    t = clock(attack + 7 * decay)
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(t)))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(t), 1 / RATE), 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2) / 1.2), len(t))
    return noise / noise.std() * envelope(t, attack, decay)


def ring(pitch: float, decay: float, partials: dict[float, float], attack: float = 0.002) -> Signal:
    """Something struck. The partials map a multiple of the pitch to its level, and the higher die sooner."""
    t = clock(7 * decay)
    waves = [
        level * np.sin(2 * np.pi * pitch * multiple * t) * envelope(t, attack, decay / multiple**0.7)
        for multiple, level in partials.items()
    ]
    return np.sum(waves, axis=0)


def pluck(pitch: float, decay: float) -> Signal:
    """A kantele string, whose two slightly different pitches shimmer."""
    partials = {1.0: 1.0, 2.0: 0.35, 3.0: 0.16, 4.0: 0.05, 5.0: 0.02}
    return ring(pitch, decay, partials, 0.004) + 0.4 * ring(pitch * 1.003, decay, partials, 0.004)


def arrange(peak: float, *parts: tuple[float, Signal]) -> Signal:
    """Add up the parts, each from its own start in seconds, and fade the end so that it cannot click."""
    padded = [np.pad(part, (round(start * RATE), 0)) for start, part in parts]
    total = np.zeros(max(map(len, padded)))
    for part in padded:
        total[: len(part)] += part
    fade = len(total) // 8
    total[-fade:] *= np.linspace(1, 0, fade)
    return total * peak / np.abs(total).max()


def sounds() -> dict[str, Signal]:
    thud = ring(150, 0.016, {1: 1, 1.7: 0.5})
    return {
        "deal": arrange(0.11, (0, rustle(2800, 0.018, 0.012, 1)), (0.028, 0.7 * rustle(1100, 0.002, 0.008, 2))),
        "play": arrange(
            0.24, (0, 0.25 * rustle(2600, 0.02, 0.01, 3)), (0.022, rustle(1200, 0.001, 0.011, 4)), (0.022, 1.6 * thud)
        ),
        "gather": arrange(
            0.11,
            (0, rustle(1300, 0.09, 0.04, 5)),
            (0.06, 0.6 * rustle(2400, 0.08, 0.03, 6)),
            (0.2, 0.7 * rustle(900, 0.002, 0.01, 7)),
            (0.2, thud),
        ),
        "bid": arrange(
            0.16, (0, ring(A4, 0.035, {1: 1, 2.76: 0.3, 5.4: 0.06})), (0, 0.1 * rustle(1800, 0.001, 0.003, 8))
        ),
        "made": arrange(0.18, (0, 0.8 * pluck(D5, 0.13)), (0.1, pluck(A5, 0.16))),
        "trump": arrange(
            0.28,
            (0.01, rustle(1000, 0.001, 0.013, 9)),
            (0.01, 2.6 * ring(110, 0.028, {1: 1, 1.7: 0.5})),
            (0.02, 0.6 * pluck(D4, 0.07)),
        ),
        "broken": arrange(0.15, (0, rustle(1200, 0.001, 0.011, 4)), (0.06, pluck(F4, 0.08)), (0.2, pluck(D4, 0.12))),
        "lead": arrange(0.2, *[(0.09 * step, pluck(pitch, 0.15)) for step, pitch in enumerate((D5, F_SHARP5, A5, D6))]),
        "win": arrange(
            0.26,
            *[(0.11 * step, pluck(pitch, 0.22)) for step, pitch in enumerate((A4, D5, F_SHARP5, A5))],
            *[(0.5 + 0.02 * step, 0.7 * pluck(pitch, 0.28)) for step, pitch in enumerate((D4, A4, F_SHARP5, D6))],
        ),
    }


def main() -> None:
    for name, signal in sounds().items():
        with wave.open(str(resource("sounds", f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
