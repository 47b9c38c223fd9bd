"""Writes the sounds and the music as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from . import effects
from .arranging import mixes
from .jingles import jingles
from .synth import RATE, Signal, mixed, times
from .tunes import TUNES


def _save(signal: Signal, quality: int, path: Path) -> None:
    channels = np.atleast_2d(signal)
    if np.abs(channels).max() >= 1:
        raise ValueError(f"{path.name} would clip")
    path.parent.mkdir(exist_ok=True)
    # Left to itself, oggenc picks a serial number at random, and the bytes would differ each time.
    command = ["oggenc", "--quiet", "--serial=1", f"--quality={quality}", "--raw", f"--raw-rate={RATE}"]
    command += [f"--raw-chan={len(channels)}", f"--output={path}", "-"]
    subprocess.run(command, input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)


def _at_peak(signal: Signal, peak: float) -> Signal:
    return np.asarray(signal * peak / np.abs(signal).max())


def write_sounds(folder: Path) -> None:
    for sounds, peak in ((jingles(), 0.36), (effects.effects(), 0.26), (effects.quiet_effects(), 0.13)):
        for name, signal in sounds.items():
            # Compression smears a sound, so it is given some silence in which to end.
            _save(mixed(_at_peak(signal, peak), 0 * times(signal.shape[-1] / RATE + 0.03)), 3, folder / f"{name}.ogg")
    for name, signal in effects.loops().items():
        _save(_at_peak(signal, 0.05), 9, folder / f"{name}.ogg")  # any coarser, and its ends would not meet


def write_music(folder: Path) -> None:
    for name, compose in TUNES.items():
        for layers, mix in enumerate(mixes(compose()), 1):
            _save(mix, 2, folder / (f"{name}.ogg" if layers == 1 else f"{name}_{layers}.ogg"))
