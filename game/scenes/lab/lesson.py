"""One lesson: an explanation, something to do, and then the search to explore."""

from copy import replace
from functools import partial
from itertools import islice
from typing import override

from game.content.lessons import lessons
from game.engine import exercises
from game.engine.exercises import Question
from game.input.actions import Action, Command
from game.scenes.lab.bench import Bench
from game.scenes.lab.build_view import BuildView
from game.scenes.lab.editor import EditorBoard
from game.scenes.lab.line_view import LineView
from game.scenes.lab.picture import LabBoard
from game.scenes.lab.playback import SPEEDS
from game.scenes.lab.race_view import RaceView
from game.scenes.lab.snake_view import SnakeView
from game.scenes.lab.viewer import ASPECT, WIDEST, Viewer, view_of
from game.shell.shell import Shell
from game.text.translation import _, current_language
from game.text.wording import cell_text, column_letters_text, number_text, row_letters_text, steps_text
from game.ui.style import BODY, HEADING, SMALL, STRONG
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Centred, Column, Panel, Row
from game.ui.widgets.scroll import Scroll

# After this many wrong answers the right one is ringed, so that nobody is stuck.
_TRIES_BEFORE_HELP = 2
_ANSWER_SHOWN_MS = 1_100
_OTHER_LETTER = "Z"


class _PickBoard(EditorBoard, LabBoard):
    pass


