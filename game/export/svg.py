"""The page layout as SVG, a file to a page.

Letters are drawn as outlines, which look the same in every viewer with no font installed. The same text
lies over them unpainted, to be searched, copied and read aloud.
"""

from collections.abc import Sequence
from html import escape

from game.engine.progress import OnProgress
from game.export.layout import lay_out
from game.export.page_elements import Fill, Line, Page, Stamp, Text
from game.export.paths import commands
from game.export.printing import PrintOptions
from game.export.sheets import Sheet
from game.export.typeface import UNITS_PER_EM


def write_svgs(
    sheets: Sequence[Sheet], options: PrintOptions, on_progress: OnProgress
) -> list[tuple[str, bytes]]:
    return [(page.suffix, page_svg(page).encode()) for page in lay_out(sheets, options, on_progress)]


def page_svg(page: Page, flat: bool = False) -> str:
    """A `flat` page repeats each letter's outline, for simple renderers that cannot follow references."""
    glyphs: dict[str, str] = {}
    body = []
    for x, y, band in page.bands:
        body.append(f'<g transform="translate({x:.2f} {y:.2f})">')
        body += [_shape(mark) for mark in band.marks if not isinstance(mark, Text)]
        body += [_text(mark, glyphs, flat) for mark in band.marks if isinstance(mark, Text)]
        body.append("</g>")
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{page.width}pt" height="{page.height}pt" viewBox="0 0 {page.width} {page.height}" '
        'font-family="Lexend, Noto Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
        "<defs>",
        *(f'<path id="{name}" d="{path}"/>' for name, path in glyphs.items()),
        "</defs>",
        f'<rect width="{page.width}" height="{page.height}" fill="#fff"/>',
        *body,
        "</svg>\n",
    ]
    return "\n".join(lines)


def _text(text: Text, glyphs: dict[str, str], flat: bool) -> str:
    """A line of text. The outlines that it uses are added to glyphs."""
    uses = []
    pen = 0.0
    for char in text.text:
        path = text.face.outlines[char]
        if path and flat:
            uses.append(f'<path d="{path}" transform="translate({pen * UNITS_PER_EM:.0f})"/>')
        elif path:
            name = f"{text.face.name}-{ord(char):x}"
            glyphs[name] = path
            uses.append(f'<use xlink:href="#{name}" x="{pen * UNITS_PER_EM:.0f}"/>')
        pen += text.face.advances[char]
    scale = text.size / UNITS_PER_EM
    return (
        f'<g transform="matrix({scale:.6f} 0 0 {-scale:.6f} {text.x:.2f} {text.y:.2f})" '
        f'fill="{text.colour}">{"".join(uses)}</g>'
        f'<text x="{text.x:.2f}" y="{text.y:.2f}" font-size="{text.size:.2f}" '
        f'textLength="{pen * text.size:.2f}" fill-opacity="0">{escape(text.text)}</text>'
    )


def _shape(mark: Line | Fill | Stamp) -> str:
    if isinstance(mark, Stamp):
        across = -mark.scale if mark.mirrored else mark.scale
        matrix = f"{across:.4f} 0 0 {mark.scale:.4f} {mark.x:.2f} {mark.y:.2f}"
        return f'<g transform="matrix({matrix})">{"".join(map(_shape, mark.drawing.marks))}</g>'
    data = "".join(
        command + " ".join(f"{x:.2f} {y:.2f}" for x, y in step) for command, step in commands(mark.path)
    )
    if isinstance(mark, Fill):
        return f'<path d="{data}" fill="{mark.colour}"/>'
    dash = f' stroke-dasharray="{mark.dash:.2f}"' if mark.dash else ""
    return f'<path d="{data}" fill="none" stroke="{mark.colour}" stroke-width="{mark.width:.2f}"{dash}/>'
