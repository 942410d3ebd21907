import io

import docx
import pytest
from docx.oxml import OxmlElement

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.readers.notes import Reading, WordList
from game.readers.opening import open_file, open_text
from tests.support.office import cell, cells, odf_table, opendocument, xlsx, zipped

ROWS = [["Word", "Clue"], ["otter", 'swims, and says "eek"'], ["newt", "small"]]
CLUED = tuple(Entry(*row) for row in ROWS[1:])
PLAIN = (Entry("otter"), Entry("sea lion"))
FAR_ROWS = '<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row>'
FAR_CELL = '<table:table-cell table:number-columns-repeated="1000"/>'
FAR_CELL += '<table:table-cell office:value-type="float" office:value="1"/>'


@pytest.fixture
def opened(tmp_path):
    def open_bytes(data, **choices):
        (tmp_path / "list").write_bytes(data)
        return open_file(tmp_path / "list", open_text, Reading(**choices))

    return open_bytes


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def test_a_table_further_down_a_sheet(opened):
    sheet = cells([["Pond"], ["Class:", "4B"]]) + cells(ROWS, top=60, left="C")
    assert opened(xlsx(Empty="", Pond=sheet)).words == WordList("Pond", CLUED)


@pytest.mark.parametrize("kind", ["spreadsheet", "text"])
def test_an_opendocument_table(opened, kind):
    assert opened(opendocument(kind, odf_table(ROWS))).words == WordList("", CLUED)


def test_an_opendocument_list(opened):
    words = ("ot<text:span>ter</text:span>", "sea<text:s/>lion<office:annotation>big</office:annotation>")
    items = "".join(f"<text:list-item><text:p>{word}</text:p></text:list-item>" for word in words)
    body = f"<text:h>Pond</text:h><text:list>{items}</text:list>"
    assert opened(opendocument("text", body)).words == WordList("Pond", PLAIN)


def test_a_word_list_with_a_tracked_insertion(opened):
    document = docx.Document()
    document.add_heading("Pond")
    document.add_paragraph("otter", "List Number")
    document.add_heading("Harder", 2)
    last = document.add_paragraph("sea ", "List Bullet")
    last._p.append(inserted := OxmlElement("w:ins"))
    inserted.append(last.add_run("lion")._r)
    assert opened(saved(document)).words == WordList("Pond", PLAIN)


def test_a_word_table_under_a_merged_title(opened):
    document = docx.Document()
    table = document.add_table(4, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Pond"
    for row, texts in zip(table.rows[1:], ROWS, strict=True):
        row.cells[0].text, row.cells[1].text = texts
    assert opened(saved(document)).words == WordList("Pond", CLUED)


def test_a_grid_in_a_spreadsheet(opened):
    words, grid = opened(xlsx(Grid=cells(["ICY", "OAK", "XTE", [], ["cat"], ["oak"]], left="B")))
    assert (grid, words.entries) == (("ICY", "OAK", "XTE"), (Entry("cat"), Entry("oak")))


def test_other_visible_sheets_are_noted_and_can_be_chosen(opened):
    book = xlsx(["Old"], Old=cells([["cod"]]), One=cells([["newt"]]), Two=cells([["toad"]]))
    first = opened(book).words
    assert (first.entries, first.notes[0].options) == ((Entry("newt"),), "--sheet N")
    assert opened(book, sheet=2).words == WordList("", (Entry("toad"),))


def test_a_formula_gives_its_saved_value_and_is_not_run(opened):
    formula = '<row r="1"><c r="A1" t="str"><f>"cat"&amp;"fish"</f><v>newt</v></c></row>'
    assert opened(xlsx(One=formula)).words.entries == (Entry("newt"),)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (xlsx(One=cells(ROWS))[:-40], "damaged"),
        (zipped({"word/document.xml": "newt"}), "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(999), "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (opendocument("text", "", manifest="<encryption-data/>"), "password"),
        (zipped({"xl/workbook.xml": bytes(50_000_001)}), "unpacks to more"),
        *(
            (xlsx(One=cells(ROWS) + f"<row>{cell(far, 'x')}</row>"), "far from")
            for far in ("AZ30000", "ZZ50000", "XFD1048576")
        ),
        (
            opendocument(
                "spreadsheet",
                odf_table(ROWS).replace(
                    "</table:table>", f"{FAR_ROWS}<table:table-row>{FAR_CELL}</table:table-row></table:table>"
                ),
            ),
            "far from",
        ),
        (xlsx(One=""), "no words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_in_one_line(opened, capfd, data, cause):
    with pytest.raises(InputError, match=f"list: .*{cause}"):
        opened(data)
    assert capfd.readouterr() == ("", "")
