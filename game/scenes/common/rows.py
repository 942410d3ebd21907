"""Option rows that several scenes offer."""

from collections.abc import Callable
from copy import replace
from typing import get_args

from game.engine.directions import Level, PathRule
from game.engine.limits import MAX_SEED
from game.engine.puzzle import Spec
from game.engine.twists import Clues, Twists
from game.shell.shell import Shell
from game.text.languages import languages
from game.text.reasons import directions_text
from game.text.translation import _, current_language, language_name
from game.text.twists import TWIST_TEXTS
from game.text.wording import LEVEL_NAMES, PATH_NAMES, number_text
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Stepper, Switch, choice


def level_row(level: Level, on_change: Callable[[Level], object]) -> Widget:
    return choice(
        "level", _("Level"), {each: _(name) for each, name in LEVEL_NAMES.items()}, level, on_change
    )


def path_row(path: PathRule, on_change: Callable[[PathRule], object]) -> Widget:
    return choice(
        "words-are", _("Words are"), {each: _(name) for each, name in PATH_NAMES.items()}, path, on_change
    )


def rule_note(spec: Spec, is_generated: bool) -> str:
    """How words run. Snakes follow the level only on a board that is generated from a list."""
    if spec.path == "line":
        return directions_text(spec.permitted)
    if not is_generated or spec.level == "intermediate":
        return _(TWIST_TEXTS["snakes"].sentence)
    return _("Each word bends once") if spec.level == "easy" else _(TWIST_TEXTS["tiles"].sentence)


def twist_rows(shell: Shell, twists: Twists, on_change: Callable[[Twists], object]) -> list[Widget]:
    is_learning = shell.word_language != current_language()
    clues: dict[Clues, str] = {
        each: _(TWIST_TEXTS[each].name) for each in get_args(Clues) if is_learning or each != "translations"
    }
    return [
        choice(
            "clues",
            _("The list shows"),
            clues,
            twists.clues,
            lambda each: on_change(replace(twists, clues=each)),
        ),
        Switch("fog", _("Fog"), twists.fog, lambda on: on_change(replace(twists, fog=on))),
    ]


def word_language_row(shell: Shell) -> Widget | None:
    """For learning a language: the words in one, and the interface in another."""
    names: dict[str | None, str] = {None: _("As the menus")} | {
        code: language_name(code) for code in languages()
    }

    def choose(code: str | None) -> None:
        shell.change(replace(shell.settings, word_language=code))

    row = choice("word-language", _("Language of the words"), names, shell.settings.word_language, choose)
    return None if shell.kiosk or len(languages()) < 2 else row


def seed_row(shell: Shell, seed: int, on_change: Callable[[int], object]) -> Widget | None:
    """None on a kiosk, whose visitors see no seeds."""
    if shell.kiosk:
        return None

    def type_one() -> None:
        from game.shell.text_entry import number_entry

        note = _("The same seed gives the same board")
        refusal = _("A seed runs from 0 to {most}").format(most=number_text(MAX_SEED))
        shell.scenes.push(number_entry(shell, _("Seed"), seed, range(MAX_SEED + 1), on_change, note, refusal))

    return Stepper(
        "seed", _("Seed"), str(seed), lambda sign: on_change((seed + sign) % (MAX_SEED + 1)), type_one
    )
