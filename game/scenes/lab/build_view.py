"""The generator, building the board again from its seed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.directions import Cells, step_between
from game.engine.generation import EMPTY, BuildStep, build
from game.engine.generation.request import is_tiled
from game.engine.limits import InputError
from game.engine.progress import OnProgress
from game.engine.search import Trace
from game.scenes.lab.bench import Bench
from game.scenes.lab.picture import Picture
from game.scenes.lab.view import Figure, Moment, View, few, named
from game.text.reasons import direction_name
from game.text.translation import N_, _
from game.text.wording import cell_text, number_text
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon

_PACKING = (
    N_("on an empty board, longest word first:"),
    N_("  find every cell where it could start"),
    N_("  place it, perhaps across another word"),
    N_("  if it has no room, move one, or give up"),
    N_("fill the empty cells"),
    N_("repair each copy and each rude word"),
    N_("return the board"),
)
_TILING = (
    N_("on an empty board, while words are left:"),
    N_("  walk a path from the tightest corner"),
    N_("  lay a word along it"),
    N_("  if nothing fits, lift a word, or give up"),
    N_("leave any spare cells blank"),
    N_("lift a word from each copy or rude word"),
    N_("return the board"),
)
_LINES = {"start": 0, "restart": 0, "consider": 1, "place": 2, "lift": 3, "give_up": 3, "fill": 4, "done": 6}
_REPAIRING = 5
_SENTENCES = {
    "start": N_("It starts with an empty {rows}×{columns} board."),
    "restart": N_("Some words were left over, so it starts again on an empty {rows}×{columns} board."),
    "consider": N_("Next is {word}. It could start on any ringed cell."),
    "no room": N_("Next is {word}, but there is nowhere for it to go."),
    "place": N_("{word} starts at {cell}, going {direction}."),
    "wind": N_("{word} winds from {cell}."),
    "lift": N_("{word} is lifted off, to make room."),
    "lift rude": N_("{word} is lifted off, as it helped to spell a rude word."),
    "lift copy": N_("{word} is lifted off, as it helped to spell a word twice."),
    "give_up": N_("{word} is given up: no place was found for it on this attempt."),
    "fill": N_("The empty cells are filled with letters like the words' own."),
    "fault rude": N_("The starred cells spell a rude word by accident, which stays hidden until it is gone."),
    "fault copy": N_("The cells marked × spell {word} a second time, and a word may appear only once."),
    "repair rude": N_("The letter at {cell} is changed, which breaks up a rude word."),
    "spelling": N_("Two words write the letter at {cell} differently, so they may not cross there."),
    "repair copy": N_("The letter at {cell} is changed, which breaks up the second copy."),
}


class _Tally(NamedTuple):
    placed: dict[str, Cells]
    repairs: int


class BuildView(View[BuildStep]):
    jumps = N_("Next word"), N_("Finished board")

    def __init__(self, bench: Bench) -> None:
        super().__init__(Trace(()))
        self._puzzle, self._obstacle = bench.puzzle, bench.why_not_generated
        self.steps: Sequence[BuildStep] = ()
        self._colours: dict[str, int] = {}
        self.code = _TILING if is_tiled(bench.puzzle.spec) else _PACKING

    def is_landmark(self, step: BuildStep) -> bool:
        return step.kind in ("place", "give_up", "fill", "fault")

    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        return [] if self.steps or self._obstacle else [self._record]

    def moment(self, step: BuildStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self._puzzle.grid), self._excuse())
        placed, repairs = self._tally(index)
        letters = [cell for cells in placed.values() for cell in cells]
        figures = [
            Figure(_("Words placed"), number_text(len(placed))),
            Figure(_("Crossings"), number_text(len(letters) - len(set(letters)))),
            Figure(_("Repairs"), number_text(repairs)),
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
            self._obstacle = _("Its seed and words do not give these letters.")
            return
        words = dict.fromkeys(step.word for step in steps if step.word)
        self._colours = {word: number for number, word in enumerate(words)}
        self.landmarks = few([index for index, step in enumerate(steps) if self.is_landmark(step)])
        self.steps, self.trace = steps, Trace(steps)

    def _excuse(self) -> str:
        if self._obstacle:
            return f"{_('This board cannot be built again.')} {self._obstacle}"
        return _("Building the board again…") if self.working else _("Stopped before the board was built.")

    def _tally(self, index: int) -> _Tally:
        placed: dict[str, Cells] = {}
        repairs = 0
        for step in self.steps[: index + 1]:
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
        cells, kind = step.cells, step.kind
        if kind == "done":
            left_off = ", ".join(named(each.word) for each in self._puzzle.unplaced[:3])
            finished = _("The board is finished.")
            return f"{finished} {_('Left off: {words}.').format(words=left_off)}" if left_off else finished
        key = f"{kind} {step.cause}" if step.cause else kind
        if step.cause == "spelling":
            key = "lift" if kind == "lift" else "spelling"
        elif kind == "consider" and not cells:
            key = "no room"
        elif kind == "place" and self._puzzle.spec.path == "snake":
            key = "wind"
        sentence = _(_SENTENCES[key]).format(
            word=named(step.word),
            rows=len(step.grid),
            columns=len(step.grid[0]),
            cell=cell_text(cells[0]) if cells else "",
            direction=direction_name(step_between(*cells[:2])) if key == "place" else "",
        )
        return f"{sentence} {_('It crosses at the ringed letters.')}" if step.crossings else sentence
