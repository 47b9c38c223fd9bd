"""The loops behind the play, and the short sounds over it."""

from .synth import BELL, PLUCK, SINE, WARM, Signal, after, bubble, bubbles, echoed, glide, looped, melody, mixed
from .synth import shaped, swell, tone, vibrato

PEARL_NOTES = ("D5", "E5", "F#5", "A5", "B5", "D6", "E6", "F#6")


def _thud(pitch: float, seconds: float = 0.25) -> Signal:
    return shaped(tone(glide(seconds, pitch, pitch * 0.6), WARM), 5, 0.006)


def _surge(seconds: float, smoothing: int) -> Signal:
    """Swells that overlap, and run on past the end of a loop of this length."""
    return mixed(*(after(seconds * wave / 3, swell(seconds * 0.8, smoothing + 7 * wave)) for wave in range(3)))


def loops() -> dict[str, Signal]:
    return {
        "water": looped(mixed(0.3 * _surge(6, 110), 0.5 * bubbles(6, 7, 320, 440)), 6),
        "hiding": looped(melody("D4 A4 F#4 B4 D4 A4 E4 A4", 0.2, PLUCK), 1.6),
        "drifting": looped(bubbles(1.5, 14, 520, 640), 1.5),
        "peril": looped(melody("B2 B2 D3 B2 F3 B2", 0.2, WARM, 0.3), 1.2),
        "night": looped(mixed(0.3 * _surge(5, 170), 0.4 * echoed(melody("r B4", 1, SINE), 0.5, 0.4)), 5),
    }


def _sinking() -> Signal:
    """A knock on the hull, and the air that leaves it."""
    return mixed(_thud(150, 0.5), 0.4 * melody("F3", 0.1, BELL), after(0.08, 0.55 * bubbles(0.85, 16, 380, 520)))


def quiet_effects() -> dict[str, Signal]:
    """Those heard often, which would tire the ear at full strength."""
    return {
        **{f"pearl_{step + 1}": melody(note, 0.05, PLUCK, 0.14) for step, note in enumerate(PEARL_NOTES)},
        "menu_move": bubble(620, 0.06),
        "menu_confirm": melody("A4 E5", 0.06, PLUCK, 0.15),
        "menu_back": melody("A4 D4", 0.06, PLUCK, 0.15),
        "gate": swell(0.18, 16),
        "sprout": bubble(900),
        "nibble": bubble(300, 0.06),
        "giggle": melody("B5 F#5 A5 E5 B5", 0.045, PLUCK, 0.08),
        "boing": shaped(tone(vibrato(glide(0.4, 190, 280), 11, 0.08), WARM), 3, 0.02),
        "mist": mixed(0.4 * swell(0.7, 30), shaped(tone(glide(0.7, 440, 494), SINE), 0, 0.3, 0.35)),
    }


def effects() -> dict[str, Signal]:
    return {
        "crystal": echoed(mixed(melody("D5 A5 E6", 0.03, BELL), 0.6 * melody("D4", 0.1, WARM)), 0.14),
        "hunter_caught": mixed(bubble(260, 0.14), after(0.08, 0.7 * melody("B5 F#6", 0.07, BELL, 0.25))),
        "treasure": echoed(melody("A5 D6 B5 F#6", 0.06, BELL, 0.3), 0.11),
        "extra_life": echoed(melody("D5 F#5 A5 r E5 A5 D6:3", 0.08, BELL), 0.16),
        "death": _sinking(),
        "star": echoed(melody("A5 E6", 0.09, BELL, 0.35), 0.12),
        "food": mixed(bubble(420), after(0.06, 0.8 * melody("F#5 B5", 0.07, PLUCK, 0.2))),
        "cannon": mixed(_thud(220, 0.12), after(0.06, bubbles(0.25, 6, 300, 900))),
        "shot": mixed(bubble(240, 0.16), 0.2 * swell(0.16, 12)),
        "impact": mixed(_thud(260, 0.14), 0.7 * bubbles(0.16, 4, 900, 1300)),
        "key": mixed(echoed(melody("E6 B5 F#6", 0.06, BELL, 0.25), 0.1), after(0.2, 0.25 * swell(0.4, 50))),
        "portal": mixed(0.4 * swell(0.35, 24), bubbles(0.3, 9, 260, 1200)),
        "portal_switch": mixed(_thud(300, 0.06), after(0.06, melody("D4 A4", 0.07, PLUCK, 0.15))),
        "snort": mixed(swell(0.14, 36), after(0.17, swell(0.16, 44)), bubbles(0.3, 5, 170, 240)),
        "crash": mixed(_thud(110, 0.4), after(0.1, 0.35 * bubbles(0.35, 6, 700, 1000))),
        "guard": melody("A3 A3 E4", 0.1, WARM, 0.25),
        "danger": mixed(melody("B3 F4 B3 F4", 0.11, PLUCK, 0.25), melody("B2", 0.3, WARM)),
        "boss_hit": mixed(_thud(130, 0.5), 0.6 * melody("B3 F#4", 0.08, BELL), 0.4 * bubbles(0.4, 8, 400, 900)),
    }
