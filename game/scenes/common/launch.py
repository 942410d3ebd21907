"""Starting and resuming games from any screen."""

from collections.abc import Callable
from copy import replace
from datetime import date

from msgspec import Struct

from game.content import catalog
from game.content.cascade import cascade_start
from game.content.clues import picture_of, riddle_of, translation_of
from game.content.packs import world_pack_name
from game.content.worlds import world_ids
from game.engine.cascade.setup import Options
from game.engine.directions import FORWARDS, Level, PathRule
from game.engine.generation import build
from game.engine.modes import MODES, solo_list_modes
from game.engine.modes.rivals import RIVALS
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Spec
from game.engine.state import Run, Start
from game.engine.twists import NO_TWISTS, Twists
from game.input.seats import Seats
from game.shell.dialog import Waiting
from game.shell.shell import Shell
from game.storage.saves import Saved, check_playable
from game.storage.settings import FEATURED_DAILY, DailyRules, Size
from game.text.fonts import require_drawable
from game.text.translation import _

# The mode that the title and a kiosk's attract loop put first.
HEADLINE_MODE = next(name for name, mode in MODES.items() if mode.words == "worlds")
_SIDES: dict[PathRule, dict[Size, int]] = {
    "line": {"small": 7, "medium": 10},
    "snake": {"small": 5, "medium": 6},
}
# A theme with fewer words than this that have the chosen kind of clue is played with all its words.
_FEWEST_CLUED = 8


class Choices(Struct, frozen=True):
    mode: str
    level: Level
    path: PathRule
    seed: int
    # No pack lets the seed choose one.
    pack: str = ""
    fixed: bool = False
    size: Size = "large"
    forwards: bool = False
    twists: Twists = NO_TWISTS

    @property
    def slow(self) -> bool:
        """Whether its board takes longer than a frame to make."""
        return MODES[self.mode].words == "dictionary"

    @property
    def is_fixed(self) -> bool:
        return self.fixed and self.slow and self.path == "line"

    def shaped(self, spec: Spec) -> Spec:
        """The spec at the chosen size, and without the level's backward directions if so chosen."""
        if self.forwards and spec.path == "line":
            spec = replace(spec, directions=tuple(way for way in FORWARDS if way in spec.permitted))
        side = _SIDES[spec.path].get(self.size)
        return replace(spec, rows=side, cols=side) if side else spec

    def start(self, shell: Shell) -> Start:
        language, mode = shell.word_language, MODES[self.mode]
        if mode.words == "worlds":
            options = Options(timed=shell.settings.timed_cascade)
            return cascade_start(Run(self.seed, self.level), language, options, mode=self.mode)
        if mode.is_run:
            return catalog.run_start(self.mode, Run(self.seed, self.level), self.path, shell.packs, language)
        if mode.words == "dictionary":
            spec = shell.sized(Spec(seed=self.seed, level=self.level, path=self.path))
            return catalog.dictionary_start(self.mode, spec, self.is_fixed)
        # Only the worlds' own words all have riddles.
        needs_clues = self.twists.clues in ("pictures", "riddles", "translations")
        among = shell.packs or (tuple(map(world_pack_name, world_ids())) if needs_clues else ())
        pack = self.pack or catalog.any_pack(self.seed, among, language)
        spec = mode.rules.pack_board(catalog.pack_spec(pack, self.seed, self.level, self.path, language))
        puzzle = build(self._with_clues(shell.sized(self.shaped(spec))))
        twists = () if self.twists == NO_TWISTS else (self.twists,)
        return Start(self.mode, puzzle, pack, any_pack=not self.pack, twists=twists)

    def _with_clues(self, spec: Spec) -> Spec:
        clue_of = {"pictures": picture_of, "translations": translation_of, "riddles": riddle_of}.get(
            self.twists.clues
        )
        clued = {clue_of(entry.word, spec): entry for entry in spec.entries} if clue_of else {}
        entries = tuple(entry for clue, entry in clued.items() if clue)
        return replace(spec, entries=entries) if len(entries) >= _FEWEST_CLUED else spec


def usual_choices(shell: Shell) -> Choices:
    """A fresh board, under the rules that the player last chose."""
    now = shell.settings
    mode = now.mode if now.mode in shell.modes else shell.modes[0]
    seed = catalog.fresh_seed()
    return Choices(mode, now.level, now.path, seed, size=now.size, forwards=now.forwards, twists=now.twists)


def sample_start(shell: Shell, choices: Choices) -> Start:
    """A small game to show a mode by. It has a seed of its own, so it gives no real board away."""
    start = replace(choices, seed=catalog.fresh_seed(), fixed=False, size="small").start(shell)
    if 1 in MODES[start.mode].players:
        return start
    return replace(start, players=2, rival=True, rival_name=list(RIVALS)[-1])


def daily_start(shell: Shell, day: date, rules: DailyRules = FEATURED_DAILY) -> Start:
    """A kiosk that lacks the mode gives the first solo list mode that it has."""
    spec = shell.sized(catalog.daily_spec(day, rules.level, rules.path, shell.packs, shell.word_language))
    mode = next((name for name in (rules.mode, *solo_list_modes()) if name in shell.modes), rules.mode)
    return Start(mode, build(spec), catalog.daily_pack(day, shell.packs, shell.word_language), day)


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
        match = replace(
            fresh, players=start.players, turns=start.turns, sides=start.sides, rounds=start.rounds
        )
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
        # A daily puzzle, or a board from the command line, has the standard size whatever was last chosen.
        usual, side = usual_choices(shell), start.puzzle.rows
        size: Size = {each: size for size, each in _SIDES[spec.path].items()}.get(side, "large")
        choices = replace(usual, mode=start.mode, level=start.level, path=spec.path, size=size)
        prepare(shell, replace(choices, forwards=bool(spec.directions), twists=start.twists_on(0)), begin)


def play_level(shell: Shell, id: str) -> None:
    """Takes up the level's unfinished game, or starts one. A level that has been tried gets a fresh board."""
    from game.content.journey import level_start
    from game.content.levels import level_named

    language, progress = shell.word_language, shell.store.progress.value
    for saved in shell.games.unfinished():
        if (saved.save.start.journey, saved.save.start.puzzle.spec.language) == (id, language):
            resume(shell, saved)
            return
    is_tried, clocks = id in progress.stars, shell.settings.journey_clocks
    seed = catalog.fresh_seed() if is_tried else None
    play(shell, level_start(level_named(id), language, seed, clocks, progress.pictures if is_tried else ()))


def resume(shell: Shell, saved: Saved, paused: bool = False) -> None:
    shell.scenes.reset(*shell.navigator.play(shell.games.resume(saved), paused=paused))
