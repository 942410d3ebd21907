"""Mixes a score into a seamless loop, and measures the result."""

from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from game.ui.audio.music import CROSS_FADE_MS
from tools.music import audio
from tools.music.audio import RATE, Samples
from tools.music.score import Score, read_score

_QUALITY = 2.5
# The lead-in runs this far into the piece, in case the game is late in starting the stream.
_SPARE_SECONDS = 0.6


def build_piece(folder: Path) -> None:
    """Writes music.ogg, and for a piece with a key the lead-in.ogg that cross-fades into it."""
    score = read_score(folder / "score.toml")
    loop = _mix(score)
    audio.write_ogg(folder / "music.ogg", loop, _QUALITY)
    if score.key:
        audio.write_ogg(folder / "lead-in.ogg", _lead_in(loop), _QUALITY)


def measure_piece(folder: Path) -> str:
    """The seam is the jump from the last sample to the first, set against those between all other samples."""
    path = folder / "music.ogg"
    samples, _ = soundfile.read(path)
    jumps = np.abs(samples - np.roll(samples, 1, axis=0)).max(axis=1)
    return (
        f"{folder.name:8} {len(samples) / RATE:5.1f} s  {audio.loudness(samples):5.1f} LUFS  "
        f"peak {20 * np.log10(np.abs(samples).max()):5.1f} dB  "
        f"seam {jumps[0]:.4f} ({(jumps > jumps[0]).mean():.0%} of jumps are larger)  "
        f"{path.stat().st_size // 1024} KiB"
    )


def _mix(score: Score) -> Samples:
    """Each part is set to its level by measurement, since the soundfont's instruments differ widely."""
    length = round(score.seconds * RATE)
    dry, sent = np.zeros((2, length, 2))
    for name, notes in score.perform().items():
        part = score.parts[name]
        stem = _fold(audio.band(audio.play(name, notes), 45, part.tone), length)
        stem = audio.at_loudness(stem * np.sqrt([1 - part.pan, 1 + part.pan]), score.loudness + part.level)
        dry += stem
        sent += stem * part.wet * score.reverb
    echo = signal.oaconvolve(sent, audio.room(score.reverb_seconds), axes=0)
    return audio.at_loudness(dry + _fold(echo, length), score.loudness)


def _fold(samples: Samples, length: int) -> Samples:
    """Adds whatever rings on past `length` to the start, so that the end runs into the beginning."""
    padded = np.pad(samples, ((0, -len(samples) % length), (0, 0)))
    return padded.reshape(-1, length, 2).sum(axis=0)


def _lead_in(loop: Samples) -> Samples:
    """The end of the loop fading in, then its first moments."""
    rise = np.sin(np.linspace(0, np.pi / 2, RATE * CROSS_FADE_MS // 1000))[:, None]
    fall = np.minimum(1, np.linspace(4, 0, round(RATE * _SPARE_SECONDS)))[:, None]
    return np.concatenate([loop[-len(rise) :] * rise, loop[: len(fall)] * fall])
