"""The translators' tool, and the catalogues that ship."""

import gettext
import re

import pytest

from game.text.languages import CATALOGUES, languages
from tools.translations import __main__ as tool
from tools.translations.checks import faults
from tools.translations.messages import extract, unextractable

SOURCE = """
TABLE = [N_("Easy")]
# Translators: a verb.
pgettext("button", "Play")
_("Found {word}")
ngettext("one word", "{count} words", count)
raise InputError("{file} is empty", file=_("your list"))
"""
RUSSIAN = {
    '"Easy"': '"Легко"',
    '"Play"': '"Играть"',
    '"Found {word}"': '"Найдено: {word}"',
    '["one word", "{count} words"]': '["{count} слово", "{count} слова", "{count} слов"]',
    '"{file} is empty"': '"{file}: пусто"',
    '"your list"': '"ваш список"',
}


def test_every_shipped_catalogue_is_complete_sound_compiled_and_offered():
    sources = sorted(CATALOGUES.glob("*.po"))
    assert [fault for path in sources for fault in faults(path, extract())] == []
    assert languages() == ("en", *(path.stem for path in sources))


def test_every_message_can_be_extracted():
    assert list(unextractable()) == []


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the tool on a small source folder. Returns its status and all that it printed."""
    source = tmp_path / "game"
    source.mkdir()
    (source / "scene.py").write_text(SOURCE)
    monkeypatch.setattr(tool, "CATALOGUES", tmp_path)
    monkeypatch.setattr(tool, "extract", lambda: extract.__wrapped__(source))
    monkeypatch.setattr(tool, "unextractable", lambda: unextractable(source))
    return lambda *arguments: (tool.main(arguments), "".join(capsys.readouterr()))


@pytest.fixture
def translate(run, tmp_path):
    def fill_in(language, translations):
        keys = dict(re.findall(r"^# (.*)\n(\w+) = ", run("missing", language, "--all")[1], re.MULTILINE))
        lines = [f"{keys[english]} = {text}" for english, text in translations.items()]
        (tmp_path / "work.toml").write_text("\n".join(lines), encoding="utf-8")
        return run("merge", language, str(tmp_path / "work.toml"))

    return fill_in


def test_a_language_is_listed_filled_in_and_compiled(run, translate, tmp_path):
    assert '# game/scene.py:4; context: button; a verb.\n# "Play"' in run("missing", "ru")[1]
    assert translate("ru", RUSSIAN) == (0, "ru.po: 0 of 6 messages are left to translate\n")
    assert run("check") == (0, "")
    assert run("missing", "ru")[1].startswith("# 0 messages")
    with (tmp_path / "ru.mo").open("rb") as file:
        catalogue = gettext.GNUTranslations(file)
    assert catalogue.pgettext("button", "Play") == "Играть"
    assert catalogue.ngettext("one word", "{count} words", 5) == "{count} слов"


def test_an_unfilled_list_merges_as_nothing(run, tmp_path):
    (tmp_path / "work.toml").write_text(run("missing", "ru")[1], encoding="utf-8")
    assert run("merge", "ru", str(tmp_path / "work.toml")) == (
        0,
        "ru.po: 6 of 6 messages are left to translate\n",
    )


@pytest.mark.parametrize(
    ("english", "text", "reason"),
    [
        ('"Found {word}"', '"Найдено: {слово}"', "placeholders must be {word}"),
        ('"Found {word}"', '"Найдено: {word"', "placeholders must be {word}"),
        ('"Found {word}"', '"Найдено: {word:d}"', "placeholders must be {word}"),
        ('"Easy"', '"簡単"', "the fonts cannot show"),
        ('["one word", "{count} words"]', '["{count} слово", "{count} слов"]', "needs 3"),
        (
            '["one word", "{count} words"]',
            '["одно слово", "{count} слова", "{count} слов"]',
            "must be {count}",
        ),
    ],
)
def test_a_faulty_translation_is_refused_and_the_rest_are_kept(translate, english, text, reason):
    status, printed = translate("ru", RUSSIAN | {english: text})
    assert status == 1 and reason in printed and "1 of 6 messages are left" in printed


def test_a_form_for_one_alone_may_leave_the_number_out(translate):
    assert translate("de", {'["one word", "{count} words"]': '["ein Wort", "{count} Wörter"]'})[0] == 0


@pytest.mark.parametrize(("language", "counts"), [("es", "1 | 0, 2, 3, 4"), ("fr", "0, 1 | 2, 3, 4, 5")])
def test_no_form_is_asked_for_whole_millions(run, language, counts):
    run("update", language)
    assert run("missing", language)[1].splitlines()[0].endswith(f"these counts: {counts}")


def test_check_finds_a_new_message_a_bad_edit_and_a_stale_compiled_file(run, translate, tmp_path):
    translate("ru", RUSSIAN)
    (tmp_path / "game/new.py").write_text('_("Hard")')
    catalogue = tmp_path / "ru.po"
    catalogue.write_bytes(catalogue.read_bytes().replace("Найдено: {word}".encode(), b"{mot}"))
    assert run("check")[1].splitlines() == [
        "ru.po: 'Hard': it is not translated",
        "ru.po: 'Found {word}': its placeholders must be {word}",
        "ru.mo does not match ru.po: run `python -m tools.translations update`",
    ]
    run("update")
    assert "ru.mo" not in run("check")[1]


@pytest.mark.parametrize(
    "call",
    [
        '_(f"{a}")',
        '_("a" + b)',
        '_("a" if c else "b")',
        'InputError("{a}".format(a=1))',
        'pgettext("a", f"{b}")',
    ],
)
def test_a_message_that_is_put_together_is_reported(run, tmp_path, call):
    (tmp_path / "game/new.py").write_text(call)
    status, printed = run("check")
    assert status == 1 and printed.startswith("game/new.py:1: ")
