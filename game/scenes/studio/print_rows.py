"""The rows on each tab of the Print screen."""

from collections.abc import Callable
from copy import replace
from functools import partial

from game.content.world_words import world_words, worlds_with_words
from game.engine.series import MAX_COUNT
from game.export.borders import border_names
from game.export.presets import with_preset
from game.export.printing import AUTO, PAGE_FORMATS, PLAIN, Format, Paper, Preset, Printing, Show
from game.scenes.studio.fields import TextField, ask_number
from game.shell.shell import Shell
from game.text.translation import N_, _, current_language, pgettext
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row
from game.ui.widgets.options import Switch, choice

type Choose = Callable[[Printing], object]

_USUAL_COUNTS = (1, 10, 20, 30)
_LONGEST_INSTRUCTIONS = 400
_PRESETS: dict[Preset | None, tuple[str, str]] = {
    None: (N_("As it is"), N_("The size and level that the list has.")),
    "first-words": (
        N_("First words"),
        N_("A small board, small letters and pictures. Across and down only."),
    ),
    "class": (N_("Class"), N_("A middling board. No word runs backwards.")),
    "challenge": (N_("Challenge"), N_("A large board, with words in all eight directions.")),
    "large-print": (N_("Large print"), N_("Letters of 28 points or more, on a plain page.")),
}
_SHOWS: dict[Show, str] = {
    "words": N_("Words"),
    "words-and-pictures": N_("Words, pictures"),
    "pictures": N_("Pictures only"),
    "riddles": N_("Riddles"),
    "first-letters": N_("First letters"),
    "lengths": N_("Lengths only"),
}
FORMATS: dict[Format, tuple[str, str]] = {
    "pdf": ("PDF", N_("Ready to print.")),
    "svg": ("SVG", N_("For a drawing program. Each page is a file.")),
    "text": (N_("Text"), N_("To paste into a document or a message.")),
    "csv": ("CSV", N_("For a spreadsheet, with a letter in each cell.")),
    "json": ("JSON", N_("For this and other programs. It holds the answers.")),
}


def board_rows(shell: Shell, printing: Printing, choose: Choose) -> list[Widget | None]:
    """The choices that need new boards to be made."""

    def choose_preset(preset: Preset | None) -> None:
        choose(replace(with_preset(printing, preset), three_levels=False))

    def choose_levels(on: bool) -> None:
        choose(replace(printing, three_levels=on, preset=None))

    names = {preset: _(name) for preset, (name, _purpose) in _PRESETS.items()}
    levels = _("The same words on three boards, marked with one, two and three stars.")
    return [
        choice("preset", _("Preset"), names, printing.preset, choose_preset),
        None if printing.three_levels else note(_(_PRESETS[printing.preset][1])),
        Switch("three-levels", _("Three levels"), printing.three_levels, choose_levels),
        note(levels) if printing.three_levels else None,
        note(_("How many? Each has a different board.")),
        _count_row(shell, printing.count, lambda count: choose(replace(printing, count=count))),
    ]


def look_rows(
    shell: Shell, printing: Printing, title: str, usual_instructions: str, choose: Choose
) -> list[Widget | None]:
    def choose_instructions(text: str | None) -> None:
        choose(replace(printing, instructions=None if text == usual_instructions else text))

    is_usual = printing.instructions is None
    instructions = usual_instructions if printing.instructions is None else printing.instructions
    shows = {show: _(name) for show, name in _SHOWS.items()}
    is_page = printing.format in PAGE_FORMATS
    return [
        _border_row(printing, choose) if is_page and not printing.large_print else None,
        choice(
            "show", _("The list shows"), shows, printing.show, lambda to: choose(replace(printing, show=to))
        ),
        TextField(
            "title", _("Title"), printing.title or title, lambda text: choose(replace(printing, title=text))
        ).row(shell),
        TextField(
            "instructions", _("Instructions"), instructions, choose_instructions, _LONGEST_INSTRUCTIONS
        ).row(shell),
        None
        if is_usual
        else Button("usual", _("Usual instructions"), partial(choose_instructions, None), "quiet"),
        Switch(
            "large-print",
            _("Large print"),
            printing.large_print,
            lambda on: choose(replace(printing, large_print=on)),
        )
        if is_page
        else None,
    ]


def file_rows(printing: Printing, choose: Choose) -> list[Widget | None]:
    formats = {
        each: _(name) for each, (name, _use) in FORMATS.items() if each in PAGE_FORMATS or not printing.book
    }
    papers: dict[Paper, str] = {"a4": "A4", "letter": pgettext("paper size", "Letter")}
    paper = choice(
        "paper", _("Paper"), papers, printing.paper, lambda to: choose(replace(printing, paper=to))
    )
    key = Switch("answer-key", _("Answer key"), printing.key, lambda on: choose(replace(printing, key=on)))
    return [
        choice(
            "format", _("Format"), formats, printing.format, lambda to: choose(replace(printing, format=to))
        ),
        note(_(FORMATS[printing.format][1])),
        paper if printing.format in PAGE_FORMATS else None,
        key if printing.format != "json" else None,
    ]


def note(words: str) -> Widget:
    return Label(words, SMALL, "muted")


def _border_row(printing: Printing, choose: Choose) -> Widget:
    language = current_language() if worlds_with_words(current_language()) else "en"
    named = worlds_with_words(language)
    worlds = {each: world_words(each, language).name if each in named else each for each in border_names()}
    names = {PLAIN: pgettext("border", "Plain"), AUTO: _("Automatic")} | worlds
    return choice(
        "border", _("Border"), names, printing.border, lambda to: choose(replace(printing, border=to))
    )


def _count_row(shell: Shell, count: int, choose: Callable[[int], object]) -> Widget:
    buttons = [
        Button(f"count-{usual}", str(usual), partial(choose, usual), "chosen" if usual == count else "quiet")
        for usual in _USUAL_COUNTS
    ]
    ask = partial(ask_number, shell, _("Boards"), count, MAX_COUNT, choose)
    label, is_usual = pgettext("number", "Other"), count in _USUAL_COUNTS
    other = Button("other", label if is_usual else str(count), ask, "quiet" if is_usual else "chosen")
    return Row([*buttons, other], 8, (1, 1, 1, 1, 1.7))
