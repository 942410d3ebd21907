"""Finds the words that a board must not spell by accident."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from game.engine import languages
from game.engine.bitboard import Layout, Path, cells_by_letter, indices
from game.engine.directions import Cells, PathRule
from game.engine.languages import LANGUAGES, check_language
from game.engine.puzzle import BLANK
from game.engine.scanner import Scanner
from game.engine.words import spellings

# From each letter to what may follow it. The key _END marks the end of a word.
type _Trie = dict[str, _Trie]
_END = ""


@cache
def rude_words(language: str) -> frozenset[str]:
    """The English list and the language's own, or every list if it is "", in all their spellings."""
    check_language(language)
    return frozenset(
        spelling
        for code in ({"en", language} if language else LANGUAGES)
        for rules in [languages.language(code)]
        for word in f"{rules.rude} {rules.childish}".split()
        for spelling in spellings(word, code)
    )


@cache
def rude_scanner(language: str) -> Scanner:
    return Scanner(rude_words(language))


def are_rude_initials(initials: str) -> bool:
    """Checks every language, since anyone may read a table of scores."""
    return initials in rude_words("") or any(
        initials in languages.language(code).rude_initials.split() for code in LANGUAGES
    )


def rude_cells(grid: Sequence[str], language: str, path: PathRule = "line") -> list[Cells]:
    """The cells of each rude word along a line, and along a snake too under that rule. None is excused."""
    layout, text = Layout(len(grid), len(grid[0])), BLANK.join(grid)
    found: set[Path] = set()
    for step in {1, layout.stride - 1, layout.stride, layout.stride + 1}:
        for first in range(step):
            line = text[first::step]
            for at, word in rude_scanner(language).find(line):
                run = tuple(range(first + at * step, first + (at + len(word)) * step, step))
                found.add(run if line.startswith(word, at) else run[::-1])
    if path == "snake":
        found.update(rude_snakes(layout, cells_by_letter(text), language))
    return [layout.cells(run) for run in sorted(found)]


def rude_snakes(layout: Layout, holding: Mapping[str, int], language: str) -> Iterator[Path]:
    """Each snake that spells a rude word, given the cells of each letter.

    All the cells at which a prefix can end move on together, so only whole words are traced cell by cell.
    """
    pending: list[tuple[_Trie, int, tuple[int, ...]]] = [(_rude_trie(language), -1, ())]
    while pending:
        node, within_reach, layers = pending.pop()
        for letter, rest in node.items():
            if letter in holding and (cells := holding[letter] & within_reach):
                pending.append((rest, layout.beside(cells), (*layers, cells)))
        if _END in node:
            yield from _snakes_through(layout, layers)


def _snakes_through(layout: Layout, layers: tuple[int, ...]) -> list[Path]:
    """Every snake that takes one cell from each layer in turn."""
    snakes: list[Path] = [(index,) for index in indices(layers[-1])]
    for cells in layers[-2::-1]:
        snakes = [
            (index, *snake)
            for snake in snakes
            for index in layout.neighbours(snake[0])
            if index >= 0 and cells >> index & 1 and index not in snake
        ]
    return snakes


@cache
def _rude_trie(language: str) -> _Trie:
    root: _Trie = {}
    for word in sorted(rude_words(language)):
        node = root
        for letter in (*word, _END):
            node = node.setdefault(letter, {})
    return root
