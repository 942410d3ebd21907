"""The fonts, sizes, colours and margins of one page."""

import unicodedata
from typing import NamedTuple

from game.content.clues import world_of
from game.engine.limits import InputError, quoted
from game.export import wording
from game.export.page_elements import INK, SOFT_INK, Band, Placed, Stamp
from game.export.printing import AUTO, PAPERS, PLAIN, PrintOptions
from game.export.sheets import Sheet
from game.export.typeface import Face, load_face, one_line
from game.text.fonts import font_file, missing_script

# Office printers cannot reach the outer 18 points or so.
MARGIN = 42.0
LEADING = 1.35
_BORDERED_MARGIN = 56.0
_LARGE_PRINT = 18.0


class Style(NamedTuple):
    regular: Face
    bold: Face
    large_print: bool
    # Of the list and other body text.
    size: float
    # The space inside the margins.
    left: float
    top: float
    width: float
    height: float
    # The colours of headings and pictures, and of rules and frames.
    dark: str = INK
    line: str = SOFT_INK
    # The border, if there is one, and how far its corner pictures reach into the space.
    border: tuple[Placed, ...] = ()
    corner: float = 0.0

    @property
    def small(self) -> float:
        return 16.0 if self.large_print else max(10.5, self.size * 0.85)


def border_world(sheet: Sheet, options: PrintOptions) -> str:
    """The world whose border the sheet has, or an empty string. Large print needs the whole page."""
    if options.large_print or options.border == PLAIN:
        return ""
    if options.border == AUTO:
        return world_of(sheet.puzzle.spec)
    return options.border


def sheet_style(sheet: Sheet, options: PrintOptions, key: bool) -> Style:
    """The style of a worksheet or of its key, which has the world's colours but no border."""
    puzzle, world = sheet.puzzle, border_world(sheet, options)
    texts = [wording.title(puzzle, options), wording.instructions(sheet, options), wording.key_title()]
    texts += [*puzzle.shown_grid, *(f"{target.word} {target.clue}" for target in puzzle.targets)]
    style = page_style(" ".join(texts), options, world, bordered=not key)
    return style if options.large_print else style._replace(size=_body_size(sheet, options, key))


def page_style(text: str, options: PrintOptions, world: str = "", bordered: bool = True) -> Style:
    """A style whose one font family covers all of `text`, so that a Greek word does not stand out."""
    regular, bold = (load_face(font_file(one_line(text), weight)) for weight in ("regular", "semibold"))
    size, (width, height) = _LARGE_PRINT if options.large_print else 13.0, PAPERS[options.paper]
    style = Style(
        regular, bold, options.large_print, size, MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - 6
    )
    if not world:
        return style
    from game.export import borders

    border = borders.load_border(world)
    style = style._replace(dark=border.dark, line=border.line)
    if not bordered:
        return style
    return style._replace(
        left=_BORDERED_MARGIN,
        top=_BORDERED_MARGIN,
        width=width - 2 * _BORDERED_MARGIN,
        height=height - _BORDERED_MARGIN - borders.SCENE_INSET - borders.SCENE_HEIGHT - 4,
        border=(Placed(0, 0, Band(height, [Stamp(borders.border_drawing(world, options.paper))])),),
        corner=borders.CORNER_SIZE * 0.7,
    )


def require_printable(options: PrintOptions) -> None:
    """Refuses a title or instructions that would be drawn with boxes in place of letters."""
    for text in (options.title, options.instructions or ""):
        if script := missing_script(text + unicodedata.normalize("NFC", text)):
            raise InputError(
                "The fonts cannot show {script}, in {text}.",
                script=script,
                text=quoted(one_line(text)),
            )


def _body_size(sheet: Sheet, options: PrintOptions, key: bool) -> float:
    """The list's font size, which is smaller for a longer list."""
    riddles = options.show == "riddles"
    length = sum(3 if (target.clue or riddles) and not key else 1 for target in sheet.puzzle.targets)
    return 15.0 if length <= 8 and not key else 13.0 if length <= 16 else 11.5 if length <= 80 else 10.0
