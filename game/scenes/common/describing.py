"""Games and their rules, put into words."""

from game.content.levels import level_named
from game.content.world_words import world_words
from game.engine.directions import Level, PathRule
from game.engine.modes import MODES
from game.engine.state import Start, State
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, current_language
from game.text.wording import LEVEL_NAMES, PATH_NAMES, found_text, points_text, source_text


def mode_name(shell: Shell, mode: str) -> str:
    return _(shell.navigator.about(mode).name)


def choices_text(shell: Shell, mode: str, path: PathRule, level: Level) -> str:
    paths = [_(PATH_NAMES[path])] if path == "snake" else []
    return " · ".join([mode_name(shell, mode), *paths, _(LEVEL_NAMES[level])])


def rules_text(shell: Shell, start: Start) -> str:
    """A level's name, or else the mode, path rule and level."""
    if start.journey:
        return _(level_named(start.journey).recipe.name)
    return choices_text(shell, start.mode, start.puzzle.spec.path, start.level)


def origin_text(shell: Shell, start: Start) -> str:
    """The rules, and where the board came from. A kiosk's visitors and the Journey show no seeds."""
    has_source = start.daily or not (shell.kiosk or start.journey)
    return " · ".join([rules_text(shell, start), *([source_text(start)] if has_source else [])])


def level_title(id: str) -> str:
    """Such as "Coral Reef 7"."""
    world, number = id.rsplit("-", 1)
    return f"{world_name(world)} {number}"


def world_name(world: str) -> str:
    return world_words(world, current_language()).name


def title_text(state: State) -> str:
    if state.start.journey:
        return level_title(state.start.journey)
    return state.puzzle.spec.title or _("Word search")


def progress_text(shell: Shell, state: State) -> str:
    if MODES[state.start.mode].is_run:
        return f"{mode_name(shell, state.start.mode)} · {points_text(state.scores[0])}"
    return f"{title_text(state)} · {found_text(state)}"


def speech_keys_text(scene: Scene) -> str:
    row, column, words = (scene.glyph(command).name for command in ("say_row", "say_column", "say_words"))
    note = _("On the board, {row} says the row, {column} the column and {words} the words left.")
    return note.format(row=row, column=column, words=words)
