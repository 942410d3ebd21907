"""The `venue` command, which checks a kiosk's file or a venue's folder."""

import os
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.commands import BAD_INPUT, SUCCESS
from game.commands.console import tell
from game.content.venue import KIOSK_FILE, VenueList
from game.scenes.kiosk.installation import load_installation, load_venue
from game.text.translation import _, ngettext


def run(path: Path) -> int:
    mistakes: list[str] = []
    if (path / KIOSK_FILE).is_file():
        path /= KIOSK_FILE
    lists = load_venue(path, mistakes) if path.is_dir() else load_installation(path, mistakes).lists
    for mistake in mistakes:
        tell(mistake)
    if mistakes:
        return BAD_INPUT
    for each in lists:
        _describe(each)
    print(_("No mistakes."))
    return SUCCESS


def _describe(venue_list: VenueList) -> None:
    exhibits = venue_list.exhibits.values()
    summary = ngettext("{file}: {count} word", "{file}: {count} words", len(exhibits))
    print(summary.format(file=venue_list.path.name, count=len(exhibits)))
    lacking = {
        _("without a picture: {words}"): [exhibit.word for exhibit in exhibits if not exhibit.picture],
        _("without a fact: {words}"): [exhibit.word for exhibit in exhibits if not exhibit.fact],
    }
    for note, words in lacking.items():
        if words:
            print(" ", note.format(words=", ".join(words)))
