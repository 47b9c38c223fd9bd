"""Plays a written tune, and mixes it once for each number of layers."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from .instruments import Instrument
from .loudness import at_loudness, loudness
from .notation import bar_lengths, hertz, notes
from .synth import RATE, Signal, in_cavern, looped, panned

MUSIC_LOUDNESS = -22.0  # LUFS, midway between a tune's thinnest mix and its fullest


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    score: str
    level: float  # in decibels, beside the other parts
    octave: int = 0
    side: float = 0  # from -1, the left, to 1
    spread: float = 0  # how far its notes lie to either side of that, in turn
    echo: float = 0  # the strength of a repeat three steps later, from the other side


@dataclass(frozen=True)
class Tune:
    shift: int  # semitones from the written key to the one that is heard; include/pearlwake/view/tunes.hpp has it too
    step: float  # seconds
    bar: int  # steps
    bars: int
    cavern: float  # the seconds that its echo lasts
    layers: tuple[tuple[Part, ...], ...]

    @property
    def seconds(self) -> float:
        # The Fourier transform is slow on a length with large prime factors.
        return round(self.step * self.bar * self.bars * RATE / 4096) * 4096 / RATE


def _played(tune: Tune, part: Part, seed: int) -> Signal:
    if bar_lengths(part.score) != [tune.bar] * tune.bars:
        raise ValueError(f"the bars of a {part.instrument.__name__} part have {bar_lengths(part.score)} steps")
    step = tune.seconds / (tune.bar * tune.bars)
    sound_of = cache(part.instrument)
    dice = np.random.RandomState(seed)
    track = np.zeros((2, round((tune.seconds + 6) * RATE)))
    for count, note in enumerate(notes(part.score)):
        sound = sound_of(hertz(note.name, tune.shift + 12 * part.octave), note.steps * step)
        # A player leans on the start of a bar and on long notes, swells through each phrase, and is never quite exact.
        stress = 1 if note.start % tune.bar == 0 or note.steps > 1 else 0.8
        phrase = 1 - 0.12 * np.cos(2 * np.pi * note.start / (8 * tune.bar))
        start = round((note.start * step + dice.uniform(0.002, 0.012)) * RATE)
        side = part.side + part.spread * (-1) ** count
        track[:, start : start + len(sound)] += panned(sound * stress * phrase * dice.uniform(0.9, 1), side)
    loop = looped(track, tune.seconds)
    return at_loudness(loop + part.echo * np.roll(loop[::-1], round(3 * step * RATE), axis=-1), part.level - 30)


def mixes(tune: Tune) -> list[Signal]:
    """Each holds the one before it unchanged, so that a fade between two moves only the new layer."""
    result: list[Signal] = []
    for number, layer in enumerate(tune.layers):
        dry = np.asarray(sum(_played(tune, part, 10 * number + place) for place, part in enumerate(layer)))
        result.append(in_cavern(dry, tune.cavern, 0.4) + (result[-1] if result else 0))
    middle = (loudness(result[0]) + loudness(result[-1])) / 2
    return [mix * 10 ** ((MUSIC_LOUDNESS - middle) / 20) for mix in result]
