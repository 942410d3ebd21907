"""Unfinished games, one file each."""

import zlib
from copy import replace
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.checking import check_puzzle
from game.engine.limits import InputError, check_fits_screen
from game.engine.modes import any_move, mode_named
from game.engine.moves import Deal, Move
from game.engine.puzzle import Puzzle
from game.engine.rules import replay
from game.engine.state import Millis, Start, State
from game.storage.disk import Disk, new_json_path
from game.system.versioned import decode_versioned, encode_versioned, require_known
from game.text.translation import _


class Save[M: Move = Move](Struct, kw_only=True):
    id: str
    start: Start
    moves: list[M]
    clock_ms: Millis
    # The moves alone decide these. They are stored so that a changed move shows as damage, not as a miss.
    found: list[str]
    scores: tuple[int, ...]
    # Of the boards' seeds and letters. `Saves.write` fills it in.
    checksum: int = 0

    @property
    def boards(self) -> list[Puzzle]:
        return [self.start.puzzle, *(move.puzzle for move in self.moves if isinstance(move, Deal))]


def _add_checksum(save: dict[str, Any]) -> dict[str, Any]:
    boards = [save["start"]["puzzle"], *(move["puzzle"] for move in save["moves"] if "puzzle" in move)]
    return save | {"checksum": _crc([(board["spec"]["seed"], board["grid"]) for board in boards])}


MIGRATIONS = (_add_checksum,)


class Saved(Struct):
    path: Path
    save: Save
    state: State
    # What the file held when it was read or written.
    content: bytes = b""


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "games"
        # Only a file that has changed is replayed again.
        self._known: dict[Path, Saved] = {}

    def new_path(self) -> Path:
        return new_json_path(self._folder)

    def all(self) -> list[Saved]:
        """Latest first, each checked and replayed."""
        saves = self._disk.read_each(self._folder, _("A saved game"), self._recall)
        self._known = {saved.path: saved for saved in saves}
        return saves

    def take(self, saved: Saved) -> Path:
        """Gives a resumed save a new path, so that two copies with one game open never share a file."""
        taken = self.new_path()
        try:
            # If another copy has played on since this one read it, that copy's save must stay.
            if self._disk.read(saved.path) == saved.content:
                self._disk.rename(saved.path, taken)
        except OSError:
            return saved.path
        return taken

    def write(self, saved: Saved) -> bool:
        """Returns whether it was written. If not, it is listed all the same, and tried again."""
        content = encode_versioned(replace(saved.save, checksum=_checksum(saved.save)), MIGRATIONS)
        self._known[saved.path] = replace(saved, content=content)
        return self._disk.write(saved.path, content)

    def remove(self, path: Path) -> None:
        self._disk.remove(path)

    def _recall(self, path: Path, content: bytes) -> Saved:
        if path not in self._known or self._known[path].content != content:
            self._known[path] = _read(path, content)
        return self._known[path]


def check_playable(board: Puzzle) -> None:
    """Raises InputError for a board that cannot be played on screen, and so must not be saved."""
    check_fits_screen(len(board.grid), max(map(len, board.grid), default=0))
    check_puzzle(board)


def _checksum(save: Save) -> int:
    return _crc([(board.spec.seed, board.grid) for board in save.boards])


def _crc(value: object) -> int:
    return zlib.crc32(msgspec.json.encode(value))


def _read(path: Path, content: bytes) -> Saved:
    schema: type[Save] = Save[any_move()]  # type: ignore[assignment, misc]
    save = decode_versioned(content, schema, MIGRATIONS)
    require_known(save.start.rules, mode_named(save.start.mode).version)
    for board in save.boards:
        check_playable(board)
    if save.checksum != _checksum(save):
        raise InputError("its board has changed since it was saved")
    state = replay(save.start, save.moves)
    if list(state.finds) != save.found or state.scores != save.scores:
        raise InputError("its found words or score do not follow from its moves")
    if save.clock_ms < state.at:
        raise InputError("its clock is behind its last move")
    return Saved(path, save, state, content)
