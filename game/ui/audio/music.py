"""Background music: one looping piece, and a percussion loop that rises with danger.

Pieces are streamed, because SDL locks the whole mixer for the 130 ms that decoding one takes. SDL has only
one stream, so a cross-fade plays the new piece's short lead-in.ogg on a channel while the old stream fades,
and then hands over to the new stream on its first beat.
"""

import math
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import msgspec
import pygame

from game.system.paths import ASSETS
from game.ui.asset_files import AssetFiles
from game.ui.audio.key import Key

CROSS_FADE_MS = 1200
TENSION_LOOP = ASSETS / "music" / "tension" / "music.ogg"

_HANDOVER_MS = 60
_FALL_MS, _RISE_MS, _TENSION_MS = 300, 900, 1500  # to cross the whole range
_DUCKED = 0.3
_PIECE_AT_FULL_TENSION = 0.6
_LEAD_IN_CHANNEL, _TENSION_CHANNEL = 0, 1


class _Score(msgspec.Struct):
    key: Key


class _CrossFade(NamedTuple):
    folder: Path | None
    lead_in: pygame.mixer.Sound | None
    # By the real clock, which the audio follows even when the game drops steps.
    began_ms: float


class Music:
    """Setting `volume` or `tension`, or calling `play`, takes effect through `update`."""

    def __init__(self) -> None:
        self.volume = 0  # 0 to 100
        self.tension = 0.0  # 0 to 1
        self.key = Key()
        self._started = False
        self._files = AssetFiles()
        self._wanted: Path | None = None
        self._playing: Path | None = None
        self._cross_fade: _CrossFade | None = None
        self._tension_loop: pygame.mixer.Sound | None = None
        self._ducked_ms = 0.0
        self._gain = self._tension_gain = 0.0

    def start(self) -> None:
        """Call it once the mixer is open. Until then, the music is silent."""
        pygame.mixer.set_reserved(_TENSION_CHANNEL + 1)
        self._tension_loop = self._files.open(TENSION_LOOP, pygame.mixer.Sound)
        self._started = True

    def play(self, folder: Path | None) -> None:
        """Cross-fades to the piece in `folder`, or fades out for None. One under way finishes first."""
        self._wanted = folder

    def duck(self, ms: float) -> None:
        """Lowers the music for the next `ms`."""
        self._ducked_ms = max(self._ducked_ms, ms)

    def update(self, ms: float) -> None:
        """Moves every fade on by `ms`. It does not touch the mixer while nothing is changing."""
        gain = self.volume / 100 * (_DUCKED if self._ducked_ms else 1)
        tension = min(max(self.tension, 0.0), 1.0)
        self._ducked_ms = max(0.0, self._ducked_ms - ms)
        changing_piece = self._cross_fade or self._wanted != self._playing
        if not self._started or (not changing_piece and gain == self._gain and tension == self._tension_gain):
            return
        self._gain = _towards(self._gain, gain, ms / (_FALL_MS if gain < self._gain else _RISE_MS))
        self._tension_gain = _towards(self._tension_gain, tension, ms / _TENSION_MS)
        self._set_levels(self._change_piece() if changing_piece else 1)

    def _change_piece(self) -> float:
        """Begins, continues or ends a cross-fade, and returns the stream's share of full volume."""
        if self._cross_fade is None:
            if not pygame.mixer.music.get_busy():
                self._stream(self._wanted, late_ms=0)
                return 1
            self._cross_fade = self._begin_cross_fade(self._wanted)
        elapsed = monotonic() * 1000 - self._cross_fade.began_ms
        if elapsed < CROSS_FADE_MS:
            return math.cos(elapsed / CROSS_FADE_MS * math.pi / 2)
        self._stream(self._cross_fade.folder, late_ms=elapsed - CROSS_FADE_MS)
        pygame.mixer.Channel(_LEAD_IN_CHANNEL).fadeout(_HANDOVER_MS)
        self._cross_fade = None
        return 1

    def _begin_cross_fade(self, folder: Path | None) -> _CrossFade:
        lead_in = self._files.open(folder / "lead-in.ogg", pygame.mixer.Sound) if folder else None
        if lead_in:
            pygame.mixer.Channel(_LEAD_IN_CHANNEL).play(lead_in)
        return _CrossFade(folder, lead_in, monotonic() * 1000)

    def _stream(self, folder: Path | None, late_ms: float) -> None:
        def loop(path: Path) -> None:
            pygame.mixer.music.load(path)
            # Only a slight delay is worth making up: after a long one the lead-in is over anyway.
            start = late_ms / 1000 if late_ms < CROSS_FADE_MS else 0
            pygame.mixer.music.play(loops=-1, start=start, fade_ms=_HANDOVER_MS)

        pygame.mixer.music.stop()
        self._playing = folder
        if folder:
            self._files.open(folder / "music.ogg", loop)
            self.key = self._files.open(folder / "score.toml", _read_key) or Key()

    def _set_levels(self, stream_share: float) -> None:
        piece = self._gain * (1 - (1 - _PIECE_AT_FULL_TENSION) * self._tension_gain)
        pygame.mixer.music.set_volume(piece * stream_share)
        # Not pause and unpause: they hold the GIL, and deadlock with the audio thread if a sound ends then.
        if not self._gain:
            pygame.mixer.music.stop()
        elif self._playing and not pygame.mixer.music.get_busy():
            self._stream(self._playing, late_ms=0)
        if self._cross_fade and self._cross_fade.lead_in:
            self._cross_fade.lead_in.set_volume(piece)
        if self._tension_loop:
            self._tension_loop.set_volume(self._gain * self._tension_gain)
            channel = pygame.mixer.Channel(_TENSION_CHANNEL)
            if not (self._gain and self._tension_gain):
                channel.stop()
            elif not channel.get_busy():
                channel.play(self._tension_loop, loops=-1)


def _read_key(path: Path) -> Key:
    return msgspec.toml.decode(path.read_bytes(), type=_Score).key


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
