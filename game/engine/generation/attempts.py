"""Attempts at a board: which words, on what frame, packed how tightly, and when to stop trying."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.engine.generation.board import Board
from game.engine.generation.drawing import draw_exactly, draw_within
from game.engine.generation.frame import Frame
from game.engine.generation.lines import LineBoard
from game.engine.generation.packing import Packer
from game.engine.generation.repair import Repairer
from game.engine.generation.request import Request, is_tiled
from game.engine.generation.sizes import FULL, first_frame, growing_frames, is_sized, usual_count
from game.engine.generation.snakes import BendBoard, SnakeBoard
from game.engine.generation.steps import Watch
from game.engine.generation.tiling import TileBoard, Tiler
from game.engine.limits import MAX_WORDS
from game.engine.pulse import Pulse
from game.engine.rng import Rng

# A list gets this many attempts divided by its length, within bounds: short lists are cheap to try again.
_EFFORT = 320
_MOST_ATTEMPTS = 16
_MOST_SIZES = 6


class Plan(NamedTuple):
    frame: Frame
    words: list[str]
    tight: bool


def list_plans(request: Request, words: list[str]) -> Iterator[Plan]:
    spec = request.spec
    attempts = max(1, min(_MOST_ATTEMPTS, _EFFORT // max(1, len(words))))
    if is_sized(spec):
        frames: Iterable[Frame] = [first_frame(spec)]
    else:
        frames = islice(growing_frames(spec, words, request.message), _MOST_SIZES)
        attempts = min(attempts, 4 if is_tiled(spec) else 2)
    letters = sum(map(len, words)) + len(request.message)
    for frame in frames:
        for attempt in range(attempts):
            yield Plan(frame, words, tight=attempt > 0 or letters > frame.area)


def pack_plans(request: Request, pool: list[str], secrets: list[str], rng: Rng) -> Iterator[Plan]:
    spec = request.spec
    frame = first_frame(spec)
    count = min(spec.draw or usual_count(spec, frame), MAX_WORDS - len(secrets))
    reserved = sum(map(len, secrets)) + len(request.message)
    for attempt in range(max(2, min(2 * _MOST_ATTEMPTS, _EFFORT // min(count, len(pool))))):
        if is_tiled(spec):
            words = draw_exactly(pool, count, frame.area - reserved, rng)[: MAX_WORDS - len(secrets)]
        else:
            words = draw_within(pool, count, frame.area * FULL // 100 - reserved, rng)
            if spec.draw and len(words) < count:
                words = draw_within(pool, count, frame.area - reserved, rng)
        yield Plan(frame, words + secrets, tight=attempt > 1)


def best_board(request: Request, plans: Iterator[Plan], rng: Rng, pulse: Pulse, watch: Watch | None) -> Board:
    """The first board that holds all of its words, or else the one that holds most."""
    boards: list[Board] = []
    for plan in plans:
        board = _board_type(request)(plan.frame, request, rng, watch)
        board.tight = plan.tight
        board.tell("restart" if boards else "start")
        if isinstance(board, TileBoard):
            tiler = Tiler(board, plan.words, pulse)
            if tiler.tile() and len(board.paths) == len(plan.words):
                return board
            tiler.scatter()
        else:
            packer = Packer(board, plan.words, pulse)
            packer.place_all()
            repairer = Repairer(packer)
            repairer.fill()
            repairer.repair()
            if len(board.paths) == len(plan.words):
                return board
        boards.append(board)
    return max(boards, key=lambda board: len(board.paths))


def _board_type(request: Request) -> type[Board]:
    if request.spec.path == "line":
        return LineBoard
    return {"easy": BendBoard, "intermediate": SnakeBoard, "hard": TileBoard}[request.spec.level]
