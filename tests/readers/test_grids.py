import pytest

from game.engine.limits import InputError
from game.readers.grids import parse_mask, split_grid


def parse_grid(text):
    return split_grid(text, []).grid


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
        '[["C","A","T","S"],["N","I","Ñ","O"],["O","W","L","S"]]',
        "grid = [\n  ['c', 'a', 't', 's'],\n  ['n', 'i', 'ñ', 'o'],\n  ['o', 'w', 'l', 's'],\n]",
        "char[][] board = {{'C','A','T','S'},\n{'N','I','Ñ','O'},\n{'O','W','L','S'}};",
        "[[C, A, T, S], [N, I, Ñ, O], [O, W, L, S]]",
        'rows = ["CATS", "NIÑO", "OWLS"]',
        "My own puzzle\n\nCATS\nNIÑO\nOWLS\n\ncat, owl",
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


@pytest.mark.parametrize(
    "text",
    [
        "  A B C D\n1 C A T S\n2 O X E N\n3 W O L F",
        "Pets\n,a,b,c,d\n1,C,A,T,S\n2,O,X,E,N\n3,W,O,L,F",
        "  ABCD\n1 CATS\n2 OXEN\n3 WOLF",
        "  1 2 3 4\nA C A T S\nB O X E N\nC W O L F",
        "CATS\n\nOXEN\n\nWOLF",
        "Pets:\nCATS\nOXEN\nWOLF\n\nWords:\nbear\nlion",
        "CATS\nOXEN\nWOLF\nFind: bear, lion",
        "C A T S\nO X E N\nW O L F\n\nbear\nlion\n\nMessage:\n_ _ _ _",
    ],
)
def test_labels_and_words_are_no_rows(text):
    notes = []
    assert (split_grid(text, notes).grid, notes) == (("CATS", "OXEN", "WOLF"), [])


@pytest.mark.parametrize(
    ("text", "rows", "said"),
    [
        ("CATS\nOXEN\nWOLF\n\nbear\nlion", 5, "lines 3 and 5 were joined"),
        ("P E T S\n\nC A T S\nO X E N\nW O L F", 4, "lines 1 and 3 were joined"),
        ("A B C\nD E F\n\nThe next one\nG H I\nJ K L", 2, "from line 5 on were left out"),
    ],
)
def test_a_doubtful_row_is_noted(text, rows, said):
    notes = []
    assert len(split_grid(text, notes).grid) == rows
    assert said in str(*notes)


@pytest.mark.parametrize("text", ["C A T S\nOXE\nW O L F\nB E A R", "C A T S\n\nW O L F\n\nOXEN"])
def test_a_row_that_lost_its_spaces_is_not_dropped(text):
    with pytest.raises(InputError, match="could be a row or a title"):
        parse_grid(text)
