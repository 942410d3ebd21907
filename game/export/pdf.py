"""The page layout as a vector PDF, with the fonts embedded."""

import io
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game import TITLE
from game.engine.progress import OnProgress
from game.export import wording
from game.export.layout import lay_out
from game.export.page_elements import Fill, Line, Page, PageElement, Stamp, Text
from game.export.paths import Path, commands
from game.export.printing import PrintOptions
from game.export.sheets import Sheet
from game.export.style import sheet_style
from game.export.typeface import Face
from game.text.translation import in_language

# Streams stay binary: reportlab's ASCII encoder is slow, and makes files a quarter larger.
rl_config.useA85 = 0

_OPERATORS = {"M": "m", "L": "l", "C": "c"}
# A drawing is clipped to this distance from its origin.
_DRAWING_REACH = 1100


def write_pdf(sheets: Sequence[Sheet], options: PrintOptions, on_progress: OnProgress) -> bytes:
    out, first = io.BytesIO(), sheets[0].puzzle
    with in_language(first.spec.language):
        title = wording.book_title(sheets, options) if options.book else wording.title(first, options)
        # Naming a first font keeps out Helvetica, which is not embedded.
        font = _registered(sheet_style(sheets[0], options, key=False).regular)
    # Invariant leaves out the time, so that the same puzzles give the same bytes.
    canvas = Canvas(out, invariant=True, initialFontName=font, lang=first.spec.language or None)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setCreator(TITLE)
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in lay_out(sheets, options, on_progress):
        _draw_page(canvas, page)
    canvas.save()
    return out.getvalue()


@cache
def _registered(face: Face) -> str:
    registerFont(TTFont(face.name, str(face.path)))
    return face.name


def _draw_page(canvas: Canvas, page: Page) -> None:
    canvas.setPageSize((page.width, page.height))
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    if page.bookmark:
        canvas.bookmarkPage(page.suffix)
        canvas.addOutlineEntry(page.bookmark, page.suffix)
    for x, y, band in page.bands:
        # A PDF measures upwards from the foot of the page.
        top = page.height - y
        _draw_shapes(canvas, band.marks, x, top)
        _draw_texts(canvas, (mark for mark in band.marks if isinstance(mark, Text)), x, top)
    canvas.showPage()


def _draw_texts(canvas: Canvas, texts: Iterable[Text], left: float, top: float) -> None:
    writer = canvas.beginText()
    for (face, size, colour), alike in groupby(texts, lambda text: (text.face, text.size, text.colour)):
        writer.setFont(_registered(face), size)
        if len(parts := _components(colour)) == 1:
            writer.setFillGray(parts[0])
        else:
            writer.setFillColorRGB(*parts)
        for text in alike:
            writer.setTextOrigin(left + text.x, top - text.y)
            writer.textLine(text.text)
    canvas.drawText(writer)


def _draw_shapes(canvas: Canvas, marks: Iterable[PageElement], left: float, top: float) -> None:
    for mark in marks:
        match mark:
            case Fill():
                canvas.addLiteral(f"{_colour(mark.colour)} {_traced(mark.path, left, top)} f")
            case Line():
                dash = f"{mark.dash:.2f}" if mark.dash else ""
                pen = f"{_colour(mark.colour).upper()} {mark.width:.2f} w [{dash}] 0 d"
                canvas.addLiteral(f"{pen} {_traced(mark.path, left, top)} S")
            case Stamp():
                _draw_stamp(canvas, mark, left, top)


def _draw_stamp(canvas: Canvas, stamp: Stamp, left: float, top: float) -> None:
    name, marks = stamp.drawing
    if not canvas.hasForm(name):
        canvas.beginForm(name, -_DRAWING_REACH, -_DRAWING_REACH, _DRAWING_REACH, _DRAWING_REACH)
        _draw_shapes(canvas, marks, 0, 0)
        canvas.endForm()
    across = -stamp.scale if stamp.mirrored else stamp.scale
    canvas.addLiteral(f"q {across:.4f} 0 0 {stamp.scale:.4f} {left + stamp.x:.2f} {top - stamp.y:.2f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


def _traced(path: Path, left: float, top: float) -> str:
    words = []
    for command, step in commands(path):
        words += [f"{left + x:.2f} {top - y:.2f}" for x, y in step]
        words.append(_OPERATORS[command])
    return " ".join(words)


@cache
def _components(colour: str) -> tuple[float, ...]:
    """Red, green and blue, or a single number for a grey, which printers then make from black ink alone."""
    parts = tuple(round(byte / 255, 3) for byte in bytes.fromhex(colour[1:]))
    return parts[:1] if len(set(parts)) == 1 else parts


@cache
def _colour(colour: str) -> str:
    """The operator that sets the colour of fills. In capitals, it sets that of lines."""
    parts = _components(colour)
    return " ".join([*map(str, parts), "g" if len(parts) == 1 else "rg"])
