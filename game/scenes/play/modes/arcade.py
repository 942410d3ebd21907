"""Presents Arcade."""

from typing import override

from game.engine.events import Cleared, Dealt, Event, Found
from game.engine.modes.arcade import COMBO_MS, GOLD_FACTOR, TUNINGS, Combo, gold_word, multiplier
from game.scenes.play.chips import Chip
from game.scenes.play.clue_list import chips_for
from game.scenes.play.live_game import LiveGame
from game.scenes.play.meters import LiveLabel, Meter, ProgressBar
from game.scenes.play.modes.listed import Listed
from game.scenes.play.top_scores import TopScores
from game.shell.navigator import About
from game.text.translation import N_, _
from game.text.wording import clock_text
from game.ui.style import STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.layout import Row

_NEW_DIRECTIONS = {"intermediate": N_("Up and down!"), "hard": N_("Diagonals!")}
_NEW_BENDS = {"intermediate": N_("More bends!"), "hard": N_("Every tile!")}


class Arcade(Listed[Combo]):
    about = About(
        N_("Arcade"),
        N_("Race the clock through boards that grow. Quick finds multiply your points."),
        "stopwatch",
    )
    has_stars, counts_down = False, True

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        self._top_scores = TopScores(self.shell, self.state.start)
        self._level = self.state.puzzle.spec.level
        self._clock = Meter(
            _("Time"), lambda: clock_text(self.clock_seconds), "clock", lambda: self.is_urgent
        )

    @property
    @override
    def layout_key(self) -> object:
        return super().layout_key, gold_word(self.state, self.game.now)

    @property
    @override
    def next_label(self) -> str:
        return _("New run")

    @override
    def subtitle(self) -> str:
        return _("Board {number}").format(number=self.state.board_index + 1)

    @override
    def meters(self) -> list[Widget | None]:
        full_ms = TUNINGS[self.state.start.rules - 1].full_clock_ms
        combo = Meter(
            _("Combo"), lambda: f"×{multiplier(self.state, self.game.now)}", "flame", self._combo_fades
        )
        return [
            Row([self.score_meter, self._clock, combo], gap=8, shares=(5, 3.4, 2.8)),
            ProgressBar(lambda: self.state.time_left(self.game.now) / full_ms),
            LiveLabel(lambda: self._top_scores.chase_text(self.score), STRONG),
        ]

    @override
    def chips(self) -> list[Chip]:
        return chips_for(self.state, self.shell.style.palette, gold_word(self.state, self.game.now))

    @override
    def reminder(self) -> str:
        if not self.state.board_index and gold_word(self.state, self.game.now):
            return _("The gold word scores ×{factor}. Be quick!").format(factor=GOLD_FACTOR)
        return super().reminder()

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        effects, spec = self.shell.effects, self.state.puzzle.spec
        match event:
            case Found(added_ms=ms) | Cleared(added_ms=ms) if round(ms / 1000):
                words = _("+{seconds} s").format(seconds=round(ms / 1000))
                seconds = effects.lettering(words, 34, self.shell.style.palette.capsule(0))
                board = self.boards[0]
                start = (
                    board.lattice.centre(event.find.cells[0])
                    if isinstance(event, Found)
                    else board.frame.center
                )
                effects.fly(seconds, start, self._clock.rect.center, 650)
            case Dealt():
                self.residents.clear()
                if spec.level != self._level:
                    self._level = spec.level
                    words = _((_NEW_BENDS if spec.path == "snake" else _NEW_DIRECTIONS)[spec.level])
                    self.game.announce(words, self.shell.style.palette.accent, "unlock")
                    effects.banner(words, self.habitat.rect, 2_200)

    @override
    def find_text(self, event: Found) -> str:
        word = super().find_text(event)
        return _("Gold word: {word}").format(word=word) if event.gold else word

    @override
    def headline(self) -> str:
        return _("Time's up!") if self.state.at == self.state.deadline else _("Run over")

    def _combo_fades(self) -> bool:
        return 0 < self.state.own.until - self.game.now < COMBO_MS // 4


PRESENTER = Arcade
