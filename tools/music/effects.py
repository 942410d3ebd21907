"""Renders the effects in assets/sounds/effects.toml, and the notes that a selection plays."""

from pathlib import Path

import msgspec
import numpy as np
from scipy import signal

from game.ui.audio.key import SELECTION_NOTES
from tools.music import audio
from tools.music.audio import RATE, Samples
from tools.music.instruments import DRUMS
from tools.music.notation import Note, read_notes

_QUALITY = 4
_LOUDNESS_WINDOW = RATE // 20
_HIGHEST_PEAK = 0.5


class Layer(msgspec.Struct, array_like=True):
    instrument: str
    line: str
    level: float = 0  # in dB, against the effect's other layers


class Sweep(msgspec.Struct, forbid_unknown_fields=True):
    """A plucked tone, or a swell of noise, that glides between two frequencies."""

    hertz: tuple[float, float]
    seconds: float
    start: float = 0
    level: float = 0
    noise: bool = False


class Effect(msgspec.Struct, forbid_unknown_fields=True):
    loudness: float  # of the loudest 50 ms, in dB below full scale
    seconds: float
    step: float = 0.06  # in seconds
    layers: list[Layer] = []
    sweeps: list[Sweep] = []


def build_effects(folder: Path) -> None:
    effects = msgspec.toml.decode((folder / "effects.toml").read_bytes(), type=dict[str, Effect])
    note = effects.pop("note")
    for name, effect in effects.items():
        audio.write_ogg(folder / f"{name}.ogg", _render(effect), _QUALITY)
    for pitch in SELECTION_NOTES:
        audio.write_ogg(folder / f"note-{pitch}.ogg", _render(note, pitch - 60), _QUALITY)


def _render(effect: Effect, semitones: int = 0) -> Samples:
    length = round(effect.seconds * RATE)
    sounds = [(_play(layer, effect.step, semitones), layer.level) for layer in effect.layers]
    sounds += [(_sweep(sweep), sweep.level) for sweep in effect.sweeps]
    mix = sum(_levelled(np.pad(samples, (0, length))[:length], level) for samples, level in sounds)
    mix += 0.22 * signal.oaconvolve(mix, audio.room(0.9)[:, 0])[:length]
    done = np.linspace(0, 1, length)
    fades = np.minimum(1, done * effect.seconds / 0.002) * np.minimum(1, (1 - done) / 0.45) ** 2
    mix = _levelled(audio.band(mix, 50, 9000) * fades, effect.loudness)
    return mix * min(1, _HIGHEST_PEAK / np.abs(mix).max())


def _play(layer: Layer, step: float, semitones: int) -> Samples:
    written = read_notes(layer.line, DRUMS.get(layer.instrument, ()))
    notes = [
        Note(note.start * step, note.length * step, note.pitch + semitones, note.force) for note in written
    ]
    return audio.play(layer.instrument, notes).mean(axis=1)


def _sweep(sweep: Sweep) -> Samples:
    count = round(sweep.seconds * RATE)
    done = np.linspace(0, 1, count)
    tone = np.sin(2 * np.pi * np.cumsum(np.geomspace(*sweep.hertz, count)) / RATE)
    if sweep.noise:
        # Multiplying slow noise by the tone makes a band of noise that follows it.
        noise = audio.band(np.random.default_rng(1).standard_normal(count), 20, min(sweep.hertz) * 1.5)
        samples = tone * noise * np.sin(np.pi * done**0.7) ** 2
    else:
        samples = tone * np.minimum(1, done * sweep.seconds / 0.004) * (1 - done) ** 1.5
    return np.pad(samples, (round(sweep.start * RATE), 0))


def _levelled(samples: Samples, decibels: float) -> Samples:
    energy = np.cumsum(np.pad(samples.astype(float) ** 2, (_LOUDNESS_WINDOW, 0)))
    loudest = (energy[_LOUDNESS_WINDOW:] - energy[:-_LOUDNESS_WINDOW]).max() / _LOUDNESS_WINDOW
    return samples * audio.gain(decibels) / np.sqrt(loudest)
