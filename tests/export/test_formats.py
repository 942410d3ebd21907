import csv
import io
import json
import re
import struct
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.export.formats import FORMATS, render
from game.export.printing import PrintOptions
from game.export.typeface import load_face
from game.text.fonts import font_file
from tests.support.printing import font_of, made

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = '</text><b a="1">&amp; (x\\) ]]>'


def one_file(puzzles, format, **options):
    ((suffix, content),) = render(puzzles, format, PrintOptions(**options))
    assert suffix == ""
    return content


def csv_rows(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_text_keeps_its_answers_behind_a_form_feed():
    puzzle = made(title="Week\f\x1b 3", message="hi you")
    sheet, key = one_file([puzzle], "text").decode().split("\f")
    assert sheet == one_file([puzzle], "text", key=False).decode()
    assert sheet.startswith("Week 3\n")
    assert "\n".join(map(" ".join, puzzle.grid)) in sheet
    assert "\nt-shirt\n" in sheet
    assert "1. A cold treat (3,5)" in sheet
    assert "_ _   _ _ _" in sheet
    for answer in ("ice cream: row", "zebra: row", "HI YOU"):
        assert answer in key
        assert answer.removesuffix(": row") not in sheet


def test_json_is_an_object_for_one_puzzle_and_a_list_for_several():
    puzzles = [made(seed=1), made(seed=2)]
    alone = [json.loads(one_file([puzzle], "json")) for puzzle in puzzles]
    assert alone[0]["grid"] == list(puzzles[0].grid)
    assert json.loads(one_file(puzzles, "json")) == alone


def test_only_a_pdf_imports_anything_heavy():
    script = (
        "import sys; from game.export.formats import *; from game.engine.puzzle import *\n"
        "for format in 'text', 'json', 'csv', 'svg':\n"
        "    render([Puzzle(grid=('AB',), targets=(), spec=Spec())], format, PrintOptions())\n"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"reportlab", "PIL", "pygame", "chardet"}.intersection(modules)


def test_csv_has_a_letter_to_a_cell_and_tells_excel_its_encoding():
    puzzle = made(["γάτα", "ψάρι"], rows=6, cols=6, lower_case=True)
    content = one_file([puzzle], "csv")
    rows = csv_rows(content)
    assert content.startswith(b"\xef\xbb\xbf")
    assert ["".join(row) for row in rows[3:9]] == list(map(puzzle.shown, puzzle.grid))
    target = puzzle.targets[0]
    assert [target.word, "", "", *(str(index + 1) for index in target.cells[0])] in [row[:5] for row in rows]


def test_csv_without_a_key_has_no_answers():
    assert not re.search(b"ice cream|zebra", one_file([made()], "csv", key=False))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "a;=1", 'a;"=1', "a\r\n=1"])
@pytest.mark.parametrize("delimiter", ",;")
def test_no_csv_cell_is_a_formula(text, delimiter):
    content = one_file([made(["-ing", Entry("cat", text)], title=text)], "csv")
    cells = [cell for row in csv_rows(content, delimiter) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_pdf_is_vector_with_every_font_embedded(paper, size):
    puzzles = [made(title=MARKUP), made(["γάτα", "кошка"], title="Ζώα и звери")]
    pages = PdfReader(io.BytesIO(one_file(puzzles, "pdf", paper=paper))).pages
    texts = [page.extract_text() for page in pages]
    assert ["Answer key" in text for text in texts] == [False, False, True, True]
    assert MARKUP in texts[0]
    assert all(text in texts[1] for text in ("Ζώα и звери", "γάτα", "кошка"))
    for page in pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        assert not page.images
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_svg_keeps_users_text_as_text_and_needs_no_font():
    files = render([made(title=f"{MARKUP}\x00\u200d")], "svg", PrintOptions())
    assert [suffix for suffix, _ in files] == ["", "-key"]
    for suffix, content in files:
        root = ElementTree.fromstring(content)
        tags = {element.tag.removeprefix(SVG) for element in root.iter()}
        texts = [element.text for element in root.iter(f"{SVG}text")]
        outlines = {f"#{path.get('id')}" for path in root.find(f"{SVG}defs")}
        uses = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iter(f"{SVG}use")]
        assert tags == {"svg", "defs", "path", "rect", "g", "use", "text"}
        assert MARKUP in texts
        assert set(uses) == outlines
        assert len(uses) == len("".join(texts).replace(" ", ""))
        assert (b"zebra" in content) == (suffix == "-key")


@pytest.mark.parametrize("weight", ["regular", "semibold"])
@pytest.mark.parametrize("sample", ["a", "я"])
def test_every_glyph_has_the_width_and_the_box_that_its_font_states(sample, weight):
    face = load_face(font_file(sample, weight))
    font = font_of(face).face
    stated_widths = {chr(code): width / 1000 for code, width in font.charWidths.items() if code != 0xFFFF}
    assert face.advances == stated_widths
    for char in filter(str.isalnum, face.advances):
        xs, ys = [], []
        for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", face.outlines[char]):
            values = list(map(float, numbers.split()))
            xs += values[::2] * (command != "V")
            ys += values if command == "V" else values[1::2]
        stated = struct.unpack_from(
            ">4h", font.get_table("glyf"), font.glyphPos[font.charToGlyph[ord(char)]] + 2
        )
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(stated, abs=1), char


@pytest.mark.parametrize("format", FORMATS)
def test_the_same_puzzle_gives_the_same_bytes(format):
    assert render([made()], format, PrintOptions()) == render([made()], format, PrintOptions())


@pytest.mark.parametrize("format", ["pdf", "svg"])
def test_a_script_that_the_fonts_lack_is_refused_on_paper_but_not_in_text(format):
    puzzle = made(title="猫")
    with pytest.raises(InputError, match="Chinese or Japanese"):
        render([puzzle], format, PrintOptions())
    assert one_file([puzzle], "text").decode().startswith("猫")


@pytest.mark.parametrize("format", ["pdf", "svg"])
def test_the_pulse_can_cancel_a_job_and_the_next_is_unharmed(format):
    def cancel(done):
        if done >= 0.5:
            raise InterruptedError

    before = render([made()], format, PrintOptions())
    with pytest.raises(InterruptedError):
        render([made(title="Quite different")], format, PrintOptions(), cancel)
    assert render([made()], format, PrintOptions()) == before


def test_an_unknown_format_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"docx.*pdf"):
        render([made()], "docx", PrintOptions())
