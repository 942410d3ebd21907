"""Plays notes through FluidSynth, and writes and measures sound. Samples are floats from -1 to 1."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import mido
import numpy as np
import pyloudnorm
import soundfile
from scipy import signal

from tools.music.instruments import DRUMS, PROGRAMS, RETUNING
from tools.music.notation import Note

type Samples = np.ndarray

RATE = 44_100
SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")

_RELEASE_SECONDS = 3
_VELOCITY = 80
_DRUM_CHANNEL = 9
_BEND_PER_CENT = 8192 / 200
# At MIDI's default tempo of two beats a second, this makes a tick one millisecond.
_TICKS_PER_BEAT = 500


def play(instrument: str, notes: Sequence[Note]) -> Samples:
    """One instrument alone, in stereo and without reverb."""
    with tempfile.TemporaryDirectory() as folder:
        midi, raw = Path(folder, "part.mid"), Path(folder, "part.raw")
        mido.MidiFile(tracks=[_track(instrument, notes)], ticks_per_beat=_TICKS_PER_BEAT).save(midi)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1"
        subprocess.run(["fluidsynth", *options.split(), "-F", raw, SOUNDFONT, midi], check=True)
        return np.fromfile(raw, np.float32).reshape(-1, 2)


def _track(instrument: str, notes: Sequence[Note]) -> mido.MidiTrack:
    channel = _DRUM_CHANNEL if instrument in DRUMS else 0
    track = mido.MidiTrack(
        [mido.Message("program_change", channel=channel, program=PROGRAMS.get(instrument, 0))]
    )
    bend = round(RETUNING.get(instrument, 0) * _BEND_PER_CENT)
    track.append(mido.Message("pitchwheel", channel=channel, pitch=bend))
    events, next_starts = [], {}
    for note in sorted(notes, reverse=True):
        # MIDI has one voice for each key, so a note must end before its key is struck again.
        end = min(note.start + note.length, next_starts.get(note.pitch, np.inf))
        next_starts[note.pitch] = note.start
        events += [(note.start, round(_VELOCITY * note.force), note.pitch), (end, 0, note.pitch)]
    now = 0
    for seconds, velocity, pitch in sorted(events):
        tick = round(seconds * 1000)
        track.append(mido.Message("note_on", channel=channel, note=pitch, velocity=velocity, time=tick - now))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=_RELEASE_SECONDS * 1000))
    return track


def room(seconds: float) -> Samples:
    """The stereo echo of a click in a room that falls 60 dB in `seconds`, and loses its treble sooner."""
    time = np.arange(round(seconds * RATE))[:, None] / RATE
    noise = np.random.default_rng(1).standard_normal((len(time), 2))
    body = band(noise, 220, 2500) * 1e-3 ** (time / seconds)
    air = band(noise, 2500, 7000) * 1e-3 ** (2.2 * time / seconds)
    echo = (body + 0.6 * air) * np.clip((time - 0.015) / 0.03, 0, 1)
    # Scaled so that the middle of the spectrum comes back about as loud as it went in.
    return 0.33 * echo / np.sqrt((echo**2).sum(axis=0))


def band(samples: Samples, low: float, high: float) -> Samples:
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), samples, axis=0)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def loudness(samples: Samples) -> float:
    """In LUFS (ITU-R BS.1770), which leaves out rests."""
    return pyloudnorm.Meter(RATE).integrated_loudness(samples)


def at_loudness(samples: Samples, lufs: float) -> Samples:
    return samples * gain(lufs - loudness(samples))


def write_ogg(path: Path, samples: Samples, quality: float) -> None:
    if np.abs(samples).max() >= 1:
        raise ValueError(f"{path} would clip")
    with tempfile.TemporaryDirectory() as folder:
        wave = Path(folder, "sound.wav")
        soundfile.write(wave, samples, RATE, "PCM_24")
        # With a fixed serial number, the same sound gives the same bytes.
        subprocess.run(["oggenc", "-Q", "--serial=1", f"--quality={quality}", "-o", path, wave], check=True)
