"""A small synthesizer. Waves are sums of harmonics below the Nyquist frequency, so nothing aliases."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Signal = NDArray[np.float64]
Timbre = Sequence[float]

SINE: Timbre = (1.0,)
PLUCK: Timbre = (1, 0.35, 0.12, 0.05)
BELL: Timbre = (1, 0.12, 0, 0.14, 0, 0, 0.03)
WARM: Timbre = (1, 0.4, 0.15)

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def hertz(note: str) -> float:
    """Of a note such as C5, F#4 or Bb3."""
    steps = _SEMITONES[note[0]] + {"#": 1, "b": -1}.get(note[1], 0) + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (steps / 12))


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def glide(seconds: float, *pitches: float) -> Signal:
    """A pitch that moves evenly, as the ear hears it, through the given frequencies."""
    return np.asarray(np.exp(np.interp(times(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches))))


def vibrato(pitch: Signal, per_second: float, depth: float) -> Signal:
    return np.asarray(pitch * (1 + depth * np.sin(2 * np.pi * per_second * np.arange(len(pitch)) / RATE)))


def tone(pitch: Signal, timbre: Timbre) -> Signal:
    phase = 2 * np.pi * (np.cumsum(pitch) - pitch[0]) / RATE
    signal = np.zeros(len(pitch))
    for harmonic, strength in enumerate(timbre, 1):
        signal += strength * np.clip((0.45 * RATE - harmonic * pitch) / 1000, 0, 1) * np.sin(harmonic * phase)
    return signal


def looped(signal: Signal, seconds: float) -> Signal:
    """Whatever sounds past the end is laid over the start, so that there is no seam."""
    length = len(times(seconds))
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def noise(seconds: float, smoothing: int) -> Signal:
    """The wider the smoothing, the duller the noise."""
    white = np.random.RandomState(smoothing).uniform(-1, 1, len(times(seconds)))
    window = np.hanning(smoothing + 2)
    return np.asarray(np.convolve(white, window / np.linalg.norm(window), "same"))


def shaped(signal: Signal, decay: float = 0, attack: float = 0.004, release: float = 0.015) -> Signal:
    """Fades in and out, so that it cannot click; `decay` is the fall over its length, in factors of e."""
    time = np.arange(len(signal)) / RATE
    fades = np.minimum(np.minimum(time / attack, (time[-1] - time) / release), 1)
    return np.asarray(signal * fades * np.exp(-decay * time / time[-1]))


def mixed(*signals: Signal) -> Signal:
    total = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([0 * times(seconds), signal])


def echoed(signal: Signal, delay: float, strength: float = 0.25) -> Signal:
    return mixed(signal, after(delay, signal * strength))


def melody(score: str, beat: float, timbre: Timbre, ring: float = 0.5) -> Signal:
    """Strikes notes written as C5, or C5:3 for three beats; r is a rest. Each rings on under those that follow."""
    notes, start = [], 0.0
    for word in score.split():
        name, _, beats = word.partition(":")
        length = float(beats or 1) * beat
        if name != "r":
            notes.append(after(start, shaped(tone(glide(length + ring, hertz(name)), timbre), 5, release=0.05)))
        start += length
    return mixed(*notes)


def bubble(pitch: float, seconds: float = 0.07) -> Signal:
    """A bubble's note rises as it dies away."""
    return shaped(tone(glide(seconds, pitch, pitch * 1.15, pitch * 1.7), SINE), 3.5)


def bubbles(seconds: float, count: int, first_pitch: float, last_pitch: float) -> Signal:
    """An uneven stream of them."""
    dice = np.random.RandomState(count)
    starts = (np.arange(count) + dice.uniform(0, 0.7, count)) * seconds / count
    pitches = np.geomspace(first_pitch, last_pitch, count) * dice.uniform(0.8, 1.25, count)
    return mixed(*(after(start, dice.uniform(0.5, 1) * bubble(pitch)) for start, pitch in zip(starts, pitches)))


def swell(seconds: float, smoothing: int) -> Signal:
    """Water that rushes and settles."""
    return np.asarray(noise(seconds, smoothing) * np.hanning(len(times(seconds))))


def save(signal: Signal, peak: float, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2").tobytes())
