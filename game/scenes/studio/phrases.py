"""Lists and boards put into words, and other people's text made fit for the screen."""

from itertools import groupby
from pathlib import Path

from game.engine.limits import MAX_SIDE_ON_SCREEN
from game.engine.puzzle import Puzzle, Spec
from game.text.fonts import missing_script
from game.text.translation import _, ngettext
from game.text.wording import words_text


def legible(text: str, most: int = 400) -> str:
    """Cut to a length, with whatever the fonts cannot show named in its place."""
    runs = groupby(text[:most], missing_script)
    shown = "".join([f"[{script}]" if script else "".join(run) for script, run in runs])
    return shown + ("…" if len(text) > most else "")


def editable(text: str) -> str:
    """Without whatever the fonts cannot show."""
    return "".join([char for char in text if not missing_script(char)])


def sentence(reason: str) -> str:
    """An InputError's message, to stand on its own."""
    return legible(reason[:1].upper() + reason[1:].removesuffix(".") + ".")


def trail(folder: Path) -> str:
    """A folder's path, with spaces at which it can wrap."""
    return legible(" › ".join([part.rstrip("/\\") for part in folder.parts if part != "/"]) or "/")


def name_of(spec: Spec) -> str:
    return legible(spec.title, 60) or _("Untitled list")


def board_facts(puzzle: Puzzle) -> str:
    secrets = len(puzzle.targets) - len(puzzle.listed)
    facts = [f"{puzzle.rows}×{puzzle.cols}", words_text(len(puzzle.listed))]
    if secrets:
        facts.append(ngettext("{count} secret", "{count} secret", secrets).format(count=secrets))
    if max(puzzle.rows, puzzle.cols) > MAX_SIDE_ON_SCREEN:
        facts.append(_("prints, but too large to play"))
    return " · ".join(facts)
