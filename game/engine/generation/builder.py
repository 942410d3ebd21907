"""Builds the puzzle that a spec describes."""

from collections.abc import Iterable, Sequence
from copy import replace

from game.engine import reasons
from game.engine.directions import Direction, Level, PathRule
from game.engine.generation.attempts import best_board, list_plans, pack_plans
from game.engine.generation.board import Board
from game.engine.generation.request import Request, read_request, secret_refused
from game.engine.generation.shortlist import Shortlist, shortlist
from game.engine.generation.steps import Watch
from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Kind, Puzzle, Spec, Target, Unplaced
from game.engine.reasons import as_error
from game.engine.rng import Rng

# Raise this with any change that gives some spec a different board: to this package, or to a language file.
GENERATOR_VERSION = 3


def generate(
    words: Iterable[str | Entry],
    rows: int | None = None,
    cols: int | None = None,
    level: Level = "hard",
    path: PathRule = "line",
    seed: int = 0,
    *,
    kind: Kind = "list",
    draw: int | None = None,
    directions: Sequence[Direction] = (),
    shape: str = "",
    mask: Sequence[str] = (),
    message: str = "",
    language: str | None = None,
    plain: bool = False,
    title: str = "",
    lower_case: bool = False,
) -> Puzzle:
    """A puzzle in which each word is a target, or is unplaced with a reason. `Spec` explains the options."""
    if isinstance(words, str):
        raise InputError("give the words as a list, not as one string")
    entries = tuple([word if isinstance(word, Entry) else Entry(word) for word in words])
    spec = Spec(
        entries=entries,
        kind=kind,
        seed=seed,
        level=level,
        path=path,
        rows=rows,
        cols=cols,
        draw=draw,
        directions=tuple(directions),
        shape=shape,
        mask=tuple(mask),
        message=message,
        language=language or "",
        plain=plain,
        title=title,
        lower_case=lower_case,
    )
    return build(spec)


def build(spec: Spec, on_progress: OnProgress = ignore_progress, watch: Watch | None = None) -> Puzzle:
    """The board for a spec, which is always the same. `watch` is called with each step."""
    request, rng = read_request(spec), Rng(spec.seed)
    words = shortlist(request, rng)
    fill = _from_pack if spec.kind == "pack" else _from_list
    board, refused = fill(request, words, rng, on_progress, watch)
    board.tell("done")
    frame, paths = board.frame, board.paths
    targets = [
        Target(entry.word, word, frame.cells(paths[word]), entry.clue, entry.secret)
        for word, entry in request.entries.items()
        if word in paths
    ]
    return Puzzle(
        grid=frame.grid(board.sheet()),
        targets=tuple(targets),
        unplaced=_in_list_order(spec, refused) if refused else (),
        message_cells=frame.cells(board.message_path()),
        spec=spec,
        generator=GENERATOR_VERSION,
    )


def _from_list(
    request: Request, words: Shortlist, rng: Rng, on_progress: OnProgress, watch: Watch | None
) -> tuple[Board, dict[str, str]]:
    """The board, and why each word that it lacks was left off, by the word as typed."""
    draw, entries = request.spec.draw, request.entries
    chosen = (rng.shuffled(words.listed)[:draw] if draw else words.listed) + words.secrets
    board = best_board(request, list_plans(request, chosen), rng, on_progress, watch)
    refused = {entries[word].word: reason for word, reason in words.refused.items()} | request.unusable
    if draw and len(words.listed) >= draw:
        # Enough words could be drawn, so a listed one that could not is not missed.
        secrets = {entry.word for entry in request.spec.entries if entry.secret}
        refused = {word: reason for word, reason in refused.items() if word in secrets}
    if len(board.paths) < len(chosen):
        _check_room_for_message(board, chosen)
        refused |= {
            entries[word].word: _why_left_off(board, word) for word in chosen if word not in board.paths
        }
    return board, refused


def _from_pack(
    request: Request, words: Shortlist, rng: Rng, on_progress: OnProgress, watch: Watch | None
) -> tuple[Board, dict[str, str]]:
    """As _from_list. Words are reported only if a number was asked for and that many do not fit."""
    spec, entries = request.spec, request.entries
    board = best_board(
        request, pack_plans(request, words.listed, words.secrets, rng), rng, on_progress, watch
    )
    placed = [word for word in board.paths if not entries[word].secret]
    lacking = (spec.draw or 0) - len(placed)
    if lacking > 0 and not (spec.rows or spec.cols or spec.mask):
        # The standard board is too small, and a list's board grows to fit.
        request = request._replace(spec=replace(spec, kind="list"))
        return _from_list(request, shortlist(request, rng), rng, on_progress, watch)
    for word, entry in entries.items():
        if entry.secret and word not in board.paths:
            raise secret_refused(entry, as_error(words.refused.get(word) or _why_left_off(board, word)))
    if not placed:
        raise InputError("none of the words fits a board of this size")
    spare = (
        sorted(entries.keys() - board.paths.keys(), key=lambda word: (len(word), word)) if lacking > 0 else []
    )
    return board, {
        entries[word].word: words.refused.get(word) or _why_left_off(board, word) for word in spare[:lacking]
    }


def _check_room_for_message(board: Board, words: list[str]) -> None:
    message, letters = board.request.message, sum(map(len, words))
    if message and letters + len(message) > board.frame.area:
        raise InputError(
            "the hidden message needs {count:,} cells, more than the words leave:"
            " shorten it, or use a larger board or fewer words",
            count=len(message),
        )


def _why_left_off(board: Board, word: str) -> str:
    if word in board.banned:
        return reasons.NO_CLEAN_PLACE
    return reasons.NO_ROOM.format(rows=board.frame.rows, cols=board.frame.cols)


def _in_list_order(spec: Spec, refused: dict[str, str]) -> tuple[Unplaced, ...]:
    typed = dict.fromkeys(entry.word for entry in spec.entries)
    return tuple([Unplaced(word, refused[word]) for word in typed if word in refused])
