"""Starting and resuming games from any screen."""

from collections.abc import Callable
from copy import replace
from datetime import date

from msgspec import Struct

from game.content import catalog
from game.content.cascade import cascade_start
from game.engine.cascade.setup import Options
from game.engine.directions import Level, PathRule
from game.engine.generation import build
from game.engine.modes import MODES
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Spec
from game.engine.state import Run, Start
from game.input.seats import Seats
from game.shell.dialog import Waiting
from game.shell.shell import Shell
from game.storage.saves import Saved, check_playable
from game.storage.settings import FEATURED_DAILY, DailyRules
from game.text.fonts import require_drawable
from game.text.translation import _, current_language


class Choices(Struct, frozen=True):
    mode: str
    level: Level
    path: PathRule
    seed: int
    # No pack lets the seed choose one.
    pack: str = ""
    fixed: bool = False

    @property
    def slow(self) -> bool:
        """Whether its board takes longer than a frame to make."""
        return MODES[self.mode].words == "dictionary"

    def start(self, shell: Shell) -> Start:
        language = current_language()
        if MODES[self.mode].words == "worlds":
            options = Options(timed=shell.settings.timed_cascade)
            return cascade_start(Run(self.seed, self.level), language, options, mode=self.mode)
        if MODES[self.mode].is_run:
            return catalog.run_start(self.mode, Run(self.seed, self.level), self.path, shell.packs, language)
        if MODES[self.mode].words == "dictionary":
            return catalog.dictionary_start(
                self.mode, shell.sized(Spec(seed=self.seed, level=self.level, path=self.path)), self.fixed
            )
        pack = self.pack or catalog.any_pack(self.seed, shell.packs, language)
        spec = shell.sized(catalog.pack_spec(pack, self.seed, self.level, self.path, language))
        puzzle = build(MODES[self.mode].rules.pack_board(spec))
        return Start(self.mode, puzzle, pack, any_pack=not self.pack)


def usual_choices(shell: Shell) -> Choices:
    """A fresh board, under the rules that the player last chose."""
    settings = shell.settings
    mode = settings.mode if settings.mode in shell.modes else shell.modes[0]
    return Choices(mode, settings.level, settings.path, catalog.fresh_seed())


def daily_modes() -> list[str]:
    return [name for name, mode in MODES.items() if mode.words == "list" and 1 in mode.players]


def daily_start(shell: Shell, day: date, rules: DailyRules = FEATURED_DAILY) -> Start:
    """A kiosk that lacks the mode gives the first solo list mode that it has."""
    spec = shell.sized(catalog.daily_spec(day, rules.level, rules.path, shell.packs, current_language()))
    mode = next((name for name in (rules.mode, *daily_modes()) if name in shell.modes), rules.mode)
    return Start(mode, build(spec), catalog.daily_pack(day, shell.packs, current_language()), day)


def prepare(shell: Shell, choices: Choices, then: Callable[[Start], object]) -> None:
    if choices.slow:
        shell.scenes.push(Waiting(shell, _("Making the board"), lambda _progress: choices.start(shell), then))
    else:
        then(choices.start(shell))


def play(shell: Shell, start: Start, seats: Seats | None = None) -> None:
    """Straight to the board, or for a match that has no players yet, to where they join."""
    if start.players not in MODES[start.mode].players:
        shell.scenes.push(shell.navigator.lobby(start))
    else:
        shell.scenes.reset(*shell.navigator.play(shell.games.begin(start), seats))


def play_next(shell: Shell, start: Start, seats: Seats | None) -> None:
    """Another board under the same rules, with the same players."""
    spec, seed = start.puzzle.spec, catalog.fresh_seed()

    def begin(fresh: Start) -> None:
        match = replace(fresh, players=start.players, turns=start.turns, rounds=start.rounds)
        play(shell, replace(match, rival=start.rival, rival_name=start.rival_name), seats)

    def rebuild(on_progress: OnProgress = ignore_progress) -> Start:
        puzzle = build(replace(spec, seed=seed), on_progress)
        # A puzzle file's list is not checked when the file opens, and may not match its board.
        check_playable(puzzle)
        require_drawable(puzzle)
        return replace(start, puzzle=puzzle)

    if start.pack and not (start.daily or start.any_pack):
        begin(rebuild())
    # A share code carries its board, but not the list that another could be made from.
    elif spec.kind == "list" and spec.entries:
        shell.scenes.push(Waiting(shell, _("Making the board"), rebuild, begin))
    else:
        prepare(shell, Choices(start.mode, start.level, spec.path, seed), begin)


def resume(shell: Shell, saved: Saved, paused: bool = False) -> None:
    shell.scenes.reset(*shell.navigator.play(shell.games.resume(saved), paused=paused))
