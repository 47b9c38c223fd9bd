"""Loudness as ITU-R BS.1770 measures it, with its two filters drawn as one curve."""

import numpy as np

from .synth import RATE, Signal


def loudness(stereo: Signal) -> float:
    """In LUFS. Rests do not count."""
    block = 16384
    blocks = stereo[:, : stereo.shape[-1] // block * block].reshape(2, -1, block)
    squared = np.fft.rfftfreq(block, 1 / RATE) ** 2
    weights = (squared / (squared + 38**2)) ** 2 * (1 + 1.51 * squared**2 / (squared**2 + 1682.0**4))
    powers = 2 * (np.abs(np.fft.rfft(blocks)) ** 2 * weights).sum(axis=(0, 2)) / block**2
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.691)


def at_loudness(stereo: Signal, lufs: float) -> Signal:
    return np.asarray(stereo * 10 ** ((lufs - loudness(stereo)) / 20))
