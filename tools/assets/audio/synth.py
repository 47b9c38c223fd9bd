"""Signals, and the ways to shape and join them. A stereo signal has two rows, and time runs along the last axis."""

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Signal = NDArray[np.float64]


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def glide(seconds: float, *pitches: float) -> Signal:
    """A sine whose pitch moves evenly, as the ear hears it, through the given frequencies."""
    pitch = np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches)))
    return np.asarray(np.sin(2 * np.pi * (np.cumsum(pitch) - pitch[0]) / RATE))


def noise(seconds: float, centre: float, seed: int = 0) -> Signal:
    """A band about two octaves wide. Its end runs on into its start."""
    white = np.random.RandomState(seed).normal(size=len(times(seconds)))
    octaves = np.log2((np.fft.rfftfreq(len(white), 1 / RATE) + 1) / centre)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(octaves**2)), len(white))
    return np.asarray(band / (3 * band.std()))


def shaped(signal: Signal, decay: float = 0, attack: float = 0.004, release: float = 0.02) -> Signal:
    """Fades in and out, so that it cannot click; `decay` is the fall over its length, in factors of e."""
    time = np.arange(signal.shape[-1]) / RATE
    fades = np.minimum(np.minimum(time / attack, (time[-1] - time) / release), 1)
    return np.asarray(signal * np.sin(fades * np.pi / 2) ** 2 * np.exp(-decay * time / time[-1]))


def _padded(signal: Signal, before: int, behind: int) -> Signal:
    return np.pad(signal, [(0, 0)] * (signal.ndim - 1) + [(before, behind)])


def mixed(*signals: Signal) -> Signal:
    length = max(signal.shape[-1] for signal in signals)
    return np.asarray(sum(_padded(signal, 0, length - signal.shape[-1]) for signal in signals))


def after(seconds: float, signal: Signal) -> Signal:
    return _padded(signal, round(seconds * RATE), 0)


def echoed(signal: Signal, delay: float, strength: float = 0.25) -> Signal:
    return mixed(signal, after(delay, signal * strength))


def looped(signal: Signal, seconds: float) -> Signal:
    """Whatever sounds past the end is laid over the start, so that there is no seam."""
    length = round(seconds * RATE)
    turns = _padded(signal, 0, -signal.shape[-1] % length)
    return np.asarray(turns.reshape(*signal.shape[:-1], -1, length).sum(axis=-2))


def panned(signal: Signal, side: float) -> Signal:
    """From -1, the left, to 1."""
    angle = (side + 1) * np.pi / 4
    return np.stack([signal * np.cos(angle), signal * np.sin(angle)])


def in_cavern(stereo: Signal, seconds: float, strength: float) -> Signal:
    """With an echo that takes `seconds` to die, high notes first. It wraps round the end, as a loop needs."""
    time = times(seconds)

    def answer(side: int) -> Signal:
        bands = ((450, 1.0, 1.0), (1300, 0.7, 0.8), (3600, 0.3, 0.45))
        tail = mixed(*(level * noise(seconds, centre, centre + side) * np.exp(-7 * time / (seconds * life))
                       for centre, level, life in bands))
        return after(0.02, shaped(tail, attack=0.03))

    length = stereo.shape[-1]
    response = np.fft.rfft(np.stack([answer(0), answer(1)]), length)
    pitches = np.fft.rfftfreq(length, 1 / RATE)
    response /= np.sqrt(np.mean(np.abs(response[:, (pitches > 300) & (pitches < 1200)]) ** 2))
    return np.asarray(stereo + strength * np.fft.irfft(np.fft.rfft(stereo.mean(axis=0)) * response, length))
