"""The short tunes that mark a moment: bells over a warm bass, in stereo, and in the key of the effects."""

from .instruments import bass, bell, bubbles, harp
from .notation import melody
from .synth import RATE, Signal, after, echoed, in_cavern, mixed, panned, shaped, times


def _trio(step: float, lead: str, middle: str, low: str) -> Signal:
    dry = mixed(
        panned(melody(lead, step, bell), 0.25),
        panned(0.6 * melody(middle, step, harp), -0.4),
        panned(0.6 * melody(low, step, bass), 0),
    )
    return _with_room(dry)


def _with_room(dry: Signal) -> Signal:
    room_to_ring = 0 * times(dry.shape[-1] / RATE + 0.5)
    return shaped(in_cavern(mixed(dry, room_to_ring), 1.0, 0.35), release=0.4)


def jingles() -> dict[str, Signal]:
    ping = mixed(0.6 * echoed(melody("A5", 0.05, bell), 0.22, 0.35), melody("D3", 0.5, bass))
    return {
        "opening": _with_room(mixed(panned(ping, 0.1), panned(0.3 * bubbles(0.6, 6, 300, 600), -0.5))),
        "level_clear": mixed(
            _trio(0.09, "D5 A5 E5 B5 F#5 D6 A5 E6:5", "B3:2 D4:2 E4:2 A4 F#4+A4:5", "G2:4 A2:3 D3:5"),
            after(0.5, panned(0.3 * bubbles(0.7, 9, 600, 1400), -0.3)),
        ),
        "game_over": _trio(0.24, "F#5 D5 E5 B4:2 A4:3", "r F#4 D4 r D4 F#4:3", "B2:3 G2:2 D2:3"),
        "high_score": _trio(0.13, "A5 B5 D6:2 B5 E6:2 D6 F#6:5", "F#4:2 A4:2 G4:2 B4:2 A4+D5:5", "D3:4 G2:4 D3:5"),
        "victory": _trio(
            0.2,
            "F#5:3 A5 E5:2 D5:2 B4 D5 F#5:2 E5:3 F#5 B5:2 A5:2 B5 D6 E6:2 D6:6",
            "r A3 D4 F#4:3 r B3 D4 G4:3 r B3 D4 F#4:3 r A3 D4 E4 A4:2 A3+F#4+A4:6",
            "D3:6 G2:6 B2:6 A2:6 D2:6",
        ),
    }
