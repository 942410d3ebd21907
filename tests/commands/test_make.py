import json
import shlex
from datetime import date
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.content import catalog
from game.content.packs import pack_names
from game.engine import generate
from game.engine.generation import build
from game.readers.puzzle_file import decode_puzzle, from_code


@pytest.fixture
def make(cli):
    def run(command, **more):
        result = cli("make", *shlex.split(command), "--format", "json", **more)
        assert (result.status, result.err) == (0, "")
        return decode_puzzle(result.out.encode())

    return run


def test_the_command_and_the_function_give_the_same_board(make):
    expected = generate(["cat", "ice cream", "emu"], rows=9, cols=12, level="easy", seed=7)
    assert make("cat --seed 7 'ice cream' --size 9x12 emu --level Easy") == expected
    assert make("'cat, ice cream,emu' --seed 7 --size 9×12 --level easy") == expected
    assert make("--words - emu --seed 7 --size 9x12 --level easy", stdin="cat\nice cream") == expected


def test_packs_and_the_daily_puzzle(make):
    assert make("--seed 4") == build(catalog.pack_spec(catalog.any_pack(4), 4, "hard", "line"))
    assert make("--pack Animals --seed 4 --path snake") == build(
        catalog.pack_spec("animals", 4, "hard", "snake")
    )
    assert make("--daily 2030-02-03") == build(catalog.daily_spec(date(2030, 2, 3), "hard", "line"))


def test_every_option_reaches_the_board(make):
    puzzle = make(
        "--words - --seed 1 --draw 2 --secret owl --secret newt --message 'Well done!' --lower-case --plain"
        " --directions down,right --shape heart --language fr",
        stdin="# Pond\nWord,Clue\nhéron,tall\nétang,wet\nélan,big\nowl,wise",
    )
    spec = puzzle.spec
    assert (spec.title, spec.shape, spec.language, spec.lower_case) == ("Pond", "heart", "fr", True)
    assert spec.directions == ((0, 1), (1, 0))
    assert [bool(target.clue) for target in puzzle.listed] == [True, True]
    assert {target.word for target in puzzle.targets if target.secret} == {"owl", "newt"}
    assert puzzle.read(puzzle.message_cells) == "WELLDONE"
    assert "".join(puzzle.grid).isascii()


def test_a_drawn_shape(make):
    puzzle = make("newt --shape - --seed 1 --title Mine", stdin=" ** \n****\n ** ")
    assert [[char != " " for char in row] for row in puzzle.grid] == [[0, 1, 1, 0], [1] * 4, [0, 1, 1, 0]]
    assert puzzle.spec.title == "Mine"


def test_an_unplaced_word_is_named_and_the_rest_is_still_written(cli):
    result = cli("make", "newt", "r2d2", "--format", "json", "--count", "3")
    assert (result.status, result.err.count('"r2d2" was not placed: it has a digit')) == (1, 1)
    assert len({tuple(board["grid"]) for board in json.loads(result.out)}) == 3


def test_a_readers_guess_is_shown(cli):
    assert (
        'note: "Pond" was taken as the title' in cli("make", "--words", "-", stdin="Pond\n\nnewt\ntoad").err
    )


def test_an_imported_grid_is_kept_and_its_faults_are_said(cli):
    result = cli("make", "cat", "emu", "--grid", "-", "--format", "json", stdin="c a t\nq q q\nt a c")
    assert (result.status, json.loads(result.out)["grid"]) == (1, ["CAT", "QQQ", "TAC"])
    assert '"cat" is in the grid more than once' in result.err
    assert '"emu" was not placed' in result.err


def test_text_has_answers_only_on_request(cli):
    assert "Answer key" not in cli("make", "newt").out
    assert "Answer key" in cli("make", "newt", "--key").out


def test_the_ending_chooses_the_format_and_printouts_have_keys(cli):
    cli("make", "newt", "--output", "a.PDF", "--count", "2", "--paper", "letter")
    cli("make", "newt", "--output", "b.pdf", "--no-key")
    cli("make", "newt", "--title", "../Pond", "--output", "sheets/", "--format", "svg")
    assert [page.mediabox.width for page in PdfReader("a.PDF").pages] == [612] * 4
    assert len(PdfReader("b.pdf").pages) == 1
    assert sorted(path.name for path in Path("sheets").iterdir()) == ["Pond-key.svg", "Pond.svg"]
    assert "<svg" in cli("make", "newt", "--format", "svg").out


def test_a_file_is_replaced_only_with_force(cli):
    Path("a.txt").write_text("mine")
    result = cli("make", "newt", "--output", "a.txt")
    assert (result.status, "--force" in result.err, Path("a.txt").read_text()) == (2, True, "mine")
    assert cli("make", "newt", "--output", "a.txt", "--force").status == 0
    assert "newt" in Path("a.txt").read_text(encoding="utf-8")


