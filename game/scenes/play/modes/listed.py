"""The presenter of every mode that has a lettered board and a list beside it."""

import math
from typing import Any, override

from game.content.clues import translation_of
from game.content.levels import level_named
from game.engine.directions import Cells, step_between
from game.engine.events import Cleared, Dealt, Ended, Event, Found, Hinted, Missed
from game.engine.puzzle import Target
from game.engine.stars import par_ms, stars_in_reach
from game.scenes.common.describing import rules_text, title_text
from game.scenes.common.found_words import find_colours, written
from game.scenes.play import coach
from game.scenes.play.board import Extras, GameBoard
from game.scenes.play.chips import Chip, WordChips
from game.scenes.play.clue_list import chips_for, open_chip
from game.scenes.play.layout import Parts, PlayLayout
from game.scenes.play.live_game import LiveGame
from game.scenes.play.meters import Lives, Meter, NewsPill, ProgressBar
from game.scenes.play.modes.base import Frame, Presenter
from game.scenes.play.surface import Surface
from game.text.translation import _, ngettext
from game.text.wording import cell_text, clock_text, number_text, points_text
from game.ui.scenery.companion import Companion
from game.ui.scenery.habitat import Habitat
from game.ui.scenery.mascot import Mascot
from game.ui.style import CAPTION, SMALL, TITLE
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import AtTop, Column, Overlay, Panel, Row

_MASCOT_HEIGHT = 124
_LAST_SECONDS = 10
_FEW_LIVES = 3
# In a longer list, which is likely to scroll, the words still to find stay at the top.
_SHORT_LIST = 24


