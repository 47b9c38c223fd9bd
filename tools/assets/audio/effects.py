"""The loops behind the play, and the short sounds over it. They are mono, since the game places them left or right.

Their notes are D, E, F#, A and B, which suit every tune. The loops have no beat, which would fight the tune's.
"""

import numpy as np

from .instruments import bass, bell, bubble, bubbles, droplet, drum, harp, marimba, pad, shell_flute, swell, thumb_piano
from .notation import hertz, melody
from .synth import Signal, after, echoed, glide, looped, mixed, shaped, times

PEARL_NOTES = ("D5", "E5", "F#5", "A5", "B5", "D6", "E6", "F#6")
BLOOM_CHORDS = ("D4 A4 D5 F#5", "F#4 B4 D5 A5", "A4 D5 F#5 B5", "B4 F#5 A5 D6", "D5 A5 D6 F#6")


def _surge(seconds: float, centre: float) -> Signal:
    """Swells that overlap, and run on past the end of a loop of this length."""
    return mixed(*(after(seconds * wave / 3, swell(seconds * 0.8, centre + 30 * wave)) for wave in range(3)))


def _shimmer(seconds: float, chord: str, slowest: int) -> Signal:
    """Each note pulses at its own rate. All have whole numbers of waves, so they loop."""
    turn = 2 * np.pi * times(seconds) / seconds
    return mixed(*(np.sin(round(hertz(note) * seconds) * turn) * (1 + 0.8 * np.sin((slowest + place) * turn + place))
                   for place, note in enumerate(chord.split())))


def loops() -> dict[str, Signal]:
    return {
        "water": looped(mixed(0.12 * _surge(4, 260), 0.5 * bubbles(4, 5, 320, 440)), 4),
        "hiding": _shimmer(1.5, "A5 B5 E6 F#6", 7),
        "drifting": looped(bubbles(1.5, 14, 520, 640), 1.5),
        "peril": _shimmer(1.5, "B2 F#3 B3 E4", 6),
        "night": looped(mixed(0.15 * _surge(4, 150), after(1, 0.3 * echoed(melody("B4", 0.1, bell), 0.5, 0.4))), 4),
    }


def _bloom(chord: str) -> Signal:
    """A harp rolls the chord, and it opens out under a bell."""
    together = chord.replace(" ", "+")
    return mixed(
        melody(chord, 0.03, harp),
        0.3 * shaped(melody(together, 0.4, pad), 1.5),
        after(0.1, 0.7 * melody(chord.split()[-1], 0.4, bell)),
    )


def _sinking() -> Signal:
    """A knock on the hull, and the air that leaves it."""
    knock = mixed(drum(hertz("B2"), 0.3), 0.5 * melody("B3+F#4", 0.1, bell))
    return mixed(knock, after(0.08, 0.6 * bubbles(0.85, 16, 380, 520)))


def _snap() -> Signal:
    """A string that goes slack, and beads that roll away."""
    slack = shaped(glide(0.22, hertz("B4"), hertz("F#4"), hertz("B3")), 4)
    return mixed(melody("B3", 0.05, marimba), slack, after(0.06, 0.55 * melody("E6 A5 B5 r E5 r B4", 0.04, droplet)))


def quiet_effects() -> dict[str, Signal]:
    """Those heard often, which would tire the ear at full strength."""
    return {
        **{f"pearl_{step + 1}": melody(note, 0.05, droplet) for step, note in enumerate(PEARL_NOTES)},
        "bead": mixed(0.6 * bubble(hertz("A4")), after(0.04, shaped(melody("A6", 0.01, bell), 3))),
        "menu_move": bubble(hertz("D5"), 0.06),
        "menu_confirm": melody("A4 E5", 0.06, thumb_piano),
        "menu_back": melody("A4 D4", 0.06, thumb_piano),
        "gate": swell(0.18, 1200),
        "sprout": bubble(hertz("A5")),
        "nibble": bubble(hertz("D4"), 0.06),
        "giggle": melody("B5 F#5 A5 E5 B5", 0.045, droplet),
        "boing": shaped(glide(0.4, *map(hertz, "F#3 B3 A3 D4 B3 E4 D4".split())), 3, 0.02),
        "mist": mixed(0.4 * swell(0.7, 700), shaped(melody("A4 B4", 0.28, shell_flute), 0, 0.3, 0.3)),
    }


def effects() -> dict[str, Signal]:
    return {
        **{f"bloom_{chain + 1}": _bloom(chord) for chain, chord in enumerate(BLOOM_CHORDS)},
        "snap": _snap(),
        "dazzle": shaped(echoed(melody("B6 F#6 A6 E6 F#6 D6", 0.04, droplet), 0.12, 0.5), 1),
        "flash": mixed(0.7 * shaped(swell(0.3, 2400), 3), 0.6 * shaped(glide(0.12, hertz("A4"), hertz("A6")), 1),
                       after(0.07, 0.5 * shaped(melody("A5+E6", 0.01, bell), 2))),
        "fitting": mixed(melody("A3 r A3", 0.045, marimba), after(0.2, 0.7 * melody("D5 A5 F#5+D6:3", 0.08, bell))),
        "crystal": echoed(mixed(melody("D5 A5 E6", 0.03, bell), 0.7 * melody("D3", 0.4, bass)), 0.14),
        "hunter_caught": mixed(bubble(hertz("D4"), 0.14), after(0.08, 0.7 * melody("B5 F#6", 0.07, thumb_piano))),
        "treasure": melody("A5 D6 B5 F#6", 0.06, bell),
        "extra_life": melody("D5 F#5 A5 r E5 A5 D6:3", 0.08, bell),
        "death": _sinking(),
        "star": melody("A5 E6", 0.09, bell),
        "food": mixed(bubble(hertz("A4")), after(0.06, 0.8 * melody("F#5 B5", 0.07, thumb_piano))),
        "cannon": mixed(drum(hertz("A3"), 0.02), after(0.06, bubbles(0.25, 6, 300, 900))),
        "shot": mixed(bubble(hertz("B3"), 0.16), 0.2 * swell(0.16, 1500)),
        "impact": mixed(drum(hertz("B3"), 0.03), 0.7 * bubbles(0.16, 4, 900, 1300)),
        "key": mixed(melody("E6 B5 F#6", 0.06, bell), after(0.2, 0.3 * swell(0.4, 400))),
        "portal": mixed(0.4 * swell(0.35, 800), bubbles(0.3, 9, 260, 1200)),
        "portal_switch": mixed(drum(hertz("D4"), 0.01), after(0.06, melody("D4 A4", 0.07, marimba))),
        "snort": mixed(swell(0.14, 520), after(0.17, swell(0.16, 430)), bubbles(0.3, 5, 170, 240)),
        "crash": mixed(drum(hertz("F#2"), 0.3), after(0.1, 0.35 * bubbles(0.35, 6, 700, 1000))),
        "guard": melody("A3 A3 E4:2", 0.1, bass),
        "danger": mixed(melody("F#4 E4 B3 F#3", 0.09, marimba), melody("B2", 0.5, bass)),
        "boss_hit": mixed(drum(hertz("B2"), 0.3), 0.6 * melody("B3 F#4", 0.08, bell), 0.4 * bubbles(0.4, 8, 400, 900)),
    }
