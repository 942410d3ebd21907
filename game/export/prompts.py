"""The list under the board: what it gives for each word, and the sections that it falls into."""

import re
from copy import replace
from itertools import islice
from typing import Literal, NamedTuple

from game.content.clues import riddle_of
from game.engine.puzzle import Puzzle, Target
from game.engine.words import fold
from game.export.printing import Show
from game.export.sheets import Sheet, outline_of
from game.export.typeface import one_line
from game.text.translation import _

GAP = "_"
_NOTE = re.compile(r"[(\[].*?[)\]]")
# A short list keeps its author's order. In a longer one, a pupil needs the alphabet to find a word again.
_MOST_UNSORTED = 24

# blanks: a GAP for each letter, which the pupil fills in.
type Kind = Literal["word", "clue", "blanks"]


class Prompt(NamedTuple):
    """What the pupil is given for one word."""

    target: Target
    kind: Kind
    text: str
    picture: str = ""


class Section(NamedTuple):
    heading: str
    kind: Kind
    prompts: list[Prompt]


def prompts(sheet: Sheet, show: Show) -> list[Prompt]:
    """One for each listed word. A word with no picture or riddle gets its own clue, or is shown itself."""
    return [_prompt(sheet, target, show) for target in sheet.puzzle.listed]


def sections(sheet: Sheet, show: Show, key: bool) -> list[Section]:
    """The list, in parts. Only the key has the secret words, or the words of a Hunt."""
    if sheet.puzzle.spec.kind == "hunt" and not key:
        return []
    listed = prompts(sheet, show)
    words, clues, blanks = ([p for p in listed if p.kind == kind] for kind in ("word", "clue", "blanks"))
    if len(words) > _MOST_UNSORTED:
        words.sort(key=lambda each: fold(each.text, plain=True))
    if show == "lengths":
        blanks.sort(key=lambda each: len(each.target.letters))
    if key:
        secrets = [Prompt(each, "word", one_line(each.word)) for each in sheet.puzzle.targets if each.secret]
        parts = [
            Section(_("Words"), "word", blanks + words),
            Section(_("Answers to the clues"), "clue", clues),
            Section(_("Secret words"), "word", secrets),
        ]
    else:
        parts = [
            Section(_("Picture clues") if show == "pictures" else _("Words to discover"), "blanks", blanks),
            Section(_("Words to find"), "word", words),
            Section(_("Clues"), "clue", clues),
        ]
    return [part for part in parts if part.prompts]


def message_words(puzzle: Puzzle, key: bool) -> list[str]:
    """The hidden message word by word, as the board spells it; for the pupil, with a GAP for each letter."""
    if not puzzle.message_cells:
        return []
    grid = puzzle.shown_grid
    letters = (grid[row][col] if key else GAP for row, col in puzzle.message_cells)
    words = puzzle.spec.message_words
    # Older boards spell ß as SS even among small letters.
    if sum(map(len, words)) < len(puzzle.message_cells):
        words = replace(puzzle.spec, lower_case=False).message_words
    return ["".join(islice(letters, len(word))) for word in words]


def _prompt(sheet: Sheet, target: Target, show: Show) -> Prompt:
    puzzle = sheet.puzzle
    picture = outline_of(target.word, puzzle.spec) if show in ("pictures", "words-and-pictures") else ""
    lengths = _lengths(puzzle, target)
    blanks = " ".join(GAP * length for length in lengths)
    if show == "first-letters":
        return Prompt(target, "blanks", puzzle.shown(target.letters)[0] + blanks[1:])
    if show == "lengths" or (show == "pictures" and picture):
        return Prompt(target, "blanks", blanks, picture)
    if show in ("riddles", "pictures") and not one_line(target.clue):
        target = replace(target, clue=riddle_of(target.word, puzzle.spec))
    if one_line(target.clue):
        return Prompt(target, "clue", f"{one_line(target.riddle)} ({','.join(map(str, lengths))})", picture)
    return Prompt(target, "word", one_line(target.word), picture)


def _lengths(puzzle: Puzzle, target: Target) -> list[int]:
    """The length of each part of the answer, or of the whole where the parts do not add up to it."""
    spec = puzzle.spec
    parts = (fold(part, spec.plain, spec.language) for part in _NOTE.sub("", target.word).split())
    lengths = [len(part) for part in parts if part]
    return lengths if sum(lengths) == len(target.letters) else [len(target.letters)]
