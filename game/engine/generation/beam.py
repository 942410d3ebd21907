"""Fits straight words on to a crowded board by beam search.

Sets of cells are held here in the order of the frame's sweep, where each cell has one bit for every line
through it. Any word is then a run of neighbouring bits, and one shift moves along all the lines at once.
"""

from collections.abc import Container, Iterator
from functools import cache
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from game.engine.bitboard import Path
from game.engine.generation.board import Board
from game.engine.progress import OnProgress
from game.engine.puzzle import BLANK
from game.engine.rude import rude_scanner
from game.engine.scanner import ShortList, trigrams
from game.engine.words import SHORTEST_UNIQUE

# Each layout tries so many of its longest waiting words, each in so many of its most crossed places.
_SHORTLIST = 20
_FEW_PLACES = 6
# A layout earns for each letter placed, and for each free run of one, two and four cells along a line.
_LETTER = 90
_FREE_CELL, _FREE_PAIR, _FREE_FOUR = 7, 10, 4
# It pays for each letter of a word that has nowhere left to go, and less for one that has few places.
_LOST = 220
_AT_RISK, _RISK_DAMPING = 180, 4
# Nearly all accidental words are short, so they are sought this far from a new letter. Repair finds the rest.
_REACH = 3


class _Layout(NamedTuple):
    earned: int
    free: int
    holding: dict[str, int]
    # The letters by index, with a margin of blanks before and after.
    sheet: list[str]
    waiting: list[str]
    # For each word placed, its first bit, and 1 if it reads forwards from there or -1 if backwards.
    places: dict[str, tuple[int, int]]


# Its promise, what it has earned, the cells left free, the word, its first bit, its forward starts.
_Move = tuple[int, int, int, str, int, int, _Layout]