class Listed[S = Any](Presenter[S]):
    has_stars = True
    most_ribbons = 1000
    # The ground that the figure takes up, in units.
    figure_width = _MASCOT_HEIGHT

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        self.mascot = Mascot(_MASCOT_HEIGHT)
        self.score_meter = Meter(_("Score"), lambda: number_text(self.score))
        self._remark, self._remark_timer = "", Timer(0)
        self._seconds = self.clock_seconds

    @override
    def make_boards(self) -> list[Surface]:
        copies = self.game.people if self.state.start.sides else 1
        return [GameBoard(self.game, self.extras, self.most_ribbons) for _ in range(copies)]

    def extras(self) -> Extras:
        return Extras(tutor=self._tutor_cells, urgent=self.is_urgent)

    @property
    def clock_seconds(self) -> int:
        """A countdown where there is a deadline, and otherwise the time played."""
        state, now = self.state, self.game.now
        return now // 1000 if state.deadline is None else math.ceil(state.time_left(now) / 1000)

    @property
    def is_urgent(self) -> bool:
        return (
            self.state.deadline is not None and not self.state.outcome and self.clock_seconds <= _LAST_SECONDS
        )

    @property
    @override
    def layout_key(self) -> object:
        return self.advice() if self.shell.style.large_text else None

    def title(self) -> str:
        return title_text(self.state)

    def subtitle(self) -> str:
        rules = rules_text(self.shell, self.state.start)
        return (
            f"{rules} · {_('Assisted')}"
            if self.game.session.assisted and not self.state.start.journey
            else rules
        )

    def meters(self) -> list[Widget | None]:
        """The rows between the title and the list."""
        state, most = self.state, self.game.session.rules.lives
        lives = Lives(state.lives or 0, most) if most else None
        stars = (lambda: stars_in_reach(self.state, self.game.now)) if self.has_stars else None
        clock = self.clock_meter()
        meters = [meter for meter in (self.score_meter, clock, lives) if meter]
        row = Row(meters, gap=8, shares=tuple(1.5 if meter is clock else 1 for meter in meters))
        return [row, ProgressBar(self.share_done, stars)]

    def clock_meter(self) -> Widget | None:
        """A countdown is the game itself, so it cannot be hidden."""
        state = self.state
        if state.start.clockless or not (self.shell.settings.show_clock or state.deadline):
            return None
        par = par_ms(state.start) if self.has_stars and state.deadline is None else None
        has_room = not self.shell.style.large_text and (self.game.session.rules.lives or 0) <= _FEW_LIVES
        after = f" / {clock_text(par / 1000)}" if par and has_room else ""
        return Meter(
            _("Time"), lambda: clock_text(self.clock_seconds) + after, "clock", lambda: self.is_urgent
        )

    def share_done(self) -> float:
        return 1 - len(self.state.unfound) / len(self.state.puzzle.listed)

    def chips(self) -> list[Chip]:
        return chips_for(self.state, self.shell.style.palette)

    def notes(self) -> list[Widget]:
        """What stands above the list."""
        state = self.state
        hidden = sum(target.secret and target.letters not in state.finds for target in state.puzzle.targets)
        note = ngettext("{count} secret word is here too", "{count} secret words are here too", hidden)
        return [Label(note.format(count=hidden), CAPTION)] if hidden else []

    def figure(self) -> Widget:
        """The character who stands in the scene and gives the advice."""
        return self.mascot

    def advice(self) -> str:
        game, state, shell = self.game, self.state, self.shell
        if state.hinted and not state.outcome:
            return coach.hint_text(state, self.shows_word_of_hint)
        if self._remark_timer.running or state.outcome:
            return self._remark if self._remark_timer.running else ""
        settings = shell.settings
        is_new = state.puzzle.spec.path not in settings.learnt or shell.device.kind not in settings.introduced
        if is_new and not settings.scan_ms:
            return coach.lesson(game.selection, shell.device, shell.scene.glyph("confirm").name)
        return "" if state.finds else self.reminder()

    def reminder(self) -> str:
        return coach.reminder(self.state)

    def remark(self, words: str, ms: float = 2_200) -> None:
        self._remark, self._remark_timer = words, Timer(ms)
        self._remark_timer.start()

    @property
    def shows_word_of_hint(self) -> bool:
        hinted = self.state.hinted
        return hinted is not None and open_chip(self.state, hinted).words == written(self.state, hinted)

    @override
    def build(self, frame: Frame) -> Widget:
        style, chips, notes = self.shell.style, self.chips(), self.notes()
        if style.large_text or len(chips) > _SHORT_LIST:
            chips.sort(key=lambda chip: chip.icon == "tick")
        expected = max(len(self.state.puzzle.listed), len(self.residents))
        self.habitat = Habitat(self.residents, lambda: self.shell.backdrop, expected, self.figure_width)
        stage: Widget = Overlay([self.habitat, Companion(self.figure(), self.advice)])
        if frame.demo and not (self._tutor_cells or self.state.hinted):
            stage = Overlay([self.habitat, AtTop(frame.demo)])
        if style.large_text:
            # There is no room for a speech bubble, so the advice scrolls with the list.
            notes += [Panel([Label(advice, SMALL)], padding=10)] if (advice := self.advice()) else []
            stage = self.habitat
        names = Column([Label(self.title(), TITLE, lines=1), Label(self.subtitle(), CAPTION, lines=1)], gap=0)
        is_cramped = style.large_text or len(self.boards) > 1
        heading = Row([Widget() if is_cramped else names, *map(AtTop, frame.buttons)], gap=10)
        parts = Parts(
            Column([heading, *self.meters()], gap=8),
            notes,
            WordChips(chips),
            stage,
            NewsPill(self.news),
            frame.prompts,
        )
        return PlayLayout(self.boards, parts, self.state.puzzle.cols / self.state.puzzle.rows)

    @override
    def update(self, ms: float) -> bool:
        before, self._seconds = self._seconds, self.clock_seconds
        if self._seconds != before and self.is_urgent:
            self.shell.sounds.play("tick")
            self.shell.rumble(0.25, 60)
            self.shell.speech.say(str(self._seconds))
        self.shell.sounds.music.tension = 1 if self.is_urgent else 0
        self.mascot.pose = "pointing" if self.state.hinted or self._tutor_cells else "idle"
        self.mascot.faces_left = self.mascot.pose == "pointing"
        fell_silent = self._remark_timer.update(ms) and not self._remark_timer.running
        return super().update(ms) or self._seconds != before or fell_silent

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        state, palette = self.state, self.shell.style.palette
        match event:
            case Found():
                self.found(event)
            case Missed():
                self.mascot.react("wincing")
            case Hinted():
                self.shell.sounds.play("hint")
                place = cell_text(event.target.cells[0])
                self.shell.speech.say(f"{coach.hint_text(state, self.shows_word_of_hint)}: {place}")
            case Cleared():
                words = _("Board clear!") + (f" +{number_text(event.points)}" if event.points else "")
                self.game.announce(words, palette.accent, "clear")
                self.shell.effects.confetti(30)
            case Dealt():
                self._remark_timer.stop()
                self.shell.sounds.play("deal")
                self.shell.speech.say(f"{self.reminder()}. {self.words_text()}")
            case Ended():
                self.mascot.react("cheering" if self.is_good_end else "wincing", 3_000)

    def found(self, event: Found) -> None:
        find, state, shell = event.find, self.state, self.shell
        colour = find_colours(state, shell.style.palette)[find.target.letters]
        left = len(state.unfound)
        said = ngettext("{count} word left", "{count} words left", left).format(count=left)
        is_special = event.gold or find.target.secret
        self.game.announce(self.find_text(event), colour, "bonus" if is_special else "find", said)
        shell.rumble(0.35, 90)
        centre = self.boards[0].lattice.centre(find.cells[len(find.cells) // 2])
        self.welcome(find, centre)
        points = shell.effects.lettering(f"+{number_text(find.points)}", 34)
        shell.effects.fly(
            points, self.boards[0].lattice.centre(find.cells[-1]), self.points_target(find.player), 600
        )
        self.mascot.react("cheering", 900)
        if fact := shell.fact_about(state.puzzle.spec.pack, find.target.letters):
            self.remark(fact, 12_000)
            shell.speech.say(fact)
        elif left == 1:
            self.remark(self.last_word_remark())
        elif not left:
            self._remark_timer.stop()

    def last_word_remark(self) -> str:
        return _("One more to go!")

    def find_text(self, event: Found) -> str:
        word = written(self.state, event.find.target)
        if meaning := translation_of(event.find.target.word, self.state.puzzle.spec):
            word = f"{word} · {meaning}"
        return _("Secret word: {word}").format(word=word) if event.find.target.secret else word

    def points_target(self, player: int) -> tuple[int, int]:
        return self.score_meter.rect.midright

    @override
    def words_text(self) -> str:
        state = self.state
        left = [open_chip(state, target).spoken for target in state.unfound]
        sentence = ngettext("{count} word left: {words}", "{count} words left: {words}", len(left))
        scores = ", ".join(map(points_text, state.scores))
        return f"{sentence.format(count=len(left), words='; '.join(left))}. {scores}"

    @override
    def headline(self) -> str:
        state = self.state
        if state.outcome == "won":
            return _("Solved!")
        if state.at == state.deadline:
            return _("Time's up!")
        return _("Out of lives") if state.lives == 0 else _("Maybe next time")

    @property
    @override
    def is_tutoring(self) -> bool:
        return bool(self._tutor_cells) and not self.shell.speech.on

    @property
    def _tutor_cells(self) -> Cells:
        """On a level that teaches, until the first find: a word in the direction that the level brings in."""
        state = self.state
        if (
            state.finds
            or state.outcome
            or not (state.start.journey and level_named(state.start.journey).recipe.teach)
        ):
            return ()
        return max(state.unfound, key=_novelty).cells


def _novelty(target: Target) -> tuple[bool, bool, bool]:
    """Ranks backwards above diagonal, and that above down."""
    down, right = step_between(*target.cells[:2])
    return right < 0 or (down < 0 and not right), bool(down and right), bool(down)
