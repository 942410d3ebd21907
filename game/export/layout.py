"""The pages of a printout, which PDF and SVG both draw."""

from collections.abc import Iterator, Sequence
from itertools import product

from game import TITLE
from game.engine.progress import OnProgress, ignore_progress
from game.export import blocks, wording
from game.export.page_elements import Page
from game.export.printing import PAPERS, PrintOptions
from game.export.sheets import Sheet
from game.export.style import require_printable, sheet_style
from game.export.worksheet import worksheet
from game.text.fonts import require_drawable
from game.text.translation import _, in_language


def lay_out(
    sheets: Sequence[Sheet], options: PrintOptions, on_progress: OnProgress = ignore_progress
) -> Iterator[Page]:
    """Every worksheet, then every key. No key shares a page with a worksheet."""
    require_printable(options)
    for sheet in sheets:
        require_drawable(sheet.puzzle)
    if options.book:
        from game.export.book import book_pages

        yield from book_pages(sheets, options, on_progress)
    else:
        parts = list(product((False, True) if options.key else (False,), range(len(sheets))))
        for done, (key, index) in enumerate(parts):
            with in_language(sheets[index].puzzle.spec.language):
                pages = _loose_pages(sheets[index], index, len(sheets), options, key)
            for number, page in enumerate(pages):
                on_progress((done + number / len(pages)) / len(parts))
                yield page
    on_progress(1.0)


def _loose_pages(sheet: Sheet, index: int, count: int, options: PrintOptions, key: bool) -> list[Page]:
    name, style = wording.board_name(index, count), sheet_style(sheet, options, key)
    stem = (f"-{index + 1:0{max(2, len(str(count)))}}" if name else "") + ("-key" if key else "")
    contents, pages = worksheet(sheet, name, style, options, key), []
    for number, bands in enumerate(contents, 1):
        place = _("Page {number} of {count}").format(number=number, count=len(contents))
        label = wording.joined(name, wording.key_title() if key else "", place if len(contents) > 1 else "")
        # A later page carries the title, in case it comes loose from the first.
        footer = blocks.footer(
            wording.title(sheet.puzzle, options) if number > 1 else TITLE, label, style, options
        )
        suffix = f"{stem}-page-{number}" if number > 1 else stem
        pages.append(Page(suffix, *PAPERS[options.paper], [*style.border, *bands, footer]))
    return pages
