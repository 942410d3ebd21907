"""Builds the fonts in assets/fonts, and copies their licences.

Usage: python tools/build_fonts.py FOLDER, with these npm packages unpacked anywhere under FOLDER:
@expo-google-fonts/lexend, @expo-google-fonts/noto-sans, @expo-google-fonts/noto-emoji and twemoji-colr-font.
Needs fonttools[woff]. Run it again after adding a picture to assets/pictures.json.
"""

import argparse
import json
from pathlib import Path

from fontTools import subset
from fontTools.pens.basePen import BasePen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

ASSETS = Path(__file__).resolve().parent.parent / "assets"
FONTS, LICENCES = ASSETS / "fonts", ASSETS / "licences"
FAMILIES = {"lexend": "Lexend", "noto-sans": "NotoSans"}
WEIGHTS = {"regular": "400Regular", "semibold": "600SemiBold", "extrabold": "800ExtraBold"}
PRINTED_WEIGHTS = ("regular", "semibold")
BLOCKS = (
    (0x0020, 0x052F),  # Latin, modifiers, accents, Greek and Cyrillic
    (0x1E00, 0x1FFF),  # Vietnamese and polytonic Greek
    (0x2000, 0x20BF),  # punctuation, superscripts, subscripts and currencies
    (0x2116, 0x2116),  # numero
    (0x2122, 0x2126),  # trade mark and ohm
    (0x2150, 0x215E),  # fractions
    (0x2212, 0x2212),  # minus
    (0xFB00, 0xFB04),  # ligatures, which come with text copied from a PDF
)
# No automatic ligatures: a word game shows each letter by itself.
FEATURES = ["kern", "mark", "mkmk", "ccmp"]
# FreeType hints a font itself unless it has eight bytes of instructions or more, which doubles the time that
# each new size of text takes. These only turn on dropout control, and then push and drop a number.
INSTRUCTIONS = "PUSHW[] 511 SCANCTRL[] PUSHB[] 4 SCANTYPE[] PUSHB[] 0 POP[]"

EMOJI_SELECTOR = 0xFE0F  # optional in a sequence, so fonts differ in where they expect it
TWEMOJI_CREDIT = """\
The colour pictures are Twemoji 15, © Twitter, Inc. and other contributors (https://github.com/jdecked/twemoji),
under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). They come from twemoji-colr-font 15.0.3, which
was made with Mozilla's twemoji-colr. The font was changed from WOFF2 to TTF, and some pictures were
given a private-use character. The pictures themselves were not changed.

"""


def write_text_font(source: Path, target: Path) -> set[int]:
    """Writes the part of a font that lies in BLOCKS, and returns the code points that it holds."""
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False, name_IDs=["*"]))
    subsetter.populate(unicodes=[code for first, last in BLOCKS for code in range(first, last + 1)])
    subsetter.subset(font)
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromAssembly(INSTRUCTIONS)
    font["maxp"].maxStackElements = 1
    font.save(target)
    return set(font.getBestCmap())


def write_glyphs(path: Path) -> None:
    """Writes each character's advance and outline as JSON, because most SVG viewers ignore embedded fonts."""
    font, lines = TTFont(path), []
    glyphs = font.getGlyphSet()
    for code, name in sorted(font.getBestCmap().items()):
        pen = SVGPathPen(glyphs, lambda number: f"{number:g}")
        glyphs[name].draw(pen)
        lines.append(f"{json.dumps(chr(code))}: {json.dumps([glyphs[name].width, pen.getCommands()])}")
    path.with_suffix(".json").write_bytes(b"{\n%b\n}\n" % ",\n".join(lines).encode())


def build_text_family(folder: Path, family: str, name: str) -> None:
    package = next(folder.rglob(f"{name}_400Regular.ttf")).parent.parent
    held = [
        write_text_font(package / style / f"{name}_{style}.ttf", FONTS / f"{family}-{weight}.ttf")
        for weight, style in WEIGHTS.items()
    ]
    for weight in PRINTED_WEIGHTS:
        write_glyphs(FONTS / f"{family}-{weight}.ttf")
    coverage = "".join(map(chr, sorted(set.intersection(*held))))
    (FONTS / f"{family}-coverage.txt").write_bytes(coverage.encode())
    (LICENCES / f"{family}.txt").write_bytes((package / "LICENSE_FONT").read_bytes())


