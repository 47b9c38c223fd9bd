"""How music is written here: C#5 lasts one step, C#5:3 lasts three, r is a rest, and | ends a bar."""

from collections.abc import Iterator
from typing import NamedTuple

from .instruments import Instrument
from .synth import Signal, after, mixed

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}

# A figure picks from a chord by these signs: the bass, its partner and its octave, then the four upper voices.
_SIGNS = "bpo1234"
_CHORDS = {
    "D": "D2 A2 D3 A3 D4 E4 F#4",
    "D/F#": "F#2 D3 F#3 A3 D4 E4 A4",
    "Em": "E2 B2 E3 G3 B3 D4 F#4",
    "E9": "E2 B2 E3 G#3 B3 D4 F#4",
    "F#m": "F#2 C#3 F#3 A3 C#4 E4 F#4",
    "F#sus": "F#2 C#3 F#3 B3 C#4 E4 F#4",
    "G": "G2 D3 G3 G3 B3 D4 F#4",
    "A": "A2 E3 A3 A3 C#4 E4 A4",
    "Asus": "A2 E3 A3 A3 D4 E4 A4",
    "Bm": "B2 F#2 B2 A3 B3 D4 F#4",
}


class Note(NamedTuple):
    name: str
    start: int
    steps: int


def hertz(name: str, shift: int = 0) -> float:
    semitones = _SEMITONES[name[0]] + name.count("#") + 12 * (int(name[-1]) - 4) + shift
    return float(440 * 2 ** (semitones / 12))


def _words(score: str) -> Iterator[tuple[str, int]]:
    for word in score.replace("|", " ").split():
        name, _, steps = word.partition(":")
        yield name, int(steps or 1)


def notes(score: str) -> Iterator[Note]:
    """Notes joined by + are struck together."""
    start = 0
    for names, steps in _words(score):
        yield from (Note(name, start, steps) for name in names.split("+") if name != "r")
        start += steps


def bar_lengths(score: str) -> list[int]:
    return [sum(steps for _, steps in _words(bar)) for bar in score.split("|")]


def figured(chords: str, *figures: str) -> str:
    """An accompaniment: a bar for each chord, with the figures taken in turn. Other names in a figure stay."""
    bars = []
    for number, chord in enumerate(chords.split()):
        tones = dict(zip(_SIGNS, _CHORDS[chord].split()))
        bars.append(" ".join("+".join(tones.get(sign, sign) for sign in signs.split("+")) + f":{steps}"
                             for signs, steps in _words(figures[number % len(figures)])))
    return " | ".join(bars)


def melody(score: str, step: float, instrument: Instrument) -> Signal:
    """Each note rings on under those that follow."""
    return mixed(*(after(note.start * step, instrument(hertz(note.name), note.steps * step)) for note in notes(score)))
