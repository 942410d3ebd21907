"""Tells a word list from a worksheet, which is a grid with its words above or below it."""

import re
from copy import replace

from game.engine.limits import InputError
from game.readers.grids import split_grid, without_brackets
from game.readers.ipuz import is_ipuz, read_ipuz
from game.readers.notes import Note, PuzzleSource, Reading, WordList
from game.readers.word_lists import parse_word_list
from game.text.translation import _, explain

# Three or more letters set apart can only be a grid's row. "c-a-t" and "U.S.A." are words.
_SPREAD_ROW = re.compile(r"[\W\d_]*+(?:[^\W\d_](?:[\s,;|\"'\]][\W_]*+|$)){3,}+")
# The parts of an exported worksheet are known by their shape, because their headings are translated.
_CLUE = re.compile(r"""\(\d[\d,]*+\)"?[,;\t]*+$""", re.MULTILINE)
_LAST_PART = re.compile(r"^[_ ]++[,;\t]*+$|^[^·\n]++· [^·\n]*+(?:· [^·\n]*+)?$", re.MULTILINE)
_INSTRUCTIONS = re.compile(r"""^.* .* .* .*[.!]"?[,;\t]*+$""")


def read_puzzle_source(text: str, reading: Reading) -> PuzzleSource:
    rows = sum(1 for line in without_brackets(text).splitlines() if _SPREAD_ROW.fullmatch(line))
    if rows >= 3 or is_ipuz(text):
        return read_grid_and_words(text, reading)
    return PuzzleSource(parse_word_list(text, reading))


def read_grid_and_words(text: str, reading: Reading) -> PuzzleSource:
    """Reads text that is known to hold a grid."""
    if is_ipuz(text):
        return read_ipuz(text)
    notes: list[Note] = []
    above, grid, below = split_grid(text, notes)
    parts: list[str] = []
    for part in re.split(r"\n[\f,;\t ]*+\n", "\n" + below):
        if _LAST_PART.search(part) and (parts or "_" in part or " · " in part.strip().partition("\n")[0]):
            break
        if _CLUE.search(part) and len(_CLUE.findall(part)) >= part.strip().count("\n"):
            notes.append(Note(_("the clues were left out, because the sheet does not list their answers")))
        else:
            parts.append(part)
    words = _words_in("\n\n".join(parts), reading)
    lines = [line for line in above.splitlines() if len(line) > 300 or not _INSTRUCTIONS.match(line)]
    over = _words_in("\n".join(lines), reading)
    # A line or two above a grid is its title.
    if len(over.entries) > max(1, len(words.entries)) and len(words.entries) < 3:
        words = over
    return PuzzleSource(words, grid).noting(notes)


def _words_in(text: str, reading: Reading) -> WordList:
    if not any(map(str.isalpha, text)):
        return WordList("", ())
    text = re.sub(r"\A\s*+Words to find[:,;\t]*+$", "# Words", text, flags=re.MULTILINE)
    try:
        # What heads the words, such as "Find these:", is not the puzzle's title.
        return replace(parse_word_list(text, reading), title="")
    except InputError as error:
        note = Note(_("the words beside the grid were not read: {reason}").format(reason=explain(error)))
        return WordList("", (), (note,))
