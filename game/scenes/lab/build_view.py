"""The generator, building the board again from its seed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.directions import DIRECTION_NAMES, Cells, step_between
from game.engine.generation import EMPTY, BuildStep, build
from game.engine.generation.request import is_tiled
from game.engine.limits import InputError
from game.engine.progress import OnProgress
from game.engine.search import Trace
from game.scenes.lab.bench import Bench
from game.scenes.lab.picture import Picture
from game.scenes.lab.view import Figure, Jump, Moment, View, few, named
from game.text.wording import cell_text, counted
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon

_PACKING = (
    "on an empty board, longest word first:",
    "  find every cell where it could start",
    "  place it, perhaps across another word",
    "  if it has no room, move one, or give up",
    "fill the empty cells",
    "repair each copy and each rude word",
    "return the board",
)
_TILING = (
    "on an empty board, while words are left:",
    "  walk a path from the tightest corner",
    "  lay a word along it",
    "  if nothing fits, lift a word, or give up",
    "leave any spare cells blank",
    "lift a word from each copy or rude word",
    "return the board",
)
_LINES = {"start": 0, "restart": 0, "consider": 1, "place": 2, "lift": 3, "give_up": 3, "fill": 4, "done": 6}
_REPAIRING = 5


class _Tally(NamedTuple):
    placed: dict[str, Cells]
    repairs: int


class BuildView(View[BuildStep]):
    jumps = Jump("Word", "Next word"), Jump("Board", "Finished board")

    def __init__(self, bench: Bench) -> None:
        super().__init__(Trace(()))
        self._puzzle, self._obstacle = bench.puzzle, bench.why_not_generated
        self._steps: Sequence[BuildStep] = ()
        self._colours: dict[str, int] = {}
        self.code = _TILING if is_tiled(bench.puzzle.spec) else _PACKING

    def is_landmark(self, step: BuildStep) -> bool:
        return step.kind in ("place", "give_up", "fill", "fault")

    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        return [] if self._steps or self._obstacle else [self._record]

    def moment(self, step: BuildStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self._puzzle.grid), self._excuse())
        placed, repairs = self._tally(index)
        letters = [cell for cells in placed.values() for cell in cells]
        figures = [
            Figure("Words placed", f"{len(placed):,}"),
            Figure("Crossings", f"{len(letters) - len(set(letters)):,}"),
            Figure("Repairs", f"{repairs:,}"),
        ]
        line = _REPAIRING if step.cause else _LINES[step.kind]
        return Moment(self._picture(step, placed, palette), self._sentence(step), line, figures)

    def _record(self, on_progress: OnProgress) -> None:
        steps: list[BuildStep] = []
        try:
            same = build(self._puzzle.spec, on_progress, steps.append).grid == self._puzzle.grid
        except InputError:
            same = False
        if not same:
            self._obstacle = "Its seed and words do not give these letters."
            return
        words = dict.fromkeys(step.word for step in steps if step.word)
        self._colours = {word: number for number, word in enumerate(words)}
        self.landmarks = few([index for index, step in enumerate(steps) if self.is_landmark(step)])
        self._steps, self.trace = steps, Trace(steps)

    def _excuse(self) -> str:
        if self._obstacle:
            return f"This board cannot be built again. {self._obstacle} Choose a seed in Set up instead."
        return "Building the board again…" if self.working else "Stopped before the board was built."

    def _tally(self, index: int) -> _Tally:
        placed: dict[str, Cells] = {}
        repairs = 0
        for step in self._steps[: index + 1]:
            if step.kind == "place":
                placed[step.word] = step.cells
            elif step.kind == "lift":
                del placed[step.word]
                repairs += bool(step.cause)
            elif step.kind == "repair":
                repairs += 1
            elif step.kind == "restart":
                placed = {}
            elif step.kind == "done":
                placed = {target.letters: target.cells for target in self._puzzle.targets}
        return _Tally(placed, repairs)

    def _picture(self, step: BuildStep, placed: dict[str, Cells], palette: Palette) -> Picture:
        kind, cells = step.kind, step.cells
        live = {
            "place": Ribbon(cells, palette.accent),
            "repair": Ribbon(cells, palette.accent),
            "lift": Ribbon(cells, palette.alarm, hollow=True),
        }
        return Picture(
            tuple(row.replace(EMPTY, "·") for row in step.grid),
            ribbons=[Ribbon(path, palette.capsule(self._colours[word])) for word, path in placed.items()],
            live=[live[kind]] if kind in live else [],
            wrong=cells if kind == "fault" else (),
            ringed=cells if kind == "consider" else step.crossings,
        )

    def _sentence(self, step: BuildStep) -> str:
        word, cells = named(step.word), step.cells
        size = f"{len(step.grid)}×{len(step.grid[0])}"
        fault = "a rude word" if step.cause == "rude" else "a second copy of a word"
        match step.kind:
            case "start":
                return f"It starts with an empty {size} board."
            case "restart":
                return f"Some words were left over, so another attempt starts on an empty {size} board."
            case "consider" if cells:
                starts = counted(len(cells), "ringed cell")
                return f"Next is {word}, with {len(step.word)} letters. It could start on {starts}."
            case "consider":
                return f"Next is {word}, but there is nowhere for it to go."
            case "place":
                return self._placing(step)
            case "lift":
                return f"{word} is lifted off, " + (
                    f"as it helped to spell {fault}." if step.cause else "to make room."
                )
            case "give_up":
                return f"{word} is given up: no place was found for it on this attempt."
            case "fill":
                return (
                    f"Filler goes into {counted(len(cells), 'empty cell')}, with letters like the words' own."
                )
            case "fault" if step.cause == "rude":
                return "The starred cells spell a rude word by accident, which stays hidden until it is gone."
            case "fault":
                return f"The cells marked × spell {word} a second time, and a word may appear only once."
            case "repair":
                return f"The filler at {cell_text(cells[0])} is changed, which breaks up {fault}."
        return self._summary()

    def _summary(self) -> str:
        finished = f"The board is finished, with {counted(len(self._puzzle.targets), 'word')} on it."
        if not self._puzzle.unplaced:
            return finished
        first, *others = self._puzzle.unplaced
        more = f" and {counted(len(others), 'other')}" if others else ""
        return f"{finished} Left off: {named(first.word)}{more}."

    def _placing(self, step: BuildStep) -> str:
        cells = step.cells
        straight = self._puzzle.spec.path == "line"
        way = f"runs {DIRECTION_NAMES[step_between(*cells[:2])]}" if straight else "winds"
        shared = [step.word[cells.index(cell)] for cell in step.crossings]
        crossing = f"crossing at the ringed {' and '.join(shared)}" if shared else "crossing nothing"
        if len(shared) > 3:
            crossing = f"crossing at {len(shared)} ringed letters"
        return f"{named(step.word)} {way} from {cell_text(cells[0])}, {crossing}."
