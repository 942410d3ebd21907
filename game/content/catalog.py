"""The boards that the game offers by itself: packs, the daily puzzle, Arcade runs and Hunts."""

import os
from copy import replace
from datetime import UTC, date, datetime
from itertools import zip_longest

from game.content.packs import Pack, daily_rotation, load_pack, pack_names, world_pack_name
from game.content.world_words import worlds_with_words
from game.content.worlds import world_ids
from game.engine import languages
from game.engine.directions import Level, PathRule
from game.engine.limits import InputError
from game.engine.modes import MODES
from game.engine.puzzle import Spec
from game.engine.rng import Rng
from game.engine.state import Run
from game.engine.state import Start as Start
from game.text.translation import _

# Fresh seeds are short enough to read out and type on a gamepad.
_FRESH_SEEDS = 1_000_000


def today() -> date:
    return datetime.now(UTC).date()


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _FRESH_SEEDS


def any_pack(seed: int, among: tuple[str, ...] = (), language: str = "en") -> str:
    return Rng(seed, 1).choice(among or _packs_for(language))


def find_pack(name: str, language: str = "en") -> Pack:
    """The language's pack of this name, or else the English one."""
    try:
        return load_pack(name, language)
    except InputError:
        return load_pack(name)


def pack_spec(name: str, seed: int, level: Level, path: PathRule, language: str = "en") -> Spec:
    return _with_pack(Spec(kind="pack", seed=seed, level=level, path=path), name, language)


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_pack(day: date, among: tuple[str, ...] = (), language: str = "en") -> str:
    """The day's pack, from a list that never changes, so that new packs leave past dates as they were."""
    names = Rng(0).shuffled(among) if among else daily_rotation(language) or daily_rotation("en")
    return names[day.toordinal() % len(names)]


def daily_spec(
    day: date, level: Level, path: PathRule, among: tuple[str, ...] = (), language: str = "en"
) -> Spec:
    return pack_spec(daily_pack(day, among, language), daily_seed(day), level, path, language)


def with_run_pack(
    spec: Spec, index: int, seed: int, among: tuple[str, ...] = (), language: str = "en"
) -> Spec:
    """The spec with the words of a run's pack at `index`. No pack comes twice until all have been used."""
    names = _run_order(seed, among, language or "en")
    return _with_pack(spec, names[index % len(names)], language)


def _run_order(seed: int, among: tuple[str, ...], language: str) -> list[str]:
    """A run's pack names, from each world in turn. A world's own words, which have pictures, come first."""
    rng, by_world = Rng(seed, 2), dict[str, list[str]]()
    own_words = () if among else worlds_with_words(language) or worlds_with_words("en")
    for name in (
        *map(world_pack_name, rng.shuffled(own_words)),
        *rng.shuffled(among or _packs_for(language)),
    ):
        by_world.setdefault(find_pack(name, language).world, []).append(name)
    return [name for lap in zip_longest(*by_world.values()) for name in lap if name]


def run_start(
    mode: str, run: Run, path: PathRule, among: tuple[str, ...] = (), language: str = "en"
) -> Start:
    rules = MODES[mode].rules
    spec = with_run_pack(rules.board_spec(run, path, 0), 0, run.seed, among, language)
    return Start(mode, rules.build_board(spec), run=run, rules=MODES[mode].version)


def dictionary_start(mode: str, spec: Spec, fixed: bool = False) -> Start:
    # Imported here, so that only a Hunt pays for the dictionary.
    from game.content.boards import fixed_grid
    from game.content.dictionary import load_dictionary
    from game.engine.generation.hunt import build_hunt, hunt_on

    spec = replace(
        spec, kind="hunt", entries=(), title=_("Word hunt"), language=_for_english_words(spec.language)
    )
    spec = replace(spec, world=Rng(spec.seed, 3).choice(world_ids()))
    if fixed:
        spec = replace(spec, seed=0, path="line", rows=None, cols=None, world="")
        return Start(mode, hunt_on(fixed_grid(spec.level), spec, load_dictionary()), fixed=True)
    return Start(mode, build_hunt(spec, load_dictionary()))


def start_for(mode: str, spec: Spec) -> Start:
    """A game of a mode that brings its own words, under the spec's seed, level and path."""
    if MODES[mode].is_run:
        return run_start(mode, Run(spec.seed, spec.level), spec.path, language=spec.language or "en")
    return dictionary_start(mode, spec)


def _packs_for(language: str) -> tuple[str, ...]:
    return pack_names(language) or pack_names()


def _with_pack(spec: Spec, name: str, language: str) -> Spec:
    pack = find_pack(name, language or "en")
    language = pack.language if pack.language == language else _for_english_words(language)
    return replace(spec, entries=pack.entries, title=pack.title, language=language, pack=pack.name)


def _for_english_words(language: str) -> str:
    """The language for a board of English words: "" if its own capitals would misspell them, as in LİON.

    With "", every rude list applies.
    """
    return "" if languages.language(language).capitals else language or "en"
