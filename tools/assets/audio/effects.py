"""The loops behind the play, and the short sounds over it."""

import numpy as np

from .synth import CHIME, REED, SAW, SINE, SQUARE, TRIANGLE, Signal, after, echoed, glide, looped, melody, mixed, noise
from .synth import shaped, times, tone, vibrato

_SOFT = (1, 0.18, 0.12)


def _siren(stage: int) -> Signal:
    seconds = 0.56 - 0.06 * stage
    return looped(vibrato(glide(seconds, 330 * 1.14**stage), 1 / seconds, 0.2), _SOFT)


def _night() -> Signal:
    """A heartbeat under a faint, wavering wail."""
    beat = shaped(tone(glide(0.16, 130, 62), _SOFT), 3, 0.008)
    wail = looped(vibrato(vibrato(glide(1.8, 440), 1 / 1.8, 0.12), 5, 0.012), SINE)
    return mixed(0.25 * wail, *(after(start, beat) for start in (0.05, 0.27, 0.95, 1.17)))


def loops() -> dict[str, Signal]:
    throb = 0.7 + 0.3 * np.cos(2 * np.pi * times(0.6) / 0.15)
    return {
        **{f"siren_{stage + 1}": _siren(stage) for stage in range(5)},
        "hiding": looped(glide(0.6, 150, 300, 170, 340, 190, 380, 170, 340, 150), SQUARE[:7]) * throb,
        "eyes": looped(vibrato(glide(0.4, 900, 1500, 900), 20, 0.07), SINE),
        "night": _night(),
    }


def _death() -> Signal:
    droops = [shaped(tone(glide(0.2, top, top * 1.12, top * 0.78), REED), 0.5) for top in (784, 659, 554, 466)]
    fall = shaped(tone(vibrato(glide(0.45, 400, 90), 16, 0.08), REED), 0.8)
    return np.concatenate([*droops, fall, 0.9 * shaped(tone(glide(0.12, 260, 1300), TRIANGLE), 1.5)])


def quiet_effects() -> dict[str, Signal]:
    """Those heard often, which would tire the ear at full strength."""
    return {
        "chomp_1": shaped(tone(glide(0.095, 520, 330, 190), REED[:7]), 0.7),
        "chomp_2": shaped(tone(glide(0.095, 180, 300, 470), REED[:7]), 0.7),
        "menu_move": melody("A5", 0.05, SQUARE, 2),
        "menu_confirm": melody("E5 B5:2", 0.055, SQUARE),
        "menu_back": melody("E5 A4:2", 0.055, SQUARE),
        "gate": mixed(shaped(noise(0.12, 7), 1, 0.05), 0.6 * shaped(tone(glide(0.12, 500, 900), SINE), 1)),
        "sprout": shaped(tone(glide(0.07, 600, 1400), SINE), 2),
        "nibble": shaped(tone(glide(0.05, 980, 620), TRIANGLE), 2),
        "giggle": melody("B5 G5 Bb5 F#5 A5 F5 C#6:2", 0.05, REED, 2),
        "boing": shaped(tone(vibrato(glide(0.42, 150, 330, 380), 17, 0.16), REED), 2.5),
        "mist": shaped(tone(vibrato(glide(0.7, 520, 740, 440), 6, 0.025), SINE) + 0.2 * noise(0.7, 16), 0, 0.25, 0.3),
    }


def effects() -> dict[str, Signal]:
    snort = shaped(noise(0.14, 12) + 0.6 * tone(glide(0.14, 130, 85), SAW), 1.5, 0.02)
    bite = shaped(noise(0.07, 5), 2.5)
    return {
        "crystal": shaped(tone(vibrato(glide(0.32, 110, 220, 660), 28, 0.1), SAW), 0.8),
        "hunter_caught": mixed(
            shaped(tone(glide(0.2, 700, 140, 420), REED), 0.3), after(0.18, melody("G5 D6 G6:3", 0.06, REED))
        ),
        "treasure": echoed(melody("C6 G5 E6 C6 G6:3", 0.05, CHIME), 0.09),
        "extra_life": echoed(melody("F5 A5 C6 F6 r G5 B5 D6 G6 r C7:5", 0.06, CHIME), 0.12),
        "death": _death(),
        "star": echoed(melody("B5 F#6:5", 0.06, CHIME, 3), 0.1),
        "food": mixed(bite, after(0.1, bite), after(0.2, melody("D5 A5:3", 0.06, REED))),
        "cannon": mixed(bite, after(0.09, shaped(tone(glide(0.26, 300, 1800), SQUARE), 0.8))),
        "shot": shaped(tone(glide(0.18, 2100, 700, 260), SAW), 2),
        "impact": shaped(noise(0.22, 6) + tone(glide(0.22, 240, 60), TRIANGLE), 4),
        "key": mixed(
            echoed(melody("E6 B5 G#6:3", 0.06, CHIME), 0.1), after(0.2, 0.6 * shaped(noise(0.4, 40), 2, 0.05))
        ),
        "portal": echoed(shaped(tone(vibrato(glide(0.28, 900, 200, 1400), 34, 0.14), TRIANGLE), 0.4), 0.07),
        "portal_switch": mixed(shaped(noise(0.04, 3), 3), after(0.05, melody("D4 A4 D4 D5:2", 0.055, SQUARE))),
        "snort": mixed(snort, after(0.18, snort)),
        "crash": mixed(
            shaped(noise(0.3, 22) + tone(glide(0.3, 130, 40), SINE), 4),
            after(0.2, 0.3 * melody("E6 C6 E6 C6", 0.07, SINE)),
        ),
        "guard": mixed(melody("A3 A3 E4:4", 0.09, SAW), melody("E4 E4 A4:4", 0.09, REED)),
        "danger": mixed(melody("F#4:2 C4:2 F#4:2 C4:3", 0.07, SAW, 0.4), melody("C3:9", 0.07, SQUARE)),
        "boss_hit": shaped(tone(vibrato(glide(0.5, 500, 990, 160), 22, 0.12), SAW) + 0.5 * noise(0.5, 9), 1.5),
        "burp": shaped(tone(vibrato(glide(0.6, 70, 105, 90, 55), 31, 0.25), SAW) + 0.2 * noise(0.6, 30), 0.6, 0.02),
    }
