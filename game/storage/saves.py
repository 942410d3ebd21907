"""Unfinished games, one file each."""

import os
from contextlib import suppress
from copy import replace
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.checking import check_puzzle
from game.engine.generation import GENERATOR_VERSION, build
from game.engine.limits import MAX_SIDE_ON_SCREEN, InputError
from game.engine.modes import any_move
from game.engine.moves import Deal, Move
from game.engine.puzzle import Puzzle
from game.engine.rules import replay
from game.engine.state import Millis, Start, State
from game.storage.disk import Disk, Stamp, stamp_of
from game.system.versioned import decode_versioned


class Save[M: Move = Move](Struct, kw_only=True):
    format: int
    id: str
    start: Start
    moves: list[M]
    clock_ms: Millis
    # The moves alone decide these. They are stored so that a changed move shows as damage, not as a miss.
    found: list[str]
    scores: tuple[int, ...]

    @property
    def boards(self) -> list[Puzzle]:
        return [self.start.puzzle, *(move.puzzle for move in self.moves if isinstance(move, Deal))]


class Saved(Struct):
    path: Path
    save: Save
    state: State


class Saves:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "games"
        # What the disk would not take lasts as long as the program, in place of what it would not give up.
        self._unwritten: dict[Path, Saved] = {}
        self._outdated: set[Path] = set()
        # Starting and finishing a game both look through the others, which are replayed only if they changed.
        self._known: dict[Path, tuple[Stamp, Saved]] = {}

    def new_path(self) -> Path:
        return self._folder / f"{os.urandom(6).hex()}.json"

    def all(self) -> list[Saved]:
        """Latest first, each checked and replayed. Boards are regenerated later, by `verify`."""
        paths = set(self._folder.glob("*.json")) - self._outdated - self._unwritten.keys()
        self._known = {path: known for path, known in self._known.items() if path in paths}
        return [
            *reversed(self._unwritten.values()),
            *self._disk.read_each(paths, "A saved game", self._recall),
        ]

    def verify(self, saved: Saved) -> bool:
        """Whether every board that this version can regenerate comes out the same."""
        try:
            for board in saved.save.boards:
                ours = board.generator == GENERATOR_VERSION and board.spec.kind in ("list", "pack")
                if ours and _layout(build(board.spec)) != _layout(board):
                    raise InputError("its board is not the one that its seed gives")
        except InputError as error:
            self._disk.keep_aside(saved.path, "A saved game", error)
            return False
        return True

    def take(self, path: Path) -> Path:
        """Renames a save, so that another copy which has the same game open never writes over this one's."""
        taken = self.new_path()
        with suppress(OSError):
            path.rename(taken)
        self._forget(path)
        return taken

    def write(self, saved: Saved) -> bool:
        self._unwritten.pop(saved.path, None)
        if self._disk.write(saved.path, msgspec.json.encode(saved.save)):
            with suppress(OSError):
                self._known[saved.path] = stamp_of(saved.path), saved
        else:
            self._unwritten[saved.path] = saved
        return saved.path not in self._unwritten

    def remove(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()
        self._forget(path)

    def _recall(self, path: Path, stamp: Stamp) -> Saved:
        if path not in self._known or self._known[path][0] != stamp:
            self._known[path] = stamp, _read(path)
        return self._known[path][1]

    def _forget(self, path: Path) -> None:
        self._unwritten.pop(path, None)
        if os.path.lexists(path):
            self._outdated.add(path)


def _layout(board: Puzzle) -> Puzzle:
    """Without the reasons why words were left off, which a later version may put in other words."""
    return replace(board, unplaced=())


def _read(path: Path) -> Saved:
    schema: type[Save] = Save[any_move()]  # type: ignore[assignment, misc]
    save = decode_versioned(path.read_bytes(), schema)
    for board in save.boards:
        check_puzzle(board)
        if max(board.rows, board.cols) > MAX_SIDE_ON_SCREEN:
            raise InputError("its board is too large for the screen")
    state = replay(save.start, save.moves)
    if list(state.finds) != save.found or state.scores != save.scores:
        raise InputError("its found words or score do not follow from its moves")
    if save.clock_ms < state.at:
        raise InputError("its clock is behind its last move")
    return Saved(path, save, state)