class LessonScene(Viewer):
    board: _PickBoard

    def __init__(self, shell: Shell, number: int) -> None:
        self._number, self.lesson = number, lessons()[number].in_language(current_language())
        puzzle = self.lesson.puzzle()
        self._bench = Bench(puzzle, self.lesson.word, puzzle.spec)
        super().__init__(shell, view_of(self.lesson.view, self._bench), _PickBoard(self._choose_cell))
        self.title = _(self.lesson.title)
        self.first_focus = f"choice-{self.lesson.choices[0]}" if self.lesson.choices else self.board.id
        # None until the view has done its work.
        self.questions: list[Question] | None = None
        self.is_done, self._wrong, self._feedback = False, 0, ""
        self._revealing = Timer(_ANSWER_SHOWN_MS)

    @property
    @override
    def announcement(self) -> str:
        return f"{self.title}. {self._explanation} {self._aim} {self._task_text}"

    @property
    def _explanation(self) -> str:
        return self.lesson.filled_in(_(self.lesson.explanation))

    @property
    def _task_text(self) -> str:
        return self.lesson.filled_in(_(self.lesson.task))

    @property
    @override
    def has_controls(self) -> bool:
        return self.is_done

    @override
    def enter(self) -> None:
        super().enter()
        self.start_work()

    @override
    def update(self, ms: float) -> bool:
        moved = super().update(ms)
        if self.questions is None and not self.view.unfinished_work():
            self.questions = list(islice(self._all_questions(), self.lesson.rounds))
            self._ask()
        if self._revealing.update(ms) and not self._revealing.running:
            self._ask()
        return moved

    @override
    def handle(self, action: Action) -> None:
        (row, col), grid = self.board.cursor, self._bench.puzzle.grid
        match action:
            case Command(name="say_row") if self.lesson.grid:
                self.shell.speech.say(row_letters_text(row, ", ".join(grid[row])))
            case Command(name="say_column") if self.lesson.grid:
                self.shell.speech.say(column_letters_text(col, ", ".join(line[col] for line in grid)))
            case _:
                super().handle(action)

    @override
    def build(self) -> Widget:
        moment, lesson = self.moment, self.lesson
        self.board.focusable = not (self.is_done or lesson.choices)
        if self.questions and self._wrong >= _TRIES_BEFORE_HELP:
            moment = moment._replace(
                picture=moment.picture._replace(ringed=sorted(self.questions[0].answers))
            )
        place = _("Lesson {number} of {total}").format(number=self._number + 1, total=len(lessons()))
        back = Button("back", "", self.back, "quiet", icon="left", snug=True, name=_("Back"))
        head = Row(
            [back, Column([Label(self.title, HEADING, lines=1), Label(place, SMALL, lines=1)], gap=0)], gap=14
        )
        is_last = self._number + 1 == len(lessons())
        onward = Button(
            "next", _("Finish") if is_last else _("Next"), self._go_on, "primary" if self.is_done else "quiet"
        )
        # A chart would give the answer away.
        panels = [
            name for name in lesson.panels if self.is_done or name != "chart" or lesson.asks == "growth"
        ]
        body = [
            Panel([Label(self._explanation, BODY if len(panels) < 2 else SMALL)], padding=14),
            Panel(self._task(moment.sentence), gap=6, padding=14),
            *self.panels(panels, moment),
        ]
        side = Column([Scroll(Column(body, gap=10), least=300), onward], gap=10)
        beside = Beside(self.board_and_controls(moment), side, head, ASPECT, 540)
        return Centred(Column([beside.grown(), self.prompt_bar()], gap=10), WIDEST)

    def _task(self, sentence: str) -> list[Widget | None]:
        lesson = self.lesson
        if self.is_done:
            return [Label(self._feedback, STRONG, "highlight"), Label(sentence, SMALL, lines=3)]
        choices = [
            Button(f"choice-{n}", number_text(n), partial(self._choose_number, n)) for n in lesson.choices
        ]
        return [
            Label(self._aim, STRONG) if self._aim else None,
            Label(self._task_text, STRONG, "highlight"),
            Row(choices, gap=8) if choices else None,
            Label(self._feedback or " ", SMALL, "danger" if self._wrong else "text"),
        ]

    @property
    def _aim(self) -> str:
        view = self.view
        if isinstance(view, BuildView) and self.questions:
            return _("Place {word}.").format(word=view.steps[self.questions[0].reveal].word)
        return _("Look for {word}.").format(word=self.lesson.word) if self.lesson.word else ""

    def _all_questions(self) -> list[Question]:
        view = self.view
        if isinstance(view, BuildView):
            return list(exercises.room_questions(view.steps))
        if isinstance(view, LineView) and self.lesson.asks == "match":
            return [exercises.match_question(view.search.steps())]
        if isinstance(view, SnakeView) and not (self.lesson.choices or self.lesson.goal):
            return list(exercises.snake_questions(view.search.steps(), self.lesson.asks))
        return []

    def _ask(self) -> None:
        if self.questions:
            self.playback.go_to(self.questions[0].shown)

    def _choose_cell(self) -> None:
        if self.lesson.goal:
            self._toggle_letter()
        elif (
            self.questions and self._revealing.running and self.board.cursor not in self.questions[0].answers
        ):
            self._revealing.stop()
            self._ask()
        elif self.questions and self.board.cursor in self.questions[0].answers:
            self.playback.go_to(self.questions.pop(0).reveal)
            self._revealing.start()
            self._tell(_("Yes!") + " " + self.moment.sentence, is_right=True)
            if not self.questions:
                self._finish(_("Well done!"))
        elif self.questions:
            is_helped = self._wrong + 1 >= _TRIES_BEFORE_HELP
            answer = cell_text(min(self.questions[0].answers))
            self._tell(_("Try {cell}.").format(cell=answer) if is_helped else self._miss_text, False)

    @property
    def _miss_text(self) -> str:
        if self.lesson.asks in ("start", "match"):
            return _("Not that one. The search reads row by row from the top left, and never skips ahead.")
        return _("Not that one. Try again.")

    def _toggle_letter(self) -> None:
        first = self.lesson.word[0]
        self._bench = self._bench.with_letters(
            {self.board.cursor: _OTHER_LETTER if self.board.letter == first else first}
        )
        steps = exercises.snake_steps(self._bench.puzzle.grid, self.lesson.word)
        self.load(view_of(self.lesson.view, self._bench))
        self.playback.trace.aim(steps)
        self.playback.trace.work(steps)
        self.playback.stop()
        if steps >= self.lesson.goal:
            self._finish(_("Well done!") + " " + steps_text(steps))
        else:
            self._tell(steps_text(steps), is_right=True)

    def _choose_number(self, choice: int) -> None:
        view = self.view
        if self.questions is None or not isinstance(view, LineView | SnakeView):
            return
        shorter, last = view.measured[-2:]
        measured: float = last.steps / shorter.steps if self.lesson.asks == "growth" else last.steps
        if isinstance(view, RaceView):
            measured = view.pruned_total
        if choice != exercises.nearest_choice(self.lesson.choices, measured):
            self._tell(
                _("Too many. Try again.") if choice > measured else _("Too few. Try again."), is_right=False
            )
            return
        self._finish(
            _("Yes! It measures {figure}.").format(figure=number_text(measured, 1 if measured % 1 else 0))
        )
        if self.shell.style.motion:
            self.playback.speed = SPEEDS[2]
            self.playback.toggle()

    def _tell(self, feedback: str, is_right: bool) -> None:
        self._feedback, self._wrong = feedback, 0 if is_right else self._wrong + 1
        self.shell.sounds.play("pop" if is_right else "again")
        self.shell.speech.say(feedback)
        self.refresh()

    def _finish(self, feedback: str) -> None:
        shell, self.is_done = self.shell, True
        self._tell(feedback, is_right=True)
        done = tuple(dict.fromkeys((*shell.settings.lessons, self.lesson.id)))
        shell.change(replace(shell.settings, lessons=done))
        shell.sounds.play("clear")
        if all(lesson.id in done for lesson in lessons()):
            shell.store.progress.update(lambda progress: progress.with_feats({"course": 1}))
            self._feedback += " " + _("That was the whole course: an achievement is in your album.")
            shell.effects.confetti()
        self.refresh("next")

    def _go_on(self) -> None:
        if self._number + 1 < len(lessons()):
            self.shell.scenes.swap(LessonScene(self.shell, self._number + 1))
        else:
            self.back()
