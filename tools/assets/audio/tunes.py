"""The five tunes.

All are written with two sharps, each in its own mode, and then shifted. The effects use only D, E, F#, A and B, which
suit all of those modes, and the game shifts them by as much as the tune.
"""

from .arranging import Part, Tune
from .instruments import bass, bell, bubble, drum, harp, marimba, pad, sand, shell_flute, thumb_piano
from .notation import figured


def _joined(*phrases: str) -> str:
    return " | ".join(phrases)


def _rests(bars: int, steps: int) -> str:
    return _joined(*[f"r:{steps}"] * bars)


def title() -> Tune:
    """A slow waltz in D major: a question, its answer, a climb towards the light, and the answer again."""
    opening = "F#5:3 A5 E5:2 | D5:2 B4 D5 F#5:2 | E5:3 F#5 B5:2"
    question = _joined(opening, "A5:4 r E5 | F#5:2 B5 A5 D6:2 | A5:3 F#5 E5 D5 | G5:2 F#5 D5 B4:2 | E5:6")
    answer = _joined(opening, "C#6:4 r A5 | B5:2 D6 B5 F#5:2 | G5:3 B4 D5 F#5 | E5:3 A4 E5:2 | D5:6")
    climb = """r:2 B5 C#6 D6 F#6 | E6:3 D6 B5:2 | r:2 A5 B5 D6 E6 | C#6:3 B5 E5:2 |
               r:2 F#5 A5 B5 D6 | B5:3 G#5 E5:2 | F#5:2 G5 B5 D6:2 | E6:2 D6:2 A5:2"""
    below = "A4:6 | B4:4 A4:2 | F#4:4 D4:2 | E4:2 F#4:2 A4:2 | D5:6 | B4:4 G4:2 | A4:4 G4:2 | F#4:6"
    chords = "D G Bm F#m G D/F# Em Asus  D G Bm F#m G Em Asus D  Bm G D A Bm E9 G Asus  D G Bm F#m G Em Asus D"
    parts = (
        Part(bell, _joined(question, answer, _rests(8, 6), answer), 0, side=0.15, echo=0.18),
        Part(shell_flute, _joined(_rests(16, 6), climb, _rests(8, 6)), 0, octave=-1, side=-0.1),
        Part(thumb_piano, _joined(_rests(16, 6), climb, _rests(8, 6)), -7, side=0.4, echo=0.3),
        Part(shell_flute, _joined(_rests(8, 6), below, _rests(8, 6), below), -7, side=-0.4),
        Part(harp, figured(chords, "o 1 2 4 3 2", "o 1 3 2 4:2"), -4, side=-0.1, spread=0.4),
        Part(bass, figured(chords, "b:6", "b:4 p:2"), -3),
        Part(pad, figured(chords, "1+2+4:6"), -10, spread=0.7),
        Part(bubble, figured(chords, "r:6", "r:6", "r:6", "r:3 2 3 4"), -18, octave=1, spread=0.8, echo=0.4),
    )
    return Tune(shift=0, step=0.31, bar=6, bars=32, cavern=2.8, layers=(parts,))


def shallows() -> Tune:
    """Bright and off the beat, in E major: a verse twice, then a wide refrain."""
    opening = "A4 D5:2 F#5:2 E5 A5:2 | G5:3 E5:3 B4:2 | r B4 D5 G5:2 F#5 D5:2"
    lead = _joined(
        opening,
        "E5:3 F#5:3 r:2 | B4 D5:2 F#5:2 E5 B5:2 | A5:3 F#5:3 D5:2 | r E5 G5 B5:2 A5 F#5 D5 | E5:6 r:2",
        opening,
        "E5:3 A5:3 r:2 | B5 A5:2 F#5:2 A5 D6:2 | B5:3 G5:3 D5:2 | r E5 A5 E5:2 D5 B4 E5 | D5:6 r:2",
        "B5:5 A5 B5 D6 | C#6:3 A5:3 E5:2 | A5:5 F#5 A5 C#6 | B5:3 F#5:3 D5:2",
        "G5:3 F#5 E5:2 B4:2 | A5:3 F#5 E5:2 C#5:2 | D5 G5:2 B5:2 A5 D6:2 | E6:3 A5:3 r:2",
    )
    bells = """F#5:8 | r:4 G5:2 B5:2 | D6:8 | r:4 A5 B5 D6 E6 | F#6:8 | r:4 D6:2 B5:2 | G5:8 | r:3 A5 D6 E6 A5:2 |
               F#6:8 | r:4 E6:2 D6:2 | B5:8 | r:4 F#6 E6 D6 A5 | D6:8 | r:4 B5:2 G5:2 | A5:8 | r:3 F#5 A5 D6 E6:2 |
               r:2 D6 F#6 D6:4 | E6:8 | r:2 C#6 E6 C#6:4 | D6:8 | B5:4 D6:4 | C#6:4 E6:4 | F#6:8 | r:4 E6 D6 B5 A5"""
    chords = "D Em G D Bm G Em Asus  D Em G D Bm G Asus D  G A F#m Bm Em F#m G Asus"
    first = (
        Part(thumb_piano, lead, 0, octave=-1, side=0.1, echo=0.15),
        Part(bass, figured(chords, "b:3 p:3 o:2", "b:3 b:3 p:2"), -2),
        Part(pad, figured(chords, "1+2+4:8"), -9, spread=0.7),
    )
    second = (
        Part(harp, figured(chords, "r 1+3 r 2+4:2 1+3 r 2+4", "r 1+3 r 2+4:2 3 2 1"), -5, side=-0.3, spread=0.3),
        Part(drum, figured(chords, "D2:3 D2:3 A2:2"), -9),
        Part(bubble, figured(chords, "r:2 3 r:3 4 r", "r:2 3 r:3 2 4"), -14, octave=1, spread=0.7),
    )
    third = (
        Part(bell, bells, -3, side=0.35, echo=0.25),
        Part(shell_flute, lead, -6, side=-0.2),
        Part(sand, figured(chords, "A4 D5 A4 D5 A4 D5 B4 D5"), -17, spread=0.5),
    )
    return Tune(shift=2, step=0.275, bar=8, bars=24, cavern=2.0, layers=(first, second, third))


