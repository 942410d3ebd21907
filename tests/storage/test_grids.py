import pytest

from game.engine.limits import InputError
from game.storage.grids import parse_grid, parse_mask


@pytest.mark.parametrize(
    "text",
    [
        "CATS\nNIÑO\nOWLS",
        "\ufeffcats\r\n\r\nnin\u0303o\r\n\r\n  owls \r\n",
        "C A T S\nN I Ñ O\nO W L S",
        "C A T S\n   N  I  Ñ  O\n   O\xa0W L S\t",
        "c\ta\tt\ts\nn\ti\tñ\to\no\tw\tl\ts",
        "C, A, T, S,\nN, I, Ñ, O\nO, W, L, S",
        'sep=;\n"C";"A";"T";"S";;\n;;;;;\nN;I;Ñ;O;;\nO;W;L;S;;',
        "+---+\n| C | A | T | S |\n|---|\n| N | I | Ñ | O |\n| O | W | L | S |",
        "  1 2 3 4\n1 C A T S\n2 N I Ñ O\n3 O W L S",
        "My puzzle\n\nC A T S\nN I Ñ O\nO W L S\n\nWords:\ncats\nowls",
        "```\n# My puzzle\nCATS\nNIÑO\nOWLS\n```",
    ],
)
def test_grids_as_people_paste_them(text):
    assert parse_grid(text) == ("CATS", "NIÑO", "OWLS")


@pytest.mark.parametrize(
    "text", [".A.\nBCD\n#E#", "  A\nB C D\n  E", ",A,\nB,C,D\n,E,", ". A .\nB C D\n. E ."]
)
def test_a_shaped_grid_keeps_its_gaps(text):
    assert parse_grid(text) == (" A ", "BCD", " E ")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n \n", "empty"),
        ("ABC\n\nDE\nFGH", "line 3 has 2 cells, not 3"),
        ("A B C\nD E\nF G H", "line 2 has 2 cells, not 3"),
        ("ABC\nD0F", 'line 2 has "0"'),
        ("ABC\n123", 'line 2 has "1"'),
        ("A B Qu\nD E F", 'line 1 has "Qu"'),
        ("abß\ndef", 'line 1 has "ß"'),
        ("ABC\nD E F\nG H I", "line 1 could be a row or a title"),
        ("A" * 1001, "limit is 1,000×1,000"),
        ("AB\n" * 1001, "limit is 1,000×1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_grid_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_grid(text)


@pytest.mark.parametrize(
    "text",
    [
        ".#.\n###",
        "\n   *\n  ***\n\n",
        "  X\r\nx x X",
        ". # .\n# # #",
        "010\n111\n000",
        ",x,\nx,x,x",
        " █\n███",
    ],
)
def test_drawings_of_a_shape(text):
    assert parse_mask(text) == (".#.", "###")


@pytest.mark.parametrize(
    ("text", "cause"), [("", "empty"), ("...", "empty"), ("XOX", 'both "O" and "X"'), ("#" * 101, "100×100")]
)
def test_a_bad_drawing_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_mask(text)
