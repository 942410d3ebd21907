"""Cut the bundled fonts down from the npm packages @expo-google-fonts/lexend and /noto-sans.

Usage: python tools/build_fonts.py FOLDER, with both packages unpacked anywhere under FOLDER. Needs fontTools.
"""

import argparse
import json
from pathlib import Path

from fontTools import subset
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

ASSETS = Path(__file__).resolve().parent.parent / "assets"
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


def cut(source: Path, target: Path) -> set[int]:
    """Write the subset of a font, and return the code points that it holds."""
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
    """Each character's advance, for page layout, and outline, as most SVG viewers ignore embedded fonts."""
    font, lines = TTFont(path), []
    glyphs = font.getGlyphSet()
    for code, name in sorted(font.getBestCmap().items()):
        pen = SVGPathPen(glyphs, lambda number: f"{number:g}")
        glyphs[name].draw(pen)
        lines.append(f"{json.dumps(chr(code))}: {json.dumps([glyphs[name].width, pen.getCommands()])}")
    path.with_suffix(".json").write_bytes(b"{\n%b\n}\n" % ",\n".join(lines).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    fonts, licences = ASSETS / "fonts", ASSETS / "licences"
    fonts.mkdir(parents=True, exist_ok=True)
    licences.mkdir(exist_ok=True)
    for family, name in FAMILIES.items():
        package = next(folder.rglob(f"{name}_400Regular.ttf")).parent.parent
        held = [
            cut(package / style / f"{name}_{style}.ttf", fonts / f"{family}-{weight}.ttf")
            for weight, style in WEIGHTS.items()
        ]
        for weight in PRINTED_WEIGHTS:
            write_glyphs(fonts / f"{family}-{weight}.ttf")
        coverage = "".join(map(chr, sorted(set.intersection(*held))))
        (fonts / f"{family}-coverage.txt").write_bytes(coverage.encode())
        (licences / f"{family}.txt").write_bytes((package / "LICENSE_FONT").read_bytes())


if __name__ == "__main__":
    main()