def kelp() -> Tune:
    """It sways in seven, in D Dorian: a verse twice, three reaches upwards, and four bars of drifting."""
    opening = "B4:2 E5:2 F#5 G5 F#5 | E5:4 C#5:3 | B4:2 E5:2 G5 B5 G5"
    lead = _joined(
        opening,
        "A5:7 | B5:2 F#5:2 G5 D5 B4 | A4:2 F#5:2 E5:3 | D5:2 B4:2 A4 B4 D5 | F#5:4 r:3",
        opening,
        "C#6:4 A5:3 | B5:2 D6:2 B5 A5 G5 | F#5:4 D5:3 | E5:2 C#5:2 A4 C#5 F#5 | E5:4 r:3",
        "r:2 D5 G5 B5:3 | A5:2 E5:5 | r:2 F#5 B5 D6:3 | C#6:2 A5:5",
        "r:2 B5 D6 F#6:3 | E6:2 C#6:2 B5 A5 E5 | F#5:2 A5:2 E5:3 | F#5:7",
        "E5:7 | r:4 C#5 B4 A4 | B4:7 | r:7",
    )
    flute = """G5:7 | A5:4 E5:3 | G5:4 D5:3 | C#5:2 E5:2 F#5 E5 C#5 | D5:7 | F#5:4 A5:3 | B5:7 | r:2 A5:2 F#5 E5 D5 |
               G5:7 | A5:4 E5:3 | G5:4 D5:3 | E5:7 | G5:4 B5:3 | A5:4 F#5:3 | A5:7 | r:2 G5:2 F#5 E5 D5 |
               B4:7 | r:2 C#5 E5 A5:3 | F#5:7 | r:2 F#5 A5 D6:3 | B5:7 | A5:7 | C#6:4 A5:3 | B5:7 |
               r:2 B5:2 A5 G5 F#5 | E5:7 | r:2 G5:2 F#5 E5 D5 | F#5:7"""
    chords = "Em A Em A G D Bm Bm  Em A Em A G Bm A Em  G A Bm D G A F#m Bm  Em A Em Bm"
    first = (
        Part(harp, lead, 0, octave=-1, side=-0.1, echo=0.15),
        Part(bass, figured(chords, "b:4 p:3", "b:4 o:2 p"), -2),
        Part(pad, figured(chords, "1+2+3:7"), -9, spread=0.7),
    )
    second = (
        Part(marimba, figured(chords, "1 3 2 4 1 3 4", "1 3 2 4 3 2 1"), -5, side=0.2, spread=0.45),
        Part(drum, figured(chords, "E2:2 B2:2 E2:3", "E2:2 B2:2 E2:2 B2"), -9),
    )
    third = (
        Part(shell_flute, flute, -3, side=0.3, echo=0.2),
        Part(bell, lead, -7, side=-0.4),
        Part(sand, figured(chords, "r B4 r B4 r E5 B4"), -17, spread=0.5),
    )
    return Tune(shift=-2, step=0.27, bar=7, bars=28, cavern=2.4, layers=(first, second, third))


