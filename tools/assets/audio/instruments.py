"""Each instrument turns a pitch, and the seconds for which it is held, into a note."""

from collections.abc import Callable

import numpy as np

from .synth import Signal, after, glide, mixed, noise, shaped, times

Instrument = Callable[[float, float], Signal]
Partial = tuple[float, float, float]  # its ratio to the pitch, its strength, and its seconds to fall by a factor of e


def _struck(pitch: float, seconds: float, attack: float, *partials: Partial) -> Signal:
    time = times(seconds)
    waves = (strength * np.exp(-time / life) * np.sin(2 * np.pi * pitch * ratio * time)
             for ratio, strength, life in partials if pitch * ratio < 11000)
    return shaped(mixed(*waves), attack=attack, release=min(0.35, seconds * 0.6))


def harp(pitch: float, held: float) -> Signal:
    partials = ((n, np.sin(n * 0.75) / n**1.5, 0.75 / n**0.8) for n in range(1, 10))
    return _struck(pitch, held + 0.45, 0.004, *partials)


def thumb_piano(pitch: float, held: float) -> Signal:
    return _struck(pitch, held + 0.3, 0.003, (1, 1, 0.55), (2, 0.3, 0.3), (3, 0.14, 0.16), (5.95, 0.14, 0.035))


def marimba(pitch: float, held: float) -> Signal:
    return _struck(pitch, min(held, 0.5) + 0.3, 0.003, (1, 1, 0.2), (3.98, 0.3, 0.06), (9.9, 0.05, 0.015))


def bell(pitch: float, held: float) -> Signal:
    """The two lowest partials beat slowly, as those of glass do."""
    partials = (1, 1, 0.8), (1.003, 0.25, 1.1), (2, 0.2, 0.5), (3.01, 0.07, 0.25), (4.07, 0.11, 0.14), (6.8, 0.03, 0.05)
    return _struck(pitch, held + 0.6, 0.003, *partials)


def droplet(pitch: float, held: float) -> Signal:
    """Short enough to be played eight times a second."""
    return _struck(pitch, held + 0.16, 0.003, (1, 1, 0.07), (2, 0.2, 0.04), (4, 0.06, 0.015))


def bass(pitch: float, held: float) -> Signal:
    """Rich in its second and third harmonics, which small speakers can play."""
    return _struck(pitch, held + 0.12, 0.012, (1, 1, 1.6), (2, 0.6, 0.9), (3, 0.28, 0.5), (4, 0.1, 0.3), (5, 0.04, 0.2))


def pad(pitch: float, held: float) -> Signal:
    time = times(held + 0.7)
    waves = (level * strength * np.sin(2 * np.pi * (pitch * harmonic * detune * time + harmonic * detune * 90))
             for harmonic, strength in ((1, 1), (2, 0.3), (3, 0.1))
             for detune, level in ((0.9975, 0.35), (1, 1), (1.003, 0.35)))
    return shaped(mixed(*waves), attack=0.5, release=0.9)


def shell_flute(pitch: float, held: float) -> Signal:
    """It slides up into the note, and wavers once it is there."""
    time = times(held + 0.15)
    bend = 1 - 0.012 * np.exp(-time / 0.05) + 0.004 * np.minimum(time / 0.7, 1) * np.sin(2 * np.pi * 4.8 * time)
    phase = 2 * np.pi * pitch * np.cumsum(bend) * time[1]
    return shaped(np.sin(phase) + 0.2 * np.sin(2 * phase) + 0.09 * np.sin(3 * phase), 0.5, 0.07, 0.2)


def drum(pitch: float, held: float) -> Signal:
    seconds = min(held, 0.25) + 0.12
    skin = glide(seconds, pitch * 1.7, pitch * 1.1, pitch, pitch, pitch)
    return mixed(shaped(skin, 6), 0.15 * shaped(noise(0.05, 500), 5))


def sand(pitch: float, held: float) -> Signal:
    return shaped(noise(min(held, 0.1) + 0.03, pitch * 12, round(pitch)), 4, 0.012)


def bubble(pitch: float, held: float = 0.07) -> Signal:
    """A bubble's note rises as it dies away."""
    return shaped(glide(min(held, 0.16), pitch, pitch * 1.12, pitch * 1.5), 3.5)


def bubbles(seconds: float, count: int, first_pitch: float, last_pitch: float) -> Signal:
    """An uneven stream of them."""
    dice = np.random.RandomState(count)
    starts = (np.arange(count) + dice.uniform(0, 0.7, count)) * seconds / count
    pitches = np.geomspace(first_pitch, last_pitch, count) * dice.uniform(0.8, 1.25, count)
    return mixed(*(after(start, dice.uniform(0.5, 1) * bubble(pitch)) for start, pitch in zip(starts, pitches)))


def swell(seconds: float, centre: float) -> Signal:
    """Water that rushes and settles."""
    return np.asarray(noise(seconds, centre, round(centre)) * np.hanning(len(times(seconds))))
