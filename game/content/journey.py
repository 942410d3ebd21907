"""Makes the game for a Journey level, in a language."""

from collections.abc import Container
from copy import replace

from game.content.cascade import cascade_start
from game.content.levels import SNAKES, WAYS, JourneyLevel, Recipe
from game.content.packs import world_pack_name
from game.content.world_words import WorldWords, world_words
from game.engine.cascade.setup import Options
from game.engine.generation import build
from game.engine.limits import InputError
from game.engine.modes import MODES
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.rng import Rng, mix
from game.engine.state import Run, Start
from game.engine.twists import Twists

_SEEDS_TRIED = 12
_LONGEST_SNAKE = 8
# A level's well waits this long for a wave, as a percentage of the wait in an endless run.
_CASCADE_PATIENCE = 135


def level_start(
    level: JourneyLevel,
    language: str = "en",
    seed: int | None = None,
    clocks: bool = True,
    collected: Container[str] = (),
) -> Start:
    """Without a seed it is the level's own board. Words whose pictures are not yet `collected` come first."""
    recipe, words = level.recipe, world_words(level.world, language)
    seed = recipe.seed if seed is None else seed
    if recipe.cascade:
        options = Options(timed=clocks, goal_words=recipe.cascade, patience=_CASCADE_PATIENCE)
        start = cascade_start(Run(seed, recipe.pace), language, options, [level.world])
    else:
        start = _board_start(level, words, seed, clocks, collected)
    return replace(
        start,
        journey=level.id,
        par_ms=recipe.par * 1000,
        clockless=recipe.teach or not clocks,
        rules=MODES[start.mode].version,
    )


def _board_start(
    level: JourneyLevel, words: WorldWords, seed: int, clocks: bool, collected: Container[str]
) -> Start:
    recipe = level.recipe
    boards, puzzles, used = recipe.rounds or (recipe,), list[Puzzle](), set[str]()
    for index, board in enumerate(boards):
        for attempt in range(_SEEDS_TRIED):
            spec = _spec(level, board, words, mix(seed, index, attempt), used, collected)
            try:
                puzzle = build(spec)
            except InputError:
                continue
            blanks = sum(row.count(" ") for row in puzzle.grid) if board.snakes == "tiles" else 0
            if not (puzzle.unplaced or blanks):
                break
        else:
            raise InputError("level {name} cannot be made from this language's words", name=level.id)
        puzzles.append(puzzle)
        used |= {target.word for target in puzzle.targets}
    # A rival plays against the clock, so a game without clocks has none.
    rival = recipe.rival if clocks else ""
    return Start(
        "relaxed" if recipe.rival and not rival else recipe.mode,
        puzzles[0],
        pack=puzzles[0].spec.pack,
        players=2 if rival else 1,
        rival=bool(rival),
        rival_name=rival,
        time_limit_ms=recipe.countdown * 1000 if recipe.countdown and clocks else None,
        more_boards=tuple(puzzle.spec for puzzle in puzzles[1:]),
        twists=tuple(Twists(board.clues, board.fog) for board in boards),
    )


def _spec(
    level: JourneyLevel,
    board: Recipe,
    words: WorldWords,
    seed: int,
    used: set[str],
    collected: Container[str],
) -> Spec:
    rng = Rng(seed, 5)
    spec = Spec(
        kind="pack",
        seed=seed,
        level=SNAKES[board.snakes] if board.snakes else level.recipe.pace,
        path="snake" if board.snakes else "line",
        rows=board.size,
        cols=board.size,
        draw=board.words,
        directions=() if board.snakes else WAYS[board.ways],
        shape=board.shape,
        message=rng.choice(words.messages) if board.message else "",
        language=words.language,
        title=words.name,
        pack=world_pack_name(level.world),
    )
    longest = _LONGEST_SNAKE if board.snakes else board.size - (1 if board.shape else 0)
    fitting = [e for e in rng.shuffled(words.entries) if len(spec.letters_of(e.word)) <= longest]
    fitting.sort(key=lambda entry: entry.word in used)
    if board.words is None:
        return replace(spec, entries=tuple(fitting))
    only_pictures = level.recipe.teach or board.clues == "pictures"
    return replace(spec, entries=_pool(fitting, words, board.words, only_pictures, used, collected))


def _pool(
    fitting: list[Entry],
    words: WorldWords,
    count: int,
    only_pictures: bool,
    used: set[str],
    collected: Container[str],
) -> tuple[Entry, ...]:
    """A few more words than the board needs. Most have pictures, so that the scene fills."""
    pictures = {entry.word: entry.picture.id for entry in words.album}
    pictured = [entry for entry in fitting if entry.word in pictures]
    pictured.sort(key=lambda entry: (entry.word in used, pictures[entry.word] in collected))
    if only_pictures:
        return tuple(pictured[: count + 1])
    pictured = pictured[: count * 3 // 4 + 1]
    others = [entry for entry in fitting if entry.word not in pictures]
    return *pictured, *others[: count + 2 - len(pictured)]
