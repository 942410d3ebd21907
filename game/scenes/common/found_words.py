"""A game's finds as colours and ribbons."""

from functools import lru_cache

from game.engine.directions import Cell, Cells
from game.engine.puzzle import Target
from game.engine.state import State
from game.engine.words import capitals
from game.ui.palette import Colour, Palette
from game.ui.ribbons import Ribbon


def player_badge(player: int) -> str:
    return f"player-{player + 1}"


def find_colours(state: State, palette: Palette) -> dict[str, Colour]:
    """By finder in a match, and otherwise in turn, skipping the colour of any word that it crosses."""
    if state.start.players > 1:
        return {letters: palette.capsule(find.player) for letters, find in state.finds.items()}
    paths = tuple([find.cells for find in state.finds.values()])
    colours = _in_turn(paths, state.words_found - len(paths), palette.capsules)
    return dict(zip(state.finds, colours, strict=True))


def selection_colour(state: State, palette: Palette, player: int, cells: Cells) -> Colour:
    """The colour that the cells would keep if they were found now."""
    if state.start.players > 1:
        return palette.capsule(player)
    paths = tuple([find.cells for find in state.finds.values()])
    return _in_turn((*paths, cells), state.words_found - len(paths), palette.capsules)[-1]


# The board and the list both ask, in the same frame.
@lru_cache(maxsize=4)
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
    """In a match each has its finder's shape, so that colour alone need not tell them apart."""
    is_match = state.start.players > 1
    return [
        Ribbon(find.cells, colour, badge=player_badge(find.player) if is_match else "")
        for find, colour in zip(state.finds.values(), find_colours(state, palette).values(), strict=True)
    ]


def written(state: State, target: Target) -> str:
    spec = state.puzzle.spec
    return target.word if spec.lower_case else capitals(target.word, spec.language)


def in_list_order(state: State) -> list[Target]:
    """A pack's words by alphabet, and a player's own as they gave them, with secret words last."""
    if state.twists.clues == "lengths":
        return sorted(state.puzzle.targets, key=lambda target: (target.secret, len(target.letters)))
    by_alphabet = state.puzzle.spec.kind == "pack"
    return sorted(state.puzzle.targets, key=lambda t: (t.secret, t.letters if by_alphabet else ""))
