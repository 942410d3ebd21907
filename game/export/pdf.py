"""The page layout as a vector PDF, with the fonts embedded."""

import io
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game import TITLE
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.export import wording
from game.export.layout import lay_out
from game.export.page_elements import Fill, Line, Page, Path, Text
from game.export.printing import PrintOptions
from game.export.style import style_for
from game.export.typeface import Face


def write_pdf(puzzles: Sequence[Puzzle], options: PrintOptions, on_progress: OnProgress) -> bytes:
    out = io.BytesIO()
    # Naming a first font keeps out Helvetica, which is not embedded. Invariant leaves out the time.
    font = _registered(style_for(puzzles[0], options).regular)
    canvas = Canvas(out, invariant=True, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle(wording.title(puzzles[0]))
    canvas.setCreator(TITLE)
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in lay_out(puzzles, options, on_progress):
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
    for x, y, band in page.bands:
        # A PDF measures upwards from the foot of the page.
        top = page.height - y
        for mark in band.marks:
            if not isinstance(mark, Text):
                canvas.addLiteral(_painted(mark, x, top))
        _draw_texts(canvas, (mark for mark in band.marks if isinstance(mark, Text)), x, top)
    canvas.showPage()


def _draw_texts(canvas: Canvas, texts: Iterable[Text], left: float, top: float) -> None:
    writer = canvas.beginText()
    for (face, size, grey), alike in groupby(texts, lambda text: (text.face, text.size, text.grey)):
        writer.setFont(_registered(face), size)
        writer.setFillGray(grey)
        for text in alike:
            writer.setTextOrigin(left + text.x, top - text.y)
            writer.textLine(text.text)
    canvas.drawText(writer)


def _painted(mark: Line | Fill, left: float, top: float) -> str:
    path = _traced(mark.path, left, top)
    if isinstance(mark, Fill):
        return f"{mark.grey} g {path} f"
    dash = f"{mark.dash:.2f}" if mark.dash else ""
    return f"{mark.grey} G {mark.width:.2f} w [{dash}] 0 d {path} S"


def _traced(path: Path, left: float, top: float) -> str:
    words = []
    for index, step in enumerate(path):
        words += [f"{left + x:.2f} {top - y:.2f}" for x, y in step]
        words.append("m" if not index else "l" if len(step) == 1 else "c")
    return " ".join(words)
