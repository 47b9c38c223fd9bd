"""The tunes."""

from .synth import CHIME, REED, SQUARE, TRIANGLE, Signal, Timbre, drums, echoed, melody, mixed


def _band(beat: float, voice: Timbre, lead: str, bass: str, rhythm: str) -> Signal:
    tune = echoed(melody(lead, beat, voice), 1.5 * beat, 0.22)
    return mixed(0.8 * tune, 0.9 * melody(bass, beat, TRIANGLE, 0.8), 0.55 * drums(rhythm, beat))


def _oom_pah(*bars: str) -> str:
    """Each bar is a root and the note that answers it."""
    return " ".join(f"{note}:1.5 r:0.5" for bar in bars for note in bar.split() * 2)


def tunes() -> dict[str, Signal]:
    return {
        "opening": _band(
            0.117,
            REED,
            "G4 C5 E5 G5:2 E5 G5:2 | A5 F5 C5 F5:2 A5 C6:2 | B5 G5 D5 G5 A5 B5 D6:2 | C6:2 G5 E5 C6:4",
            _oom_pah("C3 G3", "F2 C3", "G2 D3") + " C3:2 G2:2 C3:4",
            "k.h.s.hh" * 3 + "k.ssk",
        ),
        "level_clear": _band(
            0.085, REED, "E5 G5 C6 r F5 A5 D6 r G5 B5 D6 G6 E6:6", "C3:4 D3:4 G3:4 C3:6", "k...k...k.ssk"
        ),
        "game_over": _band(
            0.15, SQUARE, "G5:2 Eb5:2 C5:2 D5 Eb5 D5:2 B4:2 C5:5", "C3:4 Ab2:4 G2:4 C2:5", "k...k...k...k"
        ),
        "high_score": _band(
            0.09,
            REED,
            "D5 D5 G5:2 D5 G5 B5:2 | A5 B5 C6 A5 D6:2 F#6:2 | G6:6",
            "G2:4 B2:4 C3:4 D3:4 G3:6",
            "k.s.k.s.k.s.ssssk",
        ),
        "victory": _band(
            0.125,
            REED,
            "C5:3 E5 G5:2 C6:2 | B5:3 G5 D5:4 | A5:3 C6 E6:2 C6:2 | G5:3 E5 B5:4 |"
            "A5 G5 F5 A5 C6:2 F6:2 | E6 D6 C6 G5 E6:4 | D6:2 A5:2 B5 C6 D6:2 | C6:8",
            _oom_pah("C3 G3", "G2 D3", "A2 E3", "E2 B2", "F2 C3", "C3 G3") + " D3:4 G2:4 C3:8",
            "k.h.s.hh" * 6 + "k.s.ssssk",
        ),
        # A hunt that skids, a tiptoe that is found out, and a waltz that has eaten too much.
        "intermission_1": _band(
            0.125,
            SQUARE,
            "F5 A5 C6 A5 D6 C6 A5 F5 | G5 Bb5 D6 Bb5 E6 D6 Bb5 G5 | A5 C6 F6 C6 A5 C6 F6:2 |"
            "E6 Eb6 D6 Db6 C6 B5 Bb5 A5 | r:8 | C5:2 r D5 E5:2 G5:2 | A5 G5 F5 A5 G5:2 E5:2 | F5:2 C5:2 F5:3",
            _oom_pah("F2 C3", "G2 D3", "F2 C3") + " C3:8 r:8 " + _oom_pah("C3 G2", "F2 C3") + " F2:2 C2:2 F2:3",
            "k.hhs.hh" * 3 + "ssssssss" + "." * 8 + "k.h.s.h." * 2 + "k.s.k",
        ),
        "intermission_2": _band(
            0.125,
            CHIME,
            "D5 r F5 r A5 r G#5 A5 | Bb5 r G5 r E5 r r r | C#5 r E5 r A5 r G5 E5 | F5 r D5 r r:4 |"
            "r:4 A4 Bb4 B4 C#5 | D5 F5 A5 D6 C#6 A5 E5 C#5 | D5 F5 A5 D6 E6 D6 C#6 A5 | D6:2 A5:2 D5:3",
            _oom_pah("D3 A2", "G2 D3", "A2 E3") + " D3:2 A2:2 r:12 " + _oom_pah("D3 A2", "Bb2 A2") + " D3:2 A2:2 D2:3",
            "..h...h." * 3 + "..h........." + "ssss" + "khshkhsh" * 2 + "k.s.k",
        ),
        "intermission_3": _band(
            0.167,
            REED,
            "G4:2 B4 D5:2 B4 | C5:2 E5 A5:3 | F#5:2 D5 A4:2 C5 | B4:2 Bb4 A4 Ab4 G4 |"
            "r:12 | D5 E5 F#5 A5:2 F#5 | G5:2 D5 G5:3",
            "G2 D3 D3 G2 D3 D3 | C3 E3 E3 A2 E3 E3 | D2 A2 A2 D2 A2 A2 | G2:2 F2:2 Eb2:2 |"
            "r:12 | D2 A2 A2 D2 A2 A2 | G2:2 D2 G2:3",
            "khh" * 6 + "k.k.k." + "." * 12 + "khhkhhk.sk",
        ),
    }