class Beam:
    """Adds each waiting word to each layout in turn, keeps the most promising results, and repeats."""

    def __init__(self, board: Board, words: list[str]) -> None:
        self._board, self._words = board, words
        frame = board.frame
        permitted = {frame.offset(direction) for direction in board.request.spec.permitted}
        sweep = (1 << frame.length) - 1
        self._forwards, self._backwards = (
            sum(
                sweep << axis * frame.length
                for axis, step in enumerate(frame.steps)
                if way * step in permitted
            )
            for way in (1, -1)
        )
        cells = [0] * frame.length
        for bit, index in enumerate(frame.sweep_indices):
            cells[index] |= (frame.bits >> index & 1) << bit & (self._forwards | self._backwards)
        # For each bit, all the bits of its cell.
        self._cell_at = cell_at = [cells[index] for index in frame.sweep_indices]
        self._all = everything = sum(cells)
        self._clear_of = cache(lambda start, length: everything ^ sum(cell_at[start : start + length]))
        self._reserved = len(board.request.message) * (everything.bit_count() // frame.area)
        # Words may overlap along a line, but for these: RAIN must not hide inside RAINBOW.
        self._nested: dict[str, list[str]] = {}
        for inner, outer in permutations(words, 2):
            if inner in outer or inner[::-1] in outer:
                self._nested.setdefault(inner, []).append(outer)
                self._nested.setdefault(outer, []).append(inner)
        self._margin = _REACH * max(frame.steps)
        self._rude, self._targets = (
            rude_scanner(board.request.spec.language),
            ShortList([word for word in words if len(word) >= SHORTEST_UNIQUE]),
        )

    def search(self, width: int, on_progress: OnProgress) -> dict[str, Path]:
        """The layout with most words that a beam of this width comes to."""
        holding = dict.fromkeys("".join(self._words), 0)
        sheet = [BLANK] * (self._board.frame.length + 2 * self._margin)
        layouts = [_Layout(0, self._all, holding, sheet, self._words, {})]
        while True:
            moves: list[_Move] = []
            for layout in layouts:
                on_progress(len(layout.places) / len(self._words))
                moves += self._moves(layout)
            moves.sort(key=itemgetter(0), reverse=True)
            # The same words, placed in another order, make the same layout.
            distinct: dict[tuple[int, int], _Layout] = {}
            for move in moves:
                if move[1:3] not in distinct and (layout_after := self._after(move)):
                    distinct[move[1:3]] = layout_after
                    if len(distinct) == width:
                        break
            if not distinct:
                return {word: self._path(word, *place) for word, place in layouts[0].places.items()}
            layouts = list(distinct.values())

    def _moves(self, layout: _Layout) -> Iterator[_Move]:
        """One move for each word, as more would fill the beam with layouts that hardly differ."""
        options, lost = self._options(layout)
        if not options:
            return
        earned = layout.earned - _LOST * sum(map(len, lost))
        layout = layout._replace(waiting=[word for word in layout.waiting if word not in lost])
        all_risk = sum([risk for *_, risk in options])
        crossed = _crossings(self._all ^ layout.free, len(options[0][0]))
        # Looking back from a random bit is what gives each seed a board of its own.
        before = (1 << self._board.rng.below(len(self._cell_at))) - 1
        for word, forwards, starts, risk in options:
            for enough in crossed[len(word)]:
                if most_crossed := starts & enough:
                    break
            room, free, start = self._roomiest(layout.free, most_crossed, len(word), before)
            if free.bit_count() >= self._reserved:
                gained = earned + _LETTER * len(word)
                yield gained + room + risk - all_risk, gained, free, word, start, forwards, layout

    def _roomiest(self, was_free: int, starts: int, length: int, before: int) -> tuple[int, int, int]:
        """Of a few starts, the one that leaves most room: that room, the cells left free, and the start."""
        best = (-1, 0, 0)
        for _ in range(_FEW_PLACES):
            start = (starts & before or starts).bit_length() - 1
            free = was_free & self._clear_of(start, length)
            pairs = free & free >> 1
            fours = pairs & pairs >> 2
            room = (
                _FREE_CELL * free.bit_count()
                + _FREE_PAIR * pairs.bit_count()
                + _FREE_FOUR * fours.bit_count()
            )
            if room > best[0]:
                best = room, free, start
            if not (starts := starts ^ 1 << start):
                break
        return best

    def _options(self, layout: _Layout) -> tuple[list[tuple[str, int, int, int]], list[str]]:
        """Words with their forward starts, all their starts and their risk; and words that fit nowhere."""
        anywhere = {letter: layout.free | cells for letter, cells in layout.holding.items()}
        options, lost = [], []
        for word in layout.waiting:
            fits = [anywhere[letter] for letter in word]
            for other in self._nested.get(word, ()):
                if other in layout.places:
                    run = (1 << len(other)) - 1 << layout.places[other][0]
                    fits = [cells & ~run for cells in fits]
            forwards = backwards = -1
            for cells in fits:
                backwards = backwards >> 1 & cells
            for cells in reversed(fits):
                forwards = forwards >> 1 & cells
            forwards &= self._forwards
            backwards &= self._backwards
            if starts := forwards | backwards:
                # Where a word fits either way round, chance decides.
                if self._board.rng.below(2):
                    forwards &= ~backwards
                risk = _AT_RISK * len(word) // (starts.bit_count() + _RISK_DAMPING)
                options.append((word, forwards, starts, risk))
                if len(options) == _SHORTLIST:
                    break
            else:
                lost.append(word)
        return options, lost

    def _after(self, move: _Move) -> _Layout | None:
        """The layout that a move makes, unless it has a fault."""
        _, earned, free, word, start, forwards, layout = move
        way, end = 1 if forwards >> start & 1 else -1, start + len(word)
        path = self._path(word, start, way)
        sheet, new = layout.sheet.copy(), []
        for letter, index in zip(word, path, strict=True):
            if sheet[at := index + self._margin] == BLANK:
                sheet[at] = letter
                new.append(at)
        if self._is_faulty("".join(sheet), new, word, layout.places):
            return None
        holding = layout.holding.copy()
        for letter, cell in zip(word[::way], self._cell_at[start:end], strict=True):
            holding[letter] |= cell
        waiting = [other for other in layout.waiting if other != word]
        return _Layout(earned, free, holding, sheet, waiting, layout.places | {word: (start, way)})

    def _path(self, word: str, start: int, way: int) -> Path:
        return self._board.frame.sweep_indices[start : start + len(word)][::way]

    def _is_faulty(self, sheet: str, new: list[int], word: str, placed: Container[str]) -> bool:
        """Whether a word's new letters help to spell something rude, or to copy a placed word."""
        steps = self._board.frame.steps
        text = BLANK.join([sheet[at - _REACH * n : at + _REACH * n + 1 : n] for at in new for n in steps])
        coded = trigrams(text)
        found = self._rude.find(text, coded) + [
            hit for hit in self._targets.find(text, coded) if hit[1] in placed
        ]
        return any(
            0 <= _REACH - at % (2 * _REACH + 2) < len(spelt) and spelt not in word and spelt[::-1] not in word
            for at, spelt in found
        )


def _crossings(taken: int, longest: int) -> list[tuple[int, ...]]:
    """For each length of word, the starts that give at least four crossings, three, two, one and none."""
    four = three = two = one = 0
    counts: list[tuple[int, ...]] = []
    for shift in range(longest + 1):
        counts.append((four, three, two, one, -1))
        crossing = taken >> shift
        four |= three & crossing
        three |= two & crossing
        two |= one & crossing
        one |= crossing
    return counts
