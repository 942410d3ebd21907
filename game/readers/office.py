"""Turns spreadsheets and word-processor files into the text that copying their contents would give."""

import io
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from game.engine.limits import MAX_FILE_BYTES, InputError
from game.readers.notes import Sheets
from game.system.capped import run_capped
from game.text.translation import N_

_MOST_UNPACKED = 50_000_000
_MOST_CELLS = 1_100_000
_MOST_MEMORY = 200 * 2**20
_MOST_SECONDS = 20

_DAMAGED = N_("it is damaged, or is not an Excel, OpenDocument or .docx file: save it again as one")
_ENCRYPTED = N_("it is protected by a password: save a copy without one")
_UNPACKS_TOO_LARGE = N_("it unpacks to more than the limit of 50 MB: copy the list into a new file")
_TOO_LARGE = N_("it is too large to read, or has a cell far from the rest: copy the list into a new file")

_WORD_BLOCKS = "(.//w:p | .//w:tr)[not(ancestor::w:tr or ancestor::*[local-name() = 'Fallback'])]"
# Unlike a paragraph's `text`, this has tracked insertions and content controls.
_WORD_RUNS = "./w:r | ./w:ins/w:r | ./w:moveTo/w:r | ./w:hyperlink/w:r | ./w:smartTag/w:r | ./w:sdt/*/w:r"
_ODT_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_office(data: bytes) -> Sheets:
    """Reads in a child process: one far-away cell makes calamine allocate gigabytes, or abort."""
    result = run_capped(_sheets_or_refusal, data, _MOST_MEMORY, _MOST_SECONDS) or _TOO_LARGE
    if isinstance(result, str):
        raise InputError(result)
    return result


def _sheets_or_refusal(data: bytes) -> Sheets | str:
    try:
        sheets = _read(data)
    except InputError as error:
        return error.message
    except BaseException as error:  # A panic in calamine is not an Exception.
        return _TOO_LARGE if isinstance(error, MemoryError) or "limit exceeded" in str(error) else _DAMAGED
    if sum(map(len, sheets.values())) > MAX_FILE_BYTES:
        return _TOO_LARGE
    return {name: text for name, text in sheets.items() if text.strip()} or {"": ""}


def _read(data: bytes) -> Sheets:
    if data.startswith(b"PK"):
        archive = ZipFile(io.BytesIO(data))
        names = archive.namelist()
        if sum(member.file_size for member in archive.infolist()) > _MOST_UNPACKED:
            raise InputError(_UNPACKS_TOO_LARGE)
        if "mimetype" in names and b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise InputError(_ENCRYPTED)
        if "mimetype" in names and b"opendocument.text" in archive.read("mimetype"):
            body = ElementTree.fromstring(archive.read("content.xml")).findall("{*}body")[0]
            return {"": "\n".join(_odt_lines(body))}
        if any(name.startswith("word/") for name in names):
            return {"": "\n".join(_word_lines(data))}
    elif "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(_ENCRYPTED)
    return dict(_workbook_sheets(data))


def _workbook_sheets(data: bytes) -> Iterator[tuple[str, str]]:
    """Gives each visible sheet. A formula gives the value that was saved with it."""
    import python_calamine as calamine

    try:
        book = calamine.load_workbook(io.BytesIO(data))
    except calamine.PasswordError:
        raise InputError(_ENCRYPTED) from None
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (
            calamine.SheetTypeEnum.WorkSheet,
            calamine.SheetVisibleEnum.Visible,
        ):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if (sheet.total_height + 1) * (sheet.total_width + 1) > _MOST_CELLS:
                raise InputError(_TOO_LARGE)
            yield about.name, "\n".join(map(_line, sheet.to_python(skip_empty_area=False)))


def _word_lines(data: bytes) -> Iterator[str]:
    import docx
    from docx.text.paragraph import Paragraph

    document = docx.Document(io.BytesIO(data))
    for block in document.element.body.xpath(_WORD_BLOCKS):
        if block.tag.endswith("}tr"):
            cells = (cell.xpath(".//w:p") for cell in block.tc_lst)
            yield _line(_joined("".join(run.text for run in p.xpath(_WORD_RUNS)) for p in ps) for ps in cells)
        else:
            style = str(getattr(Paragraph(block, document).style, "name", "")) if block.style else ""
            is_item = style.startswith(("List B", "List N")) or block.xpath("./w:pPr/w:numPr")
            mark = "# " if style.startswith(("Title", "Subtitle", "Heading")) else "• " if is_item else ""
            yield mark + "".join(run.text for run in block.xpath(_WORD_RUNS))


def _odt_lines(parent: ElementTree.Element, mark: str = "") -> Iterator[str]:
    for element in parent:
        match element.tag.rpartition("}")[2]:
            case "table-row":
                yield _line(_joined(map(_odt_text, cell.iterfind(".//{*}p"))) for cell in element)
            case "h":
                yield "# " + _odt_text(element)
            case "p":
                yield ("# " if "Title" in element.attrib.values() else mark) + _odt_text(element)
            case name if name != "tracked-changes":
                yield from _odt_lines(element, "• " if name == "list" else mark)


def _odt_text(element: ElementTree.Element) -> str:
    if (name := element.tag.rpartition("}")[2]) in ("annotation", "note", *_ODT_SPACES):
        return _ODT_SPACES.get(name, "")
    return (element.text or "") + "".join(_odt_text(child) + (child.tail or "") for child in element)


def _joined(paragraphs: Iterable[str]) -> str:
    return ", ".join(filter(str.strip, paragraphs))


def _line(cells: Iterable[object]) -> str:
    texts = (f"{cell:g}" if isinstance(cell, float) else str(cell).strip() for cell in cells)
    return "\t".join('"' + t.replace('"', '""') + '"' if {*t} & {*'"\t\n'} else t for t in texts).rstrip()