def trench() -> Tune:
    """Far-off bells in G minor: a call that sinks, and the same call reaching higher over a falling bass."""
    lead = """r:2 F#5:2 C#6:3 B5 | F#5:6 r:2 | r:2 D5:2 A5:3 F#5 | G5:3 F#5 B4:4 |
              r:2 B4 D5 F#5:2 A5:2 | E5:3 F#5 A4:4 | G4:2 B4:2 F#5:3 E5 | C#5:6 r:2 |
              r:2 F#5:2 D6:3 C#6 | E6:4 A5:4 | r:2 B5 D6 F#6:3 D6 | E6:3 D6 A5:4 |
              G5:2 B5:2 F#5:3 E5 | D5:3 B4 F#5:4 | E5:3 C#5 A4:2 C#5:2 | B4:4 r:4"""
    song = """D5:8 | r:2 B4:2 D5:2 E5:2 | F#5:8 | E5:4 G5:4 |
              D5:8 | r:2 D5:2 F#5:2 E5:2 | B4:8 | r:2 F#5:2 E5:2 C#5:2 |
              D5:4 F#5:4 | r:2 E5:2 C#5:2 E5:2 | D5:8 | r:2 A5:2 F#5:2 D5:2 |
              E5:4 B4:4 | G5:4 D5:4 | C#5:4 E5:4 | F#5:8"""
    chords = "Bm G Bm Em G D Em F#sus  Bm A G D/F# Em G F#m F#sus"
    first = (
        Part(bell, lead, 0, octave=-1, side=0.1, echo=0.3),
        Part(bass, figured(chords, "b:5 b:3"), -2),
        Part(pad, figured(chords, "o+2+3:8"), -6, spread=0.7),
    )
    second = (
        Part(harp, figured(chords, "1 2 4 2 3 2 4 3", "1 2 4 3 4 2 3 2"), -5, side=-0.2, spread=0.45),
        Part(drum, figured(chords, "B2 F#2:3 B2 F#2:3"), -9),
    )
    third = (
        Part(shell_flute, song, -3, side=-0.3, echo=0.2),
        Part(thumb_piano, figured(chords, "r:5 4 3 2", "r 2 4 r:3 3 r"), -8, octave=2, spread=0.6, echo=0.4),
    )
    return Tune(shift=-4, step=0.44, bar=8, bars=16, cavern=4.2, layers=(first, second, third))


def boss() -> Tune:
    """The Trench's G, darkened to Phrygian, with twos against threes: a chase twice, then the lure's long notes."""
    opening = "F#5:3 C#5:2 F#5 A5:2 G5:2 E5:2 | F#5:6 r:3 C#5 D5 E5 | G5:3 D5:2 G5 B5:2 A5:2 G5:2 | C#6:6 A5:3 r:3"
    lead = _joined(
        opening,
        "D6:3 B5:2 F#5 A5:2 B5:2 D6:2 | B5:3 G5:2 D5 F#5:2 G5:2 B5:2 | A5:2 G5 E5:3 B4:2 E5:2 G5:2 | F#5:9 r:3",
        opening,
        "D6:3 A5:2 D6 F#6:2 E6:2 D6:2 | E6:3 B5:2 G5 B5:2 A5:2 G5:2 | D5:2 G5 B5:3 A5:2 G5:2 E5:2 | F#5:9 r:3",
        "A5:6 F#5:3 D6:3 | C#6:9 E5:3 | F#5:6 D5:3 B5:3 | A5:3 G5:9",
        "A5:6 D6:3 F#6:3 | E6:6 B5:3 G5:3 | B5:2 A5:2 G5:2 D5:2 G5:2 A5:2 | B5:3 D6:3 r:3 B4 D5 E5",
    )
    toll = "C#6:12 | r:3 A5:3 C#6:3 E6:3 | D6:12 | r:6 F#6:2 E6:2 C#6:2"
    bells = _joined(
        toll,
        "F#6:12 | D6:12 | B5:12 | r:3 C#6:3 B5:3 F#5:3",
        toll,
        "A5:12 | G5:6 E6:6 | D6:12 | r:3 F#6:3 E6:3 C#6:3",
        "D6:12 | r:3 E6 C#6 A5 E6:6 | D6:12 | r:3 D6 B5 G5 D6:6 | F#6:12 | G6:12 | F#6:6 D6:6 | B5:6 G5:6",
    )
    chords = "F#m F#m G F#m Bm G Em F#sus  F#m F#m G F#m D Em G F#sus  D A Bm G D Em G G"
    first = (
        Part(harp, lead, 0, octave=-1, side=0.1),
        Part(bass, figured(chords, "b:2 b b:3 p:2 o:2 p:2"), -1),
        Part(pad, figured(chords, "1+2+3:12"), -9, spread=0.7),
        Part(drum, figured(chords, "F#2:6 F#2:6"), -9),
    )
    second = (
        Part(marimba, figured(chords, "1 2 4 1 2 4 3 1 3 2 4 2"), -4, side=-0.2, spread=0.45),
        Part(drum, figured(chords, "r:3 B2:3 r:2 D3:2 B2:2", "r:3 B2:3 r:2 E3 D3 B2 A2"), -8, spread=0.4),
    )
    third = (
        Part(bell, bells, -4, side=0.35, echo=0.2),
        Part(shell_flute, lead, -5, side=-0.25),
        Part(sand, figured(chords, "E5 B4 B4 E5 B4 B4 E5 B4 E5 B4 E5 B4"), -16, spread=0.5),
    )
    return Tune(shift=1, step=0.175, bar=12, bars=24, cavern=2.2, layers=(first, second, third))


TUNES = {"title": title, "shallows": shallows, "kelp": kelp, "trench": trench, "boss": boss}
