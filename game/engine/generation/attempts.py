"""Plans the attempts at a board (its words, its size and how tightly to pack), and runs them."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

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
from game.engine.limits import MAX_WORDS, InputError
from game.engine.progress import OnProgress
from game.engine.rng import Rng

# A list gets this many attempts divided by its length, within bounds: short lists are cheap to try again.
_ATTEMPT_BUDGET = 120
_MOST_ATTEMPTS = 12
_MOST_SIZES = 6
_TRIES_PER_SIZE = 4
# Reshuffles for a list that must fit a given size, and for one that can grow its board or be redrawn.
_MANY_RESHUFFLES = 3000
_FEW_RESHUFFLES = 20
_USUAL_AREA = 225
# A narrow beam fits most lists, so the slow, wide ones seldom run.
_BEAM_WIDTHS = (6, 16, 40, 100, 250)
_RESHUFFLES_PER_WIDTH = 2
# A beam's tables grow as the square of the area.
_LARGEST_BEAM_AREA = 900
# Even with every crossing there is, a board holds fewer letters than this for each hundred cells.
_IMPOSSIBLE_LOAD = 135


class Plan(NamedTuple):
    frame: Frame
    words: list[str]
    tight: bool
    reshuffles: int
    beam_width: int = 0


def list_plans(request: Request, words: list[str]) -> Iterator[Plan]:
    """Plans that keep the words, and grow the board or, if its size is given, pack it ever more tightly."""
    spec = request.spec
    attempts = max(1, min(_MOST_ATTEMPTS, _ATTEMPT_BUDGET // max(1, len(words))))
    if not is_sized(spec):
        tries = attempts if is_tiled(spec) else 2 * attempts if request.message else 1
        for frame in islice(growing_frames(spec, words, request.message), _MOST_SIZES):
            for _ in range(min(tries, _TRIES_PER_SIZE)):
                yield Plan(frame, words, tight=False, reshuffles=_FEW_RESHUFFLES)
        return
    frame = first_frame(spec)
    load = (sum(map(len, words)) + len(request.message)) * 100 // frame.area
    if load > _IMPOSSIBLE_LOAD:
        yield Plan(frame, words, tight=True, reshuffles=0)
        return
    if load <= 100:
        yield Plan(frame, words, tight=False, reshuffles=_FEW_RESHUFFLES)
    # A small board has few arrangements to try, and on a large one each try is slow.
    less, more = sorted((frame.area, _USUAL_AREA))
    if spec.path == "line" and words and frame.area <= _LARGEST_BEAM_AREA:
        for usual_width in _BEAM_WIDTHS:
            width = 1 + usual_width * less * _USUAL_AREA // more**2
            reshuffles = _FEW_RESHUFFLES + _RESHUFFLES_PER_WIDTH * usual_width * less // more
            yield Plan(frame, words, tight=True, reshuffles=reshuffles, beam_width=width)
        # Only a short list, where the beams all find much the same, gains by trying the other way too.
        if attempts <= len(_BEAM_WIDTHS):
            return
    for _ in range(attempts):
        yield Plan(
            frame, words, tight=True, reshuffles=_FEW_RESHUFFLES + _MANY_RESHUFFLES * less // more // attempts
        )


def pack_plans(request: Request, pool: list[str], secrets: list[str], rng: Rng) -> Iterator[Plan]:
    """Plans that each draw new words, which is quicker than forcing in a word that does not fit."""
    spec = request.spec
    frame = first_frame(spec)
    if not pool:
        raise InputError("none of the words fits a board of this size")
    most = MAX_WORDS - len(secrets)
    count = min(spec.draw or usual_count(spec, frame), len(pool), most)
    reserved = sum(map(len, secrets)) + len(request.message)
    for attempt in range(max(2, min(2 * _MOST_ATTEMPTS, 2 * _ATTEMPT_BUDGET // count))):
        if is_tiled(spec):
            words = draw_exactly(pool, count, frame.area - reserved, rng, any_count=not spec.draw)[:most]
        else:
            words = draw_within(pool, count, frame.area * FULL // 100 - reserved, rng)
            if spec.draw and len(words) < count:
                words = draw_within(pool, count, frame.area - reserved, rng)
        yield Plan(
            frame, words + secrets, tight=attempt > 1, reshuffles=_FEW_RESHUFFLES if attempt > 1 else 0
        )


def best_board(
    request: Request, plans: Iterator[Plan], rng: Rng, on_progress: OnProgress, watch: Watch | None
) -> Board:
    """The first board that holds all of its words, or else the one that holds most."""
    boards: list[Board] = []
    for attempt, plan in enumerate(plans):
        # A tiled board that holds every word but has blanks is worth another try, though not a larger one.
        if any(len(board.paths) == len(plan.words) and board.frame is not plan.frame for board in boards):
            break
        board = _board_type(request)(plan.frame, request, rng, watch)
        board.tight = plan.tight
        board.tell("restart" if attempt else "start")
        outcome = _attempt(board, plan, on_progress)
        if outcome == "complete":
            return board
        if outcome == "partial":
            boards.append(board)
    if not boards and request.message:
        raise InputError(
            "the hidden message spells a rude word or a listed one here: reword it, or use a larger board"
        )
    if not boards:
        raise InputError("no filler could be found that spells nothing rude: try another seed")
    if request.spec.kind == "pack" and is_tiled(request.spec) and not request.spec.draw:
        return max(boards, key=lambda board: sum(map(len, board.paths)))  # the fewest blanks
    return max(boards, key=lambda board: len(board.paths))


def _attempt(board: Board, plan: Plan, on_progress: OnProgress) -> Literal["complete", "partial", "faulty"]:
    """Builds one board. A partial one is free of faults, but lacks words or has unwanted blanks."""
    if isinstance(board, TileBoard):
        tiler = Tiler(board, plan.words, on_progress)
        if not tiler.tile():
            tiler.scatter()
            return "partial"
    else:
        packer = Packer(board, plan.words, plan.reshuffles, on_progress)
        packer.place_all(plan.beam_width)
        if not Repairer(packer).fill_and_repair():
            return "faulty"
    return "complete" if len(board.paths) == len(plan.words) else "partial"


def _board_type(request: Request) -> type[Board]:
    if request.spec.path == "line":
        return LineBoard
    return {"easy": BendBoard, "intermediate": SnakeBoard, "hard": TileBoard}[request.spec.level]
