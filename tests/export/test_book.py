import io

import pytest
from pypdf import PdfReader

from game.export.formats import render
from game.export.layout import lay_out
from game.export.printing import PrintOptions
from game.export.sheets import Sheet
from tests.support.printing import CLUE, assert_tidy, crammed, made, texts_on, words_on


def chapters(*titles):
    return [Sheet(crammed(5, 5, 2, title=title)) for title in titles]


def test_the_contents_give_the_page_on_which_each_chapter_starts():
    long = Sheet(crammed(20, 20, 40, clue=CLUE, title="Long"))
    sheets = [*chapters("Pond", "Pond"), long, Sheet(made(title="Sea", pack="ocean"))]
    pages = list(lay_out(sheets, PrintOptions(book=True, border="auto", title="Summer")))
    assert "Summer 4 word searches" in words_on(pages[:1])
    assert "Puzzles 1–2" in words_on(pages[1:2])
    contents = [text.text for text in texts_on(pages[1])]
    starts = {title: int(contents[contents.index(title) + 2]) for title in ("Pond", "Long", "Sea", "Answers")}
    assert starts["Pond"] == 3 and starts["Sea"] > starts["Long"] + 1
    assert {page.bookmark: n for n, page in enumerate(pages, 1) if page.bookmark} == {"Contents": 2} | starts
    assert [texts_on(page)[-1].text for page in pages[1:]] == [str(n) for n in range(2, len(pages) + 1)]
    assert "zebra" not in words_on(pages[: starts["Answers"] - 1])
    assert "zebra" in words_on(pages[starts["Answers"] - 1 :])


@pytest.mark.parametrize(
    ("options", "pages"),
    [({}, 2 + 5 + 2), ({"key": False}, 2 + 5), ({"large_print": True}, 2 + 5 + 5)],
    ids=["four keys to a page", "no keys", "large print"],
)
def test_how_many_pages_the_keys_take(options, pages):
    assert len(list(lay_out(chapters(*"AAABB"), PrintOptions(book=True, **options)))) == pages


@pytest.mark.parametrize("options", [{"border": "castle", "paper": "letter"}, {"large_print": True}], ids=str)
def test_long_titles_and_many_chapters_stay_tidy(options):
    sheets = chapters("W" * 300, *(f"Chapter {number}" for number in range(40)))
    pages = list(lay_out(sheets, PrintOptions(book=True, title="Wide Ж " * 100, **options)))
    for page in pages:
        assert_tidy(page)
    first_puzzle = next(number for number, page in enumerate(pages, 1) if page.bookmark.startswith("W"))
    assert first_puzzle > 3
    assert f"Puzzle 1 {first_puzzle} " in words_on(pages[1:2])


def test_a_pdf_has_bookmarks_and_reports_progress():
    seen, title = [], "(Pond) \\ <é>"
    ((_, content),) = render(chapters(title, "Sea"), "pdf", PrintOptions(book=True), seen.append)
    assert [entry.title for entry in PdfReader(io.BytesIO(content)).outline] == [
        "Contents",
        title,
        "Sea",
        "Answers",
    ]
    assert seen == sorted(seen) and len(seen) > 4 and seen[-1] == 1
