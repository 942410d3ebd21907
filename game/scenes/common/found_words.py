"""A game's state as ribbons on the board and entries in the list."""

from functools import lru_cache

from game.engine.directions import Cell, Cells
from game.engine.modes.arcade import gold_word
from game.engine.modes.hunt import progress_by_length
from game.engine.puzzle import Target
from game.engine.state import State
from game.ui.palette import Colour, Palette
from game.ui.ribbons import Ribbon
from game.ui.widgets.word_list import Listed

# Snakes in a Hunt reuse the same few cells, so only the latest stays drawn.
_HUNT_SNAKES_DRAWN = 1


def player_badge(player: int) -> str:
    return f"player-{player + 1}"


def find_colours(state: State, palette: Palette) -> dict[str, Colour]:
    """By finder in a match, and otherwise in turn, skipping the colour of any word that it crosses."""
    if state.start.mode == "versus":
        return {letters: palette.capsule(find.player) for letters, find in state.finds.items()}
    paths = tuple([find.cells for find in state.finds.values()])
    colours = _in_turn(paths, state.words_found - len(paths), palette.capsules)
    return dict(zip(state.finds, colours, strict=True))


# The board and the list both ask, in the same frame.
@lru_cache(maxsize=1)
def _in_turn(paths: tuple[Cells, ...], first: int, capsules: tuple[Colour, ...]) -> list[Colour]:
    colours, lying = [], dict[Cell, Colour]()
    for turn, cells in enumerate(paths, first):
        colour, crossed = capsules[turn % len(capsules)], [lying[cell] for cell in cells if cell in lying]
        if colour in crossed:
            later = (capsules[(turn + step) % len(capsules)] for step in range(len(capsules)))
            colour = next((other for other in later if other not in crossed), colour)
        colours.append(colour)
        for cell in cells:
            lying[cell] = colour
    return colours


def found_ribbons(state: State, palette: Palette) -> list[Ribbon]:
    ribbons = [
        Ribbon(state.finds[letters].cells, colour) for letters, colour in find_colours(state, palette).items()
    ]
    crowded = state.start.mode == "hunt" and state.puzzle.spec.path == "snake"
    return ribbons[-_HUNT_SNAKES_DRAWN:] if crowded else ribbons


def written(state: State, target: Target) -> str:
    return target.word if state.puzzle.spec.lower_case else target.word.upper()


def found_entry(state: State, target: Target, colours: dict[str, Colour]) -> Listed:
    versus = state.start.mode == "versus"
    badge = player_badge(state.finds[target.letters].player) if versus else "star" * target.secret
    return Listed(written(state, target), "found", colours[target.letters], badge)


def live_entries(state: State, palette: Palette, now: int) -> list[Listed]:
    """The list during play, which gives away no secret word and no answer to a clue."""
    colours, gold = find_colours(state, palette), gold_word(state, now)
    if state.start.mode == "hunt":
        return [found_entry(state, find.target, colours) for find in reversed(state.finds.values())]
    entries = []
    for target in in_list_order(state):
        if target.letters in state.finds:
            entries.append(found_entry(state, target, colours))
        elif not target.secret:
            words = f"{target.riddle} ({len(target.letters)})" if target.clue else written(state, target)
            entries.append(
                Listed(words, "gold" if target == gold else "hinted" if target == state.hinted else "open")
            )
    return entries


def in_list_order(state: State) -> list[Target]:
    """A pack's words by alphabet, and a player's own as they gave them, with secret words last."""
    by_alphabet = state.puzzle.spec.kind == "pack"
    return sorted(state.puzzle.targets, key=lambda target: (target.secret, target.letters * by_alphabet))


def hunt_progress(state: State) -> list[str]:
    return [
        f"{length} letters: {found}/{total}" for length, (found, total) in progress_by_length(state).items()
    ]