def read_pictures() -> list[dict[str, str]]:
    return list(json.loads((ASSETS / "pictures.json").read_text(encoding="utf-8")).values())


def map_sequences(font: TTFont) -> None:
    """Gives each emoji of several characters its one private character, so that drawing needs no shaping."""
    cmap = font.getBestCmap()
    selector = cmap.get(EMOJI_SELECTOR)
    ligatures = {
        tuple(name for name in (first, *ligature.Component) if name != selector): ligature.LigGlyph
        for lookup in font["GSUB"].table.LookupList.Lookup
        for table in lookup.SubTable
        for first, joined in getattr(table, "ligatures", {}).items()
        for ligature in joined
    }
    for picture in read_pictures():
        if "sequence" in picture:
            parts = tuple(cmap[code] for code in map(ord, picture["sequence"]) if code != EMOJI_SELECTOR)
            cmap[ord(picture["char"])] = ligatures[parts]


def build_colour_pictures(folder: Path) -> None:
    """Converts Twemoji to TTF, because pygame's Windows wheel cannot load WOFF2."""
    source = next(folder.rglob("twemoji.woff2"))
    font = TTFont(source, recalcTimestamp=False)
    font.flavor = None
    map_sequences(font)
    font.save(FONTS / "pictures.ttf")
    (LICENCES / "twemoji.txt").write_bytes(TWEMOJI_CREDIT.encode() + source.with_name("LICENSE").read_bytes())


def build_outline_pictures(folder: Path) -> None:
    """Writes the part of Noto Emoji that assets/pictures.json uses, for printing in one ink."""
    source = next(folder.rglob("NotoEmoji_400Regular.ttf"))
    font = TTFont(source, recalcTimestamp=False)
    map_sequences(font)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(picture["char"] for picture in read_pictures()))
    subsetter.subset(font)
    font.save(FONTS / "pictures-outline.ttf")
    (LICENCES / "noto-emoji.txt").write_bytes((source.parent.parent / "LICENSE_FONT").read_bytes())


class DrawingPen(BasePen):
    """Collects SVG path data in whole numbers, with only the commands that game/export/paths.py reads."""

    data = ""

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.data += command + " ".join(f"{round(x)} {round(y)}" for x, y in points)

    def _moveTo(self, point):
        self._add("M", point)

    def _lineTo(self, point):
        self._add("L", point)

    def _qCurveToOne(self, control, point):
        self._add("Q", control, point)

    def _closePath(self):
        self._add("Z")


def build_drawings(folder: Path) -> None:
    """Writes each picture as a path for sheets: its longer side is 1000, and it stands on (0, 0)."""
    # The lightest weight leaves most room to colour in.
    font, lines = TTFont(next(folder.rglob("NotoEmoji_300Light.ttf"))), []
    map_sequences(font)
    glyphs, cmap = font.getGlyphSet(), font.getBestCmap()
    for id, picture in json.loads((ASSETS / "pictures.json").read_text(encoding="utf-8")).items():
        name, pen = cmap[ord(picture["char"])], DrawingPen(glyphs)
        box = font["glyf"][name]
        scale = 1000 / max(box.xMax - box.xMin, box.yMax - box.yMin)
        middle = (box.xMin + box.xMax) / 2
        glyphs[name].draw(TransformPen(pen, (scale, 0, 0, -scale, -middle * scale, box.yMin * scale)))
        lines.append(f'"{id}": "{pen.data}"')
    (FONTS / "pictures-outline.json").write_bytes(b"{\n%b\n}\n" % ",\n".join(lines).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for family, name in FAMILIES.items():
        build_text_family(folder, family, name)
    build_colour_pictures(folder)
    build_outline_pictures(folder)
    build_drawings(folder)


if __name__ == "__main__":
    main()
