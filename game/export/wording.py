"""What a worksheet and its key say, in every format."""

import re
import unicodedata
from typing import NamedTuple

from game.engine.directions import DIRECTION_NAMES, DIRECTIONS, Direction, heading_names
from game.engine.puzzle import BLANK, Puzzle, Target
from game.engine.words import fold

GAP = "_"
KEY_TITLE = "Answer key"
MESSAGE_HEADING = "Hidden message"

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_PLAIN_DIRECTIONS = {(0, 1): "left to right", (0, -1): "right to left"}
# A short list keeps its author's order. In a longer one, a pupil needs the alphabet to find a word again.
_MOST_UNSORTED = 24
_DIAGONALS = DIRECTIONS[4:]


class Section(NamedTuple):
    """A part of the list. Clues are numbered, so that the key can answer them."""

    heading: str
    targets: list[Target]
    numbered: bool = False


def one_line(text: str) -> str:
    """A user's text as one line, with no control characters to break a page or command a terminal."""
    return unicodedata.normalize("NFC", " ".join(_CONTROLS.sub(" ", text).split()))


def title(puzzle: Puzzle) -> str:
    return one_line(puzzle.spec.title) or "Word Search"


def board_names(count: int) -> list[str]:
    """What tells the boards of a set apart. A board by itself needs no name."""
    return [f"Puzzle {number}" for number in range(1, count + 1)] if count > 1 else [""]


def joined(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def sections(puzzle: Puzzle, key: bool) -> list[Section]:
    """The list, in parts. Only the key has the secret words, or the words of a Hunt."""
    if puzzle.spec.kind == "hunt" and not key:
        return []
    listed = puzzle.listed
    words = [each for each in listed if not one_line(each.clue)]
    if len(words) > _MOST_UNSORTED:
        words.sort(key=lambda each: fold(each.word, plain=True))
    parts = [
        Section("Words" if key else "Words to find", words),
        Section(
            "Answers to the clues" if key else "Clues", [each for each in listed if one_line(each.clue)], True
        ),
        Section("Secret words", [each for each in puzzle.targets if each.secret and key]),
    ]
    return [part for part in parts if part.targets]


def prompt(target: Target) -> str:
    """What the pupil is given: the word, or its clue with the lengths of the answer's parts."""
    if not one_line(target.clue):
        return one_line(target.word)
    lengths = [length for part in target.word.split() if (length := len(fold(part)))]
    # Plain letters can lengthen a word, as Æ becomes AE.
    if sum(lengths) != len(target.letters):
        lengths = [len(target.letters)]
    return f"{one_line(target.riddle)} ({','.join(map(str, lengths))})"


def heading_of(puzzle: Puzzle, target: Target) -> str:
    """Which way a word goes from its first letter."""
    return " ".join(heading_names(target.cells, puzzle.spec.path))


def message_words(puzzle: Puzzle, key: bool) -> list[str]:
    """The hidden message word by word, as the board spells it; for the pupil, with a GAP for each letter."""
    if not puzzle.message_cells:
        return []
    folded = [fold(word, puzzle.spec.plain) for word in puzzle.spec.message.split()]
    words = ["".join(filter(str.isalpha, word)) for word in folded]
    return [puzzle.shown(word) if key else GAP * len(word) for word in words if word]


def instructions(puzzle: Puzzle) -> str:
    sentences = [_task(puzzle), _paths(puzzle)]
    secrets = len(puzzle.targets) - len(puzzle.listed)
    if secrets and puzzle.spec.kind != "hunt":
        count = (
            "is also 1 secret word that is" if secrets == 1 else f"are also {secrets} secret words that are"
        )
        sentences.append(f"There {count} not on the list.")
    if puzzle.message_cells:
        every = "every word, listed or secret" if secrets else "every word"
        sentences.append(
            f"When you have found {every}, copy the unused letters into the blanks, "
            "row by row from the top, until the message is complete."
        )
    return " ".join(filter(None, sentences))


def legend(puzzle: Puzzle) -> str:
    """How to read the marks on a printed key."""
    sentences = ["Each word starts on a darker circle, at the [row,column] given."]
    if len(puzzle.listed) < len(puzzle.targets):
        sentences.append("Secret words have dashed outlines.")
    if puzzle.message_cells:
        sentences.append("The letters of the message are underlined.")
    return " ".join(sentences)


def _task(puzzle: Puzzle) -> str:
    if puzzle.spec.kind == "hunt":
        return "Find as many words of four or more letters as you can."
    count = len(puzzle.listed)
    if not count:
        return ""
    words = "the word" if count == 1 else f"the {count} words"
    clues = sum(bool(one_line(target.clue)) for target in puzzle.listed)
    if clues:
        return f"Solve the {'clue' if clues == 1 else 'clues'}, then find {words} in the grid."
    return f"Find {words} in the grid."


def _paths(puzzle: Puzzle) -> str:
    if puzzle.spec.path == "line":
        return f"Words run in straight lines: {_directions(set(puzzle.spec.permitted))}."
    rule = (
        "Words can bend like snakes: each letter is above, below or beside the one before, never diagonal. "
        "A word never uses the same square twice."
    )
    return f"{rule} Every letter belongs to exactly one word." if _is_tiled(puzzle) else rule


def _directions(permitted: set[Direction]) -> str:
    if len(permitted) == len(DIRECTIONS):
        return "across, down or diagonally, forwards or backwards"
    names = [_PLAIN_DIRECTIONS.get(way, DIRECTION_NAMES[way]) for way in DIRECTIONS[:4] if way in permitted]
    slants = [DIRECTION_NAMES[way].replace("-", " to the ") for way in _DIAGONALS if way in permitted]
    names += ["diagonally"] if len(slants) == len(_DIAGONALS) else [f"diagonally {way}" for way in slants]
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else f"{names[0]} only"


def _is_tiled(puzzle: Puzzle) -> bool:
    used = [cell for target in puzzle.targets for cell in target.cells]
    return len(used) == len(set(used)) == sum(len(row) - row.count(BLANK) for row in puzzle.grid)
