import shutil
from pathlib import Path

import pygame
import pytest

from game.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples" / "harbour-museum"
WORDS = '[[words]]\nword = "cat"\n[[words]]\nword = "dog"\n[[words]]\nword = "quay"\n'


@pytest.fixture
def check(tmp_path, capsys):
    def run(content):
        (tmp_path / "list.toml").write_text(content, encoding="utf-8")
        status = main(["venue", str(tmp_path)])
        out, err = capsys.readouterr()
        return status, (err or out).splitlines()

    return run


@pytest.mark.parametrize("path", [EXAMPLE, EXAMPLE / "kiosk.toml", EXAMPLE / "lists"])
def test_the_example_is_sound_and_every_word_has_a_picture_and_a_fact(path, capsys):
    assert main(["venue", str(path)]) == 0
    out = capsys.readouterr().out
    assert "harbour.toml: 8 words" in out and "without" not in out


def test_words_that_lack_a_picture_or_a_fact_are_listed_but_are_no_mistake(check):
    lines = ["list.toml: 3 words", "  without a picture: quay", "  without a fact: cat, dog, quay"]
    assert check(f'title = "Pets"\n{WORDS}') == (0, [*lines, "No mistakes."])


def test_every_mistake_in_a_list_is_named_in_one_run(check, tmp_path):
    (tmp_path / "text.png").write_text("no picture")
    pygame.image.save(pygame.Surface((2001, 2)), tmp_path / "wide.png")
    rows = {
        'word = "r2d2"': "digit",
        'word = "C-A-T"': 'same letters as "cat"',
        'word = "pneumonoultramicroscopic"': "24 letters",
        'word = "مرحبا"': "Arabic",
        'picture = "cat"': "word must be",
        'word = "one"\nfacts = "x"': 'no setting "facts"',
        f'word = "two"\nfact = "{"x" * 161}"': "at most 160",
        'word = "three"\npicture = "absent.png"': 'no file "absent.png"',
        'word = "four"\npicture = "../elsewhere.png"': "outside",
        'word = "five"\npicture = "photo.heic"': "neither",
        'word = "six"\npicture = "text.png"': "cannot be read as a picture",
        'word = "seven"\npicture = "wide.png"': "too large",
    }
    head = f'language = "klingon"\nworld = "moon"\n{WORDS}'
    status, lines = check(head + "".join(f"[[words]]\n{row}\n" for row in rows))
    causes = ["title must be", "language must be", "world must be", *rows.values()]
    assert (status, len(lines)) == (2, len(causes))
    assert [cause for cause, line in zip(causes, lines, strict=True) if cause not in line] == []
    assert all("list.toml" in line for line in lines) and 'word 4, "r2d2"' in lines[3]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('title = "x', "line 1"),
        ('title = "x"', "3 to 1,000"),
        ('title = "x"\nwords = ["a", "b", "c"]', "[[words]]"),
    ],
)
def test_a_list_of_the_wrong_shape(check, content, cause):
    status, (line,) = check(content)
    assert status == 2 and cause in line


def test_mistakes_in_the_kiosks_file_and_in_each_list_come_together(tmp_path, capsys):
    folder = shutil.copytree(EXAMPLE, tmp_path / "venue")
    (folder / "lists" / "pictures" / "limpet.svg").unlink()
    with (folder / "kiosk.toml").open("a") as file:
        file.write("volume = 200\nshow_clock = 1\n")
    for arguments in (["venue"], ["--data-dir", str(tmp_path), "--kiosk-config"]):
        assert main([*arguments, str(folder / "kiosk.toml")]) == 2
        lines = capsys.readouterr().err.splitlines()
        assert (len(lines), sum("limpet.svg" in line for line in lines)) == (4, 2)


@pytest.mark.parametrize(("name", "cause"), [(".", "holds no list"), ("absent", "cannot read")])
def test_a_path_with_nothing_to_check(tmp_path, capsys, name, cause):
    assert main(["venue", str(tmp_path / name)]) == 2 and cause in capsys.readouterr().err
