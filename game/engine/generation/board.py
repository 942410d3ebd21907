"""A board under construction: what lines and snakes have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from game.engine.bitboard import Path, bits_of, indices
from game.engine.generation.frame import Frame, Lines
from game.engine.generation.request import Request
from game.engine.generation.steps import EMPTY, HIDDEN, BuildStep, Cause, StepKind, Watch
from game.engine.puzzle import BLANK
from game.engine.rng import Rng
from game.engine.rude import rude_scanner

_CROSSING_MERIT = 10
# On paper, a pupil has to count this many letters from one letter of the message to the next.
_LONGEST_MESSAGE_STEP = 20


class Fault(NamedTuple):
    """Cells that spell a rude word or a copy of a target, or that two words spell differently."""

    bits: int
    cause: Cause
    word: str = ""


class Board(ABC):
    """Words are keyed by their letters, and sets of cells are bit sets."""

    def __init__(self, frame: Frame, request: Request, rng: Rng, watch: Watch | None) -> None:
        self.frame, self.request, self.rng, self.watch = frame, request, rng, watch
        self.paths: dict[str, Path] = {}
        self.covers: dict[str, int] = {}
        self.free = frame.bits
        # For each index, the words that lie on it.
        self.owners: list[tuple[str, ...]] = [()] * frame.length
        # For each letter, the cells where a word has put it.
        self.holding = dict.fromkeys("".join(request.entries), 0)
        # For each word, the cells where it caused a fault, and so may not return.
        self.banned: dict[str, int] = {}
        # Cells that may have changed since the last search for faults.
        self.touched = frame.bits
        # What would show if there were no words, and what does show, by index.
        self._filler = [BLANK] * frame.length
        self._shown = self._filler.copy()
        self._filled = False
        # The message's cells, and the free cells for which they were worked out.
        self._message: tuple[int, Path] = 0, ()
        self._rude = rude_scanner(request.spec.language)
        # Whether to take the most crossings, rather than spread words evenly.
        self.tight = False

    @abstractmethod
    def choose(self, word: str) -> Path:
        """A path on which a word can be laid, or () if there is none."""

    @abstractmethod
    def starts(self, word: str) -> int:
        """Every cell on which a word could start. Only a watcher needs them all."""

    @abstractmethod
    def copies(self, sheet: str, lines: Lines) -> Iterable[Fault]:
        """Unwanted copies of the placed words. `lines` holds every line that changed."""

    def place(self, word: str) -> bool:
        if self.watch:
            self.consider(word)
        if path := self.offer(word) if self.request.message else self.choose(word):
            self.lay(word, path)
        return bool(path)

    def consider(self, word: str) -> None:
        if self.watch:
            self.tell("consider", word, indices(self.starts(word)))

    def offer(self, word: str) -> Path:
        """Like `choose`, but it leaves room for the hidden message."""
        path, message = self.choose(word), self.request.message
        return () if message and (self.free & ~bits_of(path)).bit_count() < len(message) else path

    def merit(self, cover: int) -> int:
        """How little room a placement wastes: it should cross words, and leave the free cells compact."""
        new, stride = cover & self.free, self.frame.stride
        rest = self.free ^ new
        # Pairs of side-by-side free cells that the placement would break up.
        across = (new >> 1 & self.free | rest >> 1 & new).bit_count()
        down = (new >> stride & self.free | rest >> stride & new).bit_count()
        perimeter_gained = 2 * (across + down) - 4 * new.bit_count()
        return _CROSSING_MERIT * (cover ^ new).bit_count() - perimeter_gained

    def lay(self, word: str, path: Path) -> None:
        holding, shown, owners, cover = self.holding, self._shown, self.owners, 0
        owner = (word,)
        for at, index in enumerate(path):
            shown[index] = letter = word[at]
            owners[index] += owner
            holding[letter] |= (bit := 1 << index)
            cover |= bit
        self.paths[word], self.covers[word] = path, cover
        new = cover & self.free
        self.free ^= new
        self.touched |= cover
        if self.watch:
            self.tell("place", word, path, cover ^ new)

    def lift(self, word: str, cause: Cause = "") -> None:
        path, cover = self.paths.pop(word), self.covers.pop(word)
        for letter, index in zip(word, path, strict=True):
            owners = self.owners[index]
            if len(owners) > 1:
                self.owners[index] = tuple([other for other in owners if other != word])
            else:
                self.owners[index] = ()
                self.holding[letter] ^= 1 << index
                self.free |= 1 << index
                self._shown[index] = self._filler[index]
        self.touched |= cover
        if self.watch:
            self.tell("lift", word, path, cause=cause)

    def adopt(self, paths: dict[str, Path]) -> None:
        """Lifts and lays words until they lie as given."""
        for word in [word for word, path in self.paths.items() if path != paths.get(word)]:
            self.lift(word)
        for word, path in paths.items():
            if word not in self.paths:
                self.lay(word, path)

    def words_on(self, bits: int) -> list[str]:
        return list({word: None for index in indices(bits & self.frame.bits) for word in self.owners[index]})

    def fill(self, letters: list[str]) -> None:
        """Takes a filler letter for every index, even under words, as a word may yet be lifted."""
        for index in self.frame.blanks:
            letters[index] = BLANK
        laid, shown = self._shown, letters.copy()
        for path in self.paths.values():
            for index in path:
                shown[index] = laid[index]
        self._filler, self._shown, self._filled = letters, shown, True
        if self.watch:
            self.tell("fill", cells=indices(self.free))

    def refill(self, index: int, letter: str) -> None:
        self._filler[index] = self._shown[index] = letter
        self.touched |= 1 << index

    def letter_at(self, index: int) -> str:
        return self._shown[index]

    def message_path(self) -> Path:
        """Free cells at even steps, so that the message cannot be read until the words are crossed out."""
        length = len(self.request.message)
        if not length or not self._filled:
            return ()
        if self._message[0] != self.free:
            step = min(_LONGEST_MESSAGE_STEP, self.free.bit_count() // length)
            self._message = self.free, tuple(islice(indices(self.free), step - 1, step * length, step))
        return self._message[1]

    def sheet(self) -> str:
        shown = self._shown
        if path := self.message_path():
            shown = shown.copy()
            for index, letter in zip(path, self.request.message, strict=True):
                shown[index] = letter
        return "".join(shown)

    def is_inside_word(self, bits: int) -> bool:
        return any(bits & self.covers[word] == bits for word in self.owners[bits.bit_length() - 1])

    def faults(self) -> list[Fault]:
        """The faults that involve a touched cell, and perhaps others."""
        sheet = self.sheet()
        lines = self.frame.lines(sheet, self.touched)
        self.touched = 0
        found = {*self.rude_faults(self.rude_paths(sheet, lines)), *self.copies(sheet, lines)}
        return sorted(found.union(self._spelling_faults()) if self.request.smalls else found)

    def rude_paths(self, sheet: str, lines: Lines) -> Iterable[Path]:
        """The rude words along the lines, whether or not they are excused."""
        text, coded, cells = lines
        return [cells[at : at + len(word)] for at, word in self._rude.find(text, coded)]

    def rude_faults(self, paths: Iterable[Path]) -> Iterator[Fault]:
        """A rude word is excused if it lies wholly inside one target or one word of the message."""
        for bits in map(bits_of, paths):
            if not (self._is_inside_message_word(bits) if bits & self.free else self.is_inside_word(bits)):
                yield Fault(bits, "rude")

    def tell(
        self, kind: StepKind, word: str = "", cells: Iterable[int] = (), crossings: int = 0, cause: Cause = ""
    ) -> None:
        if self.watch:
            at = self.frame.cells
            self.watch(BuildStep(kind, self._picture(), word, at(cells), at(indices(crossings)), cause))

    def _is_inside_message_word(self, bits: int) -> bool:
        cells = iter(self.message_path())
        return any(not bits & ~bits_of(islice(cells, len(word))) for word in self.request.message_words)

    def _spelling_faults(self) -> Iterator[Fault]:
        """Cells where two words cross that write the letter differently in lower case, such as σ and ς."""
        smalls: dict[int, str] = {}
        for word, path in self.paths.items():
            for index, small in zip(path, self.request.smalls[word], strict=True):
                if smalls.setdefault(index, small) != small:
                    yield Fault(1 << index, "spelling")

    def _picture(self) -> tuple[str, ...]:
        """The grid for a watcher, with rude words hidden."""
        sheet = self.sheet()
        shown = list(sheet)
        for index in () if self._filled else indices(self.free):
            shown[index] = EMPTY
        for fault in self.rude_faults(self.rude_paths(sheet, self.frame.sweep(sheet))):
            for index in indices(fault.bits):
                shown[index] = HIDDEN
        return self.frame.grid("".join(shown))
