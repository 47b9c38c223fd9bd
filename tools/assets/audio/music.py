"""The short tunes: bells over a warm bass, in D major like the pearls' notes."""

from .synth import BELL, PLUCK, SINE, WARM, Signal, after, bubbles, echoed, melody, mixed


def _duet(beat: float, lead: str, bass: str) -> Signal:
    return mixed(echoed(melody(lead, beat, BELL, 0.6), 1.5 * beat), 0.7 * melody(bass, beat, WARM, 0.6))


def tunes() -> dict[str, Signal]:
    sonar = echoed(echoed(melody("A5", 0.1, SINE, 0.6), 0.22, 0.35), 0.44, 0.12)
    return {
        "opening": mixed(0.6 * sonar, melody("D3", 0.4, WARM), 0.25 * bubbles(0.6, 6, 300, 600)),
        "level_clear": mixed(
            _duet(0.09, "D5 A5 E5 B5 F#5 D6 A5 E6:4", "G3:4 A3:3 D3:4"), after(0.5, 0.3 * bubbles(0.7, 9, 600, 1400))
        ),
        "game_over": _duet(0.24, "F#5 D5 E5 B4:2 A4:3", "B2:3 G2:2 D3:3"),
        "high_score": _duet(0.13, "A5 B5 D6:2 B5 E6:2 D6 F#6:5", "D3:4 G3:4 D3:5"),
        "victory": mixed(
            _duet(
                0.2,
                "F#5:2 A5 E5:3 D5 E5 B5:4 A5:2 D6 B5:3 F#5 A5 E5:4 B5:2 D6 E6:3 D6:6",
                "D3:6 G2:6 B2:6 A2:6 G2:3 A2:3 D3:6",
            ),
            0.3 * melody("r A3 D4 F#4:3 r B3 D4 G4:3 r B3 D4 F#4:3 r A3 E4 A4:3 r B3 D4 r A3 E4 F#4:6", 0.2, PLUCK),
        ),
    }
