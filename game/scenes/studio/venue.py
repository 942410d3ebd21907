"""Gives a list's words pictures and facts, and saves it in a venue's folder for a kiosk."""

import io
import zlib
from collections.abc import Callable
from copy import replace
from functools import partial
from pathlib import Path
from typing import override

import platformdirs
import pygame

from game import TITLE
from game.content.venue import KIOSK_FILE, MAX_FACT, PICTURE_SUFFIXES, WordRow, check_drawable
from game.content.world_words import world_words
from game.content.worlds import HOME_WORLD, world_ids
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Spec
from game.engine.words import fold
from game.export.outputs import FileInTheWay, safe_name, write_files
from game.export.venue import list_toml, venue_rows
from game.export.venue_choices import VenueChoices
from game.input.actions import Action, Dropped
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import name_of
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.storage.kiosk_config import create_config
from game.text.translation import _, current_language, explain
from game.ui import desktop
from game.ui.draw import art
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid
from game.ui.widgets.options import choice
from game.ui.widgets.pager import Pager

_LISTS = "lists"
_PICTURE_SIDE = 512
_LEFT_OUT_NAMED = 5


class VenueScene(Scene):
    first_focus = "save"

    def __init__(
        self, shell: Shell, spec: Spec, choices: VenueChoices, on_change: Callable[[VenueChoices], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("Put it on a kiosk")
        self._spec, self._on_change = spec, on_change
        self._venue = platformdirs.user_documents_path() / TITLE / "Venue"
        self._folder = self._venue / _LISTS
        self._pager = Pager(24, self.refresh)
        # A picture may have been deleted from the folder since it was added.
        present = {word: name for word, name in choices.pictures.items() if (self._folder / name).is_file()}
        self._show(replace(choices, pictures=present))

    @override
    def build(self) -> Widget:
        worlds = {world: world_words(world, current_language()).name for world in world_ids()}
        shown, pages = self._pager.cut(self._rows)
        advice = _(
            "Choose a word to write its fact. To add pictures, drop files named after their words on this"
            " window. A file with another name goes to the word that you chose last."
        )
        body = [
            choice(
                "world",
                _("World"),
                worlds,
                self.world,
                lambda world: self._change(replace(self._choices, world=world)),
            ),
            Label(advice, SMALL, "muted"),
            *self._left_out_notes(),
            pages,
            Grid(map(self._word_button, shown), least_width=380, most=2),
        ]
        save = Button("save", _("Save for the kiosk"), self._save, "primary")
        return self.framed(Column(body), save, width=1040)

    @override
    def handle(self, action: Action) -> None:
        if not (isinstance(action, Dropped) and action.is_file):
            super().handle(action)
            return
        try:
            self._add_picture(Path(action.content))
        except InputError as error:
            refuse(self.shell, _("The picture was not added"), explain(error))

    def _show(self, choices: VenueChoices) -> None:
        self._choices = choices
        self._rows, self._left_out = venue_rows(self._spec, choices)
        self.world = choices.world if choices.world in world_ids() else HOME_WORLD

    def _change(self, choices: VenueChoices) -> None:
        self._show(choices)
        self._on_change(choices)
        self.refresh()

    def _left_out_notes(self) -> list[Widget]:
        note = _("{word} is left out: {reason}.")
        named = list(self._left_out.items())[:_LEFT_OUT_NAMED]
        notes = [note.format(word=quoted(word), reason=reason) for word, reason in named]
        if more := len(self._left_out) - len(named):
            notes.append(_("Other words left out: {count}.").format(count=more))
        return [Label(words, SMALL, "danger") for words in notes]

    def _word_button(self, row: WordRow) -> Widget:
        def keep(fact: str) -> None:
            self._change(replace(self._choices, facts=self._choices.facts | {row.word: fact}))

        def ask() -> None:
            title = _("A fact about {word}").format(word=row.word)
            entry = TextEntry(self.shell, title, keep, value=row.fact, limit=MAX_FACT, check=check_drawable)
            self.shell.scenes.push(entry)

        own = row.word in self._choices.pictures
        picture = str(self._folder / row.picture) if own else row.picture or "question"
        return Button(
            f"word {row.word}", row.word, ask, "quiet", detail=row.fact or _("No fact yet"), picture=picture
        )

    def _add_picture(self, path: Path) -> None:
        focus = self.page.focus.id if self.page.focus else ""
        named = [row.word for row in self._rows if fold(row.word) == fold(path.stem.replace("_", " "))]
        words = named or [row.word for row in self._rows if focus == f"word {row.word}"]
        if not words:
            raise InputError(
                "{file} is not named after a word: choose its word first", file=quoted(path.name)
            )
        content = _as_small_png(path)
        # Named by content too, so that a picture which a saved list uses is never replaced.
        name = f"pictures/{safe_name(words[0])}-{zlib.crc32(content):08x}.png"
        _write(self._folder / name, content, overwrite=True)
        self._change(replace(self._choices, pictures=self._choices.pictures | {words[0]: name}))
        self.shell.speech.say(_("{word} has its picture.").format(word=words[0]))

    def _save(self, overwrite: bool = False) -> None:
        title = name_of(self._spec)
        path = self._folder / f"{safe_name(title)}.toml"
        try:
            _write(path, list_toml(title, self._spec.language, self.world, self._rows), overwrite)
            if not (self._venue / KIOSK_FILE).exists():
                create_config(self._venue / KIOSK_FILE, venue=_LISTS)
        except FileInTheWay:
            question = _("The venue already has a list in {file}. Replace it?").format(file=path.name)
            accept = _("Replace"), partial(self._save, overwrite=True)
            self.shell.scenes.push(Dialog(self.shell, _("Replace the list?"), question, accept))
        except InputError as error:
            refuse(self.shell, _("The list was not saved"), explain(error))
        else:
            advice = _(
                "The Venue folder in your documents, under Word Search Studio, holds the list and kiosk.toml,"
                " which has the PIN. Copy the folder to the kiosk, and start the game there with"
                " --kiosk-config and that file."
            )
            show = (
                _("Show folder"),
                partial(self.shell.jobs.start, lambda _progress: desktop.show(self._venue)),
            )
            self.shell.scenes.push(Dialog(self.shell, _("Saved"), advice, show, _("Done")))


def _as_small_png(path: Path) -> bytes:
    refusal = InputError("{file} is not a PNG, JPEG or SVG picture", file=quoted(path.name))
    if path.suffix.lower() not in PICTURE_SUFFIXES:
        raise refusal
    try:
        image = art.load_picture(path, (_PICTURE_SIDE, _PICTURE_SIDE))
    except pygame.error, OSError:
        raise refusal from None
    pygame.image.save(image, png := io.BytesIO(), "picture.png")
    return png.getvalue()


def _write(path: Path, content: bytes, overwrite: bool) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError("cannot write {path}: {reason}", path=path, reason=error.strerror) from None
    write_files(path, [("", content)], overwrite)
