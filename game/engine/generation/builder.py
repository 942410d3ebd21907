"""From a spec to a puzzle."""

from collections.abc import Iterable, Sequence

from game.engine.directions import Direction, Level, PathRule
from game.engine.generation.attempts import best_board, list_plans, pack_plans
from game.engine.generation.board import Board
from game.engine.generation.request import Request, read_request
from game.engine.generation.shortlist import shortlist
from game.engine.generation.steps import Watch
from game.engine.limits import InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Kind, Puzzle, Spec, Target, Unplaced
from game.engine.rng import Rng
from game.engine.rude import language_of

# Raise this with any change that gives some spec a different board: to this package, or to the rude lists.
GENERATOR_VERSION = 2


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
        language=language_of(entries) if language is None else language,
        plain=plain,
        title=title,
        lower_case=lower_case,
    )
    return build(spec)


def build(spec: Spec, on_progress: OnProgress = ignore_progress, watch: Watch | None = None) -> Puzzle:
    """The one board that a spec gives. `watch` is told each step, and changes nothing."""
    request, rng = read_request(spec), Rng(spec.seed)
    listed, secrets, refused = shortlist(request, rng)
    unplaced: tuple[Unplaced, ...] = ()
    if spec.kind == "pack":
        board = best_board(request, pack_plans(request, listed, secrets, rng), rng, on_progress, watch)
        _check_pack(board, refused)
    else:
        words = (rng.shuffled(listed)[: spec.draw] if spec.draw else listed) + secrets
        board = best_board(request, list_plans(request, words), rng, on_progress, watch)
        if len(board.paths) < len(words):
            _check_room_for_message(board, words)
            refused |= {word: _why_left_off(board, word) for word in words if word not in board.paths}
        unplaced = _unplaced(request, refused)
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
        unplaced=unplaced,
        message_cells=frame.cells(board.message_path()),
        spec=spec,
        generator=GENERATOR_VERSION,
    )


def _check_pack(board: Board, refused: dict[str, str]) -> None:
    """A pack has no unplaced words, so what the player asked for by name must be there or be refused."""
    request = board.request
    for word, entry in request.entries.items():
        if entry.secret and word not in board.paths:
            reason = refused.get(word) or _why_left_off(board, word)
            raise InputError(f"the secret word {quoted(entry.word)} cannot be placed: {reason}")
    if all(request.entries[word].secret for word in board.paths):
        raise InputError("none of the words fits a board of this size")


def _check_room_for_message(board: Board, words: list[str]) -> None:
    message, letters = board.request.message, sum(map(len, words))
    if message and letters + len(message) > board.frame.area:
        raise InputError(
            f"the hidden message needs {len(message):,} cells, more than the words leave:"
            " shorten it, or use a larger board or fewer words"
        )


def _why_left_off(board: Board, word: str) -> str:
    if word in board.banned:
        return "wherever it fitted, it made a rude word or a second copy of a word"
    return f"there is no room for it on this {board.frame.rows}×{board.frame.cols} board"


def _unplaced(request: Request, refused: dict[str, str]) -> tuple[Unplaced, ...]:
    """In the order of the entries."""
    if not refused and not request.unusable:
        return ()
    reasons = request.unusable | {request.entries[word].word: reason for word, reason in refused.items()}
    typed = dict.fromkeys(entry.word for entry in request.spec.entries)
    return tuple([Unplaced(word, reasons[word]) for word in typed if word in reasons])
