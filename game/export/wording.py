"""What a worksheet and its key say, in every format. Call these inside `in_language` for the puzzle."""

from collections.abc import Sequence

from game.engine.directions import DIRECTIONS, FORWARDS, LEVEL_DIRECTIONS, headings
from game.engine.puzzle import BLANK, Puzzle, Target
from game.export.printing import PrintOptions
from game.export.prompts import prompts
from game.export.sheets import Sheet
from game.export.typeface import one_line
from game.text.reasons import direction_name
from game.text.translation import N_, _, ngettext

_USUAL_DIRECTIONS = {
    frozenset(DIRECTIONS): N_(
        "Words run in straight lines: across, down or diagonally, forwards or backwards."
    ),
    frozenset(LEVEL_DIRECTIONS["intermediate"]): N_(
        "Words run in straight lines: left to right, right to left, down or up."
    ),
    frozenset(LEVEL_DIRECTIONS["easy"]): N_("Words run in straight lines: left to right or right to left."),
    frozenset(FORWARDS): N_("Words run in straight lines: across, down or diagonally, never backwards."),
    frozenset(FORWARDS[:2]): N_("Words go across or down."),
    frozenset(FORWARDS[:1]): N_("Words run in straight lines: left to right only."),
}


def title(puzzle: Puzzle, options: PrintOptions) -> str:
    """A sheet's heading. In a book, the chosen title is the cover's."""
    chosen = "" if options.book else one_line(options.title)
    return chosen or one_line(puzzle.spec.title) or _("Word Search")


def book_title(sheets: Sequence[Sheet], options: PrintOptions) -> str:
    titles = {title(sheet.puzzle, options) for sheet in sheets}
    return one_line(options.title) or (titles.pop() if len(titles) == 1 else _("Word Search Book"))


def file_title(sheets: Sequence[Sheet], options: PrintOptions) -> str:
    """What a file is named after. It is empty if nothing has a title."""
    return book_title(sheets, options) if options.book else options.title or sheets[0].puzzle.spec.title


def board_name(index: int, count: int) -> str:
    """The board's number in its set. A board by itself has none."""
    return _("Puzzle {number}").format(number=index + 1) if count > 1 else ""


def key_title() -> str:
    return _("Answer key")


def message_heading() -> str:
    return _("Hidden message")


def joined(*labels: str) -> str:
    return " · ".join(filter(None, labels))


def heading_of(puzzle: Puzzle, target: Target) -> str:
    """Which way a word goes from its first letter."""
    return " ".join(map(direction_name, headings(target.cells, puzzle.spec.path)))


def instructions(sheet: Sheet, options: PrintOptions) -> str:
    if options.instructions is not None:
        return one_line(options.instructions)
    puzzle = sheet.puzzle
    sentences = [_task(sheet, options), _paths(puzzle)]
    secrets = len(puzzle.targets) - len(puzzle.listed)
    if secrets and puzzle.spec.kind != "hunt":
        sentence = ngettext(
            "There is also {count} secret word that is not on the list.",
            "There are also {count} secret words that are not on the list.",
            secrets,
        )
        sentences.append(sentence.format(count=secrets))
    if puzzle.message_cells:
        sentences.append(_message_task(puzzle))
    return " ".join(filter(None, sentences))


def legend(puzzle: Puzzle) -> str:
    """How to read the marks on a printed key."""
    sentences = [_("Each word starts on a darker circle, at the [row,column] given.")]
    if len(puzzle.listed) < len(puzzle.targets):
        sentences.append(_("Secret words have dashed outlines."))
    if puzzle.message_cells:
        sentences.append(_("The letters of the message are underlined."))
    return " ".join(sentences)


def _task(sheet: Sheet, options: PrintOptions) -> str:
    if sheet.puzzle.spec.kind == "hunt":
        return _("Find as many words of four or more letters as you can.")
    kinds = [prompt.kind for prompt in prompts(sheet, options.show)]
    count = len(kinds)
    if not count:
        return ""
    if "blanks" in kinds and options.show == "pictures":
        first = ngettext("Name the picture.", "Name each picture.", kinds.count("blanks"))
    elif "blanks" in kinds and options.show == "first-letters":
        first = _("Only the first letter of each word is given.")
    elif "blanks" in kinds:
        first = _("There is no list: the title is your clue, and each blank is one letter.")
    elif "clue" in kinds:
        first = _("Solve the clue.") if kinds.count("clue") == 1 else _("Solve the clues.")
    else:
        first = ""
    find = ngettext("Find {count} word in the grid.", "Find the {count} words in the grid.", count)
    return f"{first} {find.format(count=count)}".strip()


def _message_task(puzzle: Puzzle) -> str:
    if len(puzzle.listed) < len(puzzle.targets):
        read = _("When you have found every word, listed or secret, read the unused letters row by row.")
    else:
        read = _("When you have found every word, read the unused letters row by row.")
    if (step := puzzle.message_step) == 1:
        copy = _("Copy them into the blanks until the message is complete.")
    else:
        # Translators: the three numbers count in even steps, such as 3, 6 and 9.
        copy = _("Count them: letters {first}, {second}, {third} and so on spell the hidden message.")
    return f"{read} {copy.format(first=step, second=2 * step, third=3 * step)}"


def _paths(puzzle: Puzzle) -> str:
    if puzzle.spec.path == "snake":
        rule = _(
            "Words can bend like snakes: each letter is above, below or beside the one before, "
            "never diagonal. A word never uses the same square twice."
        )
        return " ".join((rule, _("Every letter belongs to exactly one word."))) if _is_tiled(puzzle) else rule
    if usual := _USUAL_DIRECTIONS.get(frozenset(puzzle.spec.permitted)):
        return _(usual)
    names = [direction_name(way) for way in DIRECTIONS if way in puzzle.spec.permitted]
    # Translators: {directions} is a list such as "right, down, up-left".
    return _("Words run in straight lines, in these directions: {directions}.").format(
        directions=", ".join(names)
    )


def _is_tiled(puzzle: Puzzle) -> bool:
    used = [cell for target in puzzle.targets for cell in target.cells]
    return len(used) == len(set(used)) == sum(len(row) - row.count(BLANK) for row in puzzle.grid)