def test_the_code_is_for_the_board_that_was_written(cli):
    code = cli("make", "--code", "--output", "a.json").out
    assert from_code(code).grid == decode_puzzle(Path("a.json").read_bytes()).grid


def test_packs_are_listed_by_the_names_that_make_takes(cli):
    assert tuple(line.split()[0] for line in cli("packs").out.splitlines()) == pack_names()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--size 101", "100×100"),
        ("--size big", "not a size"),
        ("--seed -1", "whole number"),
        ("--count 0", "whole number"),
        ("--daily 2030-02-30", "not a date"),
        ("--daily --seed 1", "--seed cannot be used with --daily"),
        ("newt --pack animals", "--pack cannot be used with your own words"),
        ("--pack nonsuch", "no pack called"),
        ("--words absent.txt", "absent.txt: cannot read it"),
        ("--words -", "no words"),
        ("--words - --shape -", "only one file"),
        ("list.txt", "put --words before it"),
        ("''", "empty"),
        ("\udcff", "not valid text"),
        ("--directions sideways", "not a direction"),
        ("--shape blob", "no shape or file"),
        ("--path snake --message hello", "tiled"),
        ("--grid -", "needs your own words"),
        ("newt --grid - --size 9", "--size cannot be used with --grid"),
        ("cat --size 1x3 --count 3", "different boards"),
        ("--output absent/a.txt", "cannot write"),
        ("--output a.docx", "no format ends in .docx"),
        ("--format svg --key", "add --output"),
        ("--code --format json", "add --output"),
        ("猫犬 --output a.pdf", "Chinese or Japanese"),
        ("--pack ocean --pack farm", "--pack can be given only once"),
        ("--words a.txt --words b.txt", "--words can be given only once"),
        ("elephant --size 3", "fits"),
        ("r2d2 --output none.pdf", "digit"),
        ("--book", "a book is a PDF"),
        ("--book --words - --words - --output a.pdf", "only one file"),
        ("--border moon", "no border called"),
        ("--border reef --preset large-print", "needs the whole page"),
        ("--three-levels --level easy", "--level cannot be used with --three-levels"),
        ("--three-levels --preset class", "--preset cannot be used"),
        ("--instructions 猫 --output a.pdf", "Chinese or Japanese"),
        ("--colour", "unrecognized"),
    ],
    ids=ascii,
)
def test_bad_input_gets_one_line_and_no_output(cli, command, cause):
    result = cli("make", *shlex.split(command))
    assert (result.status, result.out, list(Path().iterdir())) == (2, "", [])
    (line,) = result.err.splitlines()
    assert cause in line


def test_different_words_with_the_same_letters_are_noted(cli):
    result = cli("make", "its", "it's", "cat", "Cat")
    assert result.status == 0
    assert result.err.endswith(""""its" and "it's" have the same letters, so they count once\n""")


@pytest.mark.parametrize(("count", "order"), [(24, list), (25, sorted)])
def test_only_a_long_list_is_put_in_alphabetical_order(cli, count, order):
    words = [first + vowel + "lm" for first in "zvrmb" for vowel in "uoiea"][:count]
    assert cli("make", *words).out.splitlines()[-count:] == order(words)


def test_options_win_over_a_preset(make):
    usual = make("--pack farm --preset first-words").spec
    assert (usual.rows, usual.draw, usual.directions, usual.lower_case) == (7, 6, ((0, 1), (1, 0)), True)
    chosen = make("--pack farm --preset first-words --size 9 --draw 4 --level hard").spec
    assert (chosen.rows, chosen.draw, len(chosen.permitted), chosen.lower_case) == (9, 4, 8, True)


def test_a_pack_has_its_border_unless_it_is_plain(cli):
    def svg(*arguments):
        return cli("make", *arguments, "--format", "svg").out

    assert svg("--pack", "ocean") == svg("--pack", "ocean", "--border", "reef")
    assert svg("--pack", "ocean") != svg("--pack", "ocean", "--border", "plain")
    assert svg("newt") == svg("newt", "--border", "plain")


def test_a_book_has_a_chapter_for_each_source_in_order(cli):
    Path("pond.txt").write_text("# Pond\nnewt\ntoad")
    result = cli(
        "make",
        *shlex.split("--book --pack farm --words pond.txt --pack ocean --count 2 --title Mine -o b.pdf"),
    )
    book = PdfReader("b.pdf")
    assert (result.status, book.metadata.title, len(book.pages)) == (0, "Mine", 2 + 6 + 2)
    assert [entry.title for entry in book.outline] == ["Contents", "Farm", "Pond", "Ocean", "Answers"]


def test_instructions_are_replaced_or_left_out(cli):
    assert cli("make", "newt", "--instructions", "Use a {pencil}.").out.splitlines()[1] == "Use a {pencil}."
    assert "Find" not in cli("make", "newt", "--instructions", "").out
