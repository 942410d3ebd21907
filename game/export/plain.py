"""Worksheets without a page layout: plain text and CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from copy import replace

from game.engine.puzzle import BLANK, Puzzle, Target
from game.export import wording
from game.export.printing import PrintOptions
from game.export.prompts import Prompt, Section, message_words, sections
from game.export.sheets import Sheet
from game.export.typeface import one_line
from game.text.translation import _, in_language
from game.text.wording import cell_text

# A spreadsheet runs a cell that starts with one of these.
_FORMULA_STARTS = tuple("=+-@＝＋－＠")

type _Writer[Row] = Callable[[Sheet, str, PrintOptions], Iterator[Row]]


def write_text(sheets: Sequence[Sheet], options: PrintOptions) -> bytes:
    """The worksheets and then their keys, with a form feed between one and the next."""
    pages = _pages(sheets, options, _text_sheet, _text_key)
    return "\f\n".join("\n".join(lines) + "\n" for lines in pages).encode()


def write_csv(sheets: Sequence[Sheet], options: PrintOptions) -> bytes:
    """A letter to a cell, with the list beneath. The byte-order mark tells Excel that it is UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out)
    for index, table in enumerate(_pages(sheets, options, _csv_sheet, _csv_key)):
        if index:
            writer.writerow([])
        writer.writerows(map(_inert, row) for row in table)
    return out.getvalue().encode("utf-8-sig")


def _pages[Row](
    sheets: Sequence[Sheet], options: PrintOptions, worksheet: _Writer[Row], key: _Writer[Row]
) -> list[list[Row]]:
    # Text has no pictures, so riddles stand in for picture clues.
    options = replace(options, show="riddles") if options.show == "pictures" else options
    pages = []
    for write in (worksheet, key) if options.key else (worksheet,):
        for index, sheet in enumerate(sheets):
            with in_language(sheet.puzzle.spec.language):
                name = wording.board_name(index, len(sheets))
                title = wording.joined(wording.title(sheet.puzzle, options), name, "★" * sheet.stars)
                pages.append(list(write(sheet, title, options)))
    return pages


def _text_sheet(sheet: Sheet, title: str, options: PrintOptions) -> Iterator[str]:
    puzzle = sheet.puzzle
    yield from (title, wording.instructions(sheet, options), "")
    yield from (" ".join(row).rstrip() for row in puzzle.shown_grid)
    for section in sections(sheet, options.show, key=False):
        yield from ("", _with_colon(section.heading))
        yield from _numbered(section, map(_prompt_text, section.prompts))
    if words := message_words(puzzle, key=False):
        yield from ("", _with_colon(wording.message_heading()), _spaced(words))


def _text_key(sheet: Sheet, title: str, options: PrintOptions) -> Iterator[str]:
    puzzle = sheet.puzzle
    yield from (wording.joined(title, wording.key_title()), "")
    used = {cell for target in puzzle.targets for cell in target.cells}
    for row, letters in enumerate(puzzle.shown_grid):
        kept = [char if char == BLANK or (row, col) in used else "." for col, char in enumerate(letters)]
        yield " ".join(kept).rstrip()
    for section in sections(sheet, options.show, key=True):
        yield from ("", _with_colon(section.heading))
        yield from _numbered(section, (_answer(puzzle, prompt.target) for prompt in section.prompts))
    if words := message_words(puzzle, key=True):
        yield from ("", _with_colon(wording.message_heading()), " ".join(words))


def _csv_sheet(sheet: Sheet, title: str, options: PrintOptions) -> Iterator[list[str]]:
    puzzle = sheet.puzzle
    yield from ([title], [wording.instructions(sheet, options)], [])
    yield from ([char.strip(BLANK) for char in row] for row in puzzle.shown_grid)
    for section in sections(sheet, options.show, key=False):
        yield from ([], [section.heading])
        yield from ([_prompt_text(prompt)] for prompt in section.prompts)
    if words := message_words(puzzle, key=False):
        yield from ([], [wording.message_heading()], [_spaced(words)])


def _csv_key(sheet: Sheet, title: str, options: PrintOptions) -> Iterator[list[str]]:
    puzzle = sheet.puzzle
    yield [wording.joined(title, wording.key_title())]
    yield [_("Word"), _("Clue"), _("Secret"), _("Row"), _("Column"), _("Direction")]
    for target in puzzle.targets:
        entry = [one_line(target.word), one_line(target.clue), _("yes") if target.secret else ""]
        yield [*entry, *(str(index + 1) for index in target.cells[0]), wording.heading_of(puzzle, target)]
    if words := message_words(puzzle, key=True):
        yield from ([], [wording.message_heading()], [" ".join(words)])


def _answer(puzzle: Puzzle, target: Target) -> str:
    word = _with_colon(one_line(target.word))
    return f"{word} {cell_text(target.cells[0])}, {wording.heading_of(puzzle, target)}"


def _with_colon(text: str) -> str:
    # Translators: a list or a word's place follows. Add a space before the colon if your language does.
    return _("{heading}:").format(heading=text)


def _numbered(section: Section, lines: Iterator[str]) -> Iterator[str]:
    """Only clues are numbered, so that the key can answer them."""
    return (f"{number}. {line}" for number, line in enumerate(lines, 1)) if section.kind == "clue" else lines


def _prompt_text(prompt: Prompt) -> str:
    return _spaced(prompt.text.split()) if prompt.kind == "blanks" else prompt.text


def _spaced(words: Sequence[str]) -> str:
    return "   ".join(map(" ".join, words))


def _inert(cell: str) -> str:
    """Text that no spreadsheet runs, even one that splits this file at semicolons, as much of Europe's do."""
    parts = cell.split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
