import plistlib
import threading
from datetime import date

import pytest

from game.cli import main
from game.engine.limits import InputError
from game.text import dates
from game.text.languages import languages, preferred_languages, system_language
from game.text.translation import (
    _,
    current_language,
    explain,
    in_language,
    language_name,
    ngettext,
    use_language,
)
from game.text.wording import number_text
from tests.support.pseudo import is_translated, pseudo, pseudo_language, untranslated_words
from tools.translations.checks import forms
from tools.translations.messages import extract

MONTHS = "January, February, March, April, May, June, July, August, September, October, November, December"
SPANISH = {
    ("this language", "English"): "Español",
    "Easy": "Fácil",
    "{file}: {reason}": "En {file}: {reason}",
    "it is empty": "está vacío",
    "{day} {month}": "{day} de {month}",
    ("months in a date", MONTHS): "enero, febrero, marzo",
    ("thousands separator", ","): ".",
    ("decimal separator", "."): ",",
}
RUSSIAN = {"Easy": "Легко", ("{n} word", "{n} words"): ("{n} слово", "{n} слова", "{n} слов")}


@pytest.fixture(autouse=True)
def two_languages(ship_languages):
    ship_languages(es=SPANISH, ru=RUSSIAN)


@pytest.fixture
def bare_environment(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_a_language_is_offered_once_it_has_a_catalogue_and_words(tmp_path):
    (tmp_path / "assets/words/ru").rmdir()
    (tmp_path / "assets/words/it").mkdir()
    assert [(code, language_name(code)) for code in languages()] == [("en", "English"), ("es", "Español")]


def test_switching_reads_only_that_catalogue(tmp_path):
    (tmp_path / "assets/locale/ru.mo").write_bytes(b"unreadable")
    use_language("es")
    assert (current_language(), _("Easy"), _("Unknown"), _("")) == ("es", "Fácil", "Unknown", "")
    use_language("en")
    assert _("Easy") == "Easy"


def test_plurals_follow_the_language():
    use_language("ru")
    texts = [ngettext("{n} word", "{n} words", n).format(n=n) for n in (21, 3, 11)]
    assert texts == ["21 слово", "3 слова", "11 слов"]


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_MX.UTF-8", "LC_ALL": "ru_RU"}, "ru"),
        ({"LANG": "es_ES", "LANGUAGE": "ja:ru:es"}, "ru"),
        ({"LANGUAGE": "en_GB:es"}, "en"),
        ({"LANGUAGE": "", "LANG": "es"}, "es"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
@pytest.mark.parametrize("setting", [None, "no-longer-shipped"])
def test_the_system_chooses_by_default(bare_environment, monkeypatch, variables, expected, setting):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    use_language(setting)
    assert current_language() == expected


def test_macos_preferences_are_read(bare_environment, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    assert system_language() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "es-419"]}, fmt=plistlib.FMT_BINARY))
    assert (preferred_languages(), system_language()) == (["zh", "es"], "es")


def test_a_block_in_a_job_keeps_its_language_and_leaves_the_interface_alone():
    entered, switched, seen = threading.Event(), threading.Event(), []

    def job():
        with in_language("ru"):
            entered.set()
            switched.wait()
            seen.append(_("Easy"))
        seen.append(_("Easy"))

    thread = threading.Thread(target=job)
    thread.start()
    entered.wait()
    seen.append(_("Easy"))
    use_language("es")
    switched.set()
    thread.join()
    assert seen == ["Easy", "Легко", "Fácil"]


@pytest.mark.parametrize(
    ("code", "expected"), [(None, "Fácil"), ("", "Fácil"), ("tr", "Fácil"), ("en", "Easy")]
)
def test_a_block_without_a_catalogue_keeps_the_language_in_use(code, expected):
    use_language("es")
    with in_language(code):
        assert _("Easy") == expected


def test_an_error_is_explained_with_its_cause_and_a_users_braces_are_kept():
    error = InputError("{file}: {reason}", file="{a}.txt", reason=InputError("it is empty"))
    use_language("es")
    assert (explain(error), str(error)) == ("En {a}.txt: está vacío", "{a}.txt: it is empty")


def test_the_command_line_explains_errors_in_the_systems_language(monkeypatch, capsys):
    def refuse(args):
        raise InputError("it is empty")

    monkeypatch.setattr("game.cli._run", refuse)
    monkeypatch.setenv("LANGUAGE", "es")
    assert main([]) == 2
    assert "está vacío" in capsys.readouterr().err


def test_dates_and_numbers():
    day = date(2027, 3, 6)
    texts = [show(day) for show in (dates.day_text, dates.date_text, dates.short_date_text, dates.month_text)]
    assert texts == ["6 March", "6 March 2027", "6 Mar 2027", "March 2027"]
    assert (dates.weekday_text(day.weekday()), number_text(12345.67, 1)) == ("Sat", "12,345.7")
    use_language("es")
    assert (dates.day_text(day), number_text(12345.67, 1)) == ("6 de marzo", "12.345,7")


def test_the_pseudo_language_shows_what_missed_the_catalogue():
    with pseudo_language():
        seed = _("Seed {seed}")
        assert is_translated(seed.format(seed=7))
        assert is_translated(seed.format(seed="ICE CREAM"), ignoring=["ice cream"])
        assert untranslated_words(seed.format(seed="Hard") + _(" never extracted")) == [
            "Hard",
            "never",
            "extracted",
        ]
    assert not is_translated(_("Seed {seed}"))


def test_the_pseudo_language_is_about_two_fifths_longer():
    english = " ".join(text for message in extract() for text in forms(message.id) if "{" not in text)
    assert 1.35 < len(pseudo(english)) / len(english) < 1.5
