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
TRIANGLE: Timbre = [(-1) ** (n // 2) / n**2 * (n % 2) for n in range(1, 14)]
SQUARE: Timbre = [(n % 2) / n**1.2 for n in range(1, 16)]
REED: Timbre = [float(np.sin(n * np.pi / 4)) / n**1.1 for n in range(1, 16)]
SAW: Timbre = [1 / n**1.2 for n in range(1, 20)]
CHIME: Timbre = (1, 0.3, 0, 0.2, 0, 0, 0.08)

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


def looped(pitch: Signal, timbre: Timbre) -> Signal:
    """A tone retuned to a whole number of cycles, so that its end runs into its start."""
    cycles = pitch.sum() / RATE
    return tone(pitch * round(cycles) / cycles, timbre)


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


def melody(score: str, beat: float, timbre: Timbre, decay: float = 1.2) -> Signal:
    """Plays notes written as C5, or C5:3 for three beats; r is a rest and | a bar line."""
    notes, start = [], 0.0
    for word in score.replace("|", " ").split():
        name, _, beats = word.partition(":")
        length = float(beats or 1) * beat
        if name != "r":
            pitch = vibrato(glide(length * 0.94, hertz(name)), 6, 0.006 * (length > 0.3))
            notes.append(after(start, shaped(tone(pitch, timbre), decay)))
        start += length
    return mixed(*notes)


def drums(pattern: str, beat: float) -> Signal:
    """One character a beat: k is the kick, s the snare, h the hi-hat."""
    kit = {
        "k": shaped(tone(glide(0.11, 150, 48), SINE), 2),
        "s": 0.7 * shaped(noise(0.1, 3), 4),
        "h": 0.3 * shaped(np.diff(noise(0.04, 2)), 3),
    }
    return mixed(*(after(index * beat, kit[hit]) for index, hit in enumerate(pattern) if hit in kit))


def save(signal: Signal, peak: float, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(signal / np.abs(signal).max() * peak * 32767).astype("<i2").tobytes())
