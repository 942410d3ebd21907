"""A list that is being edited: saved after every change, with its board made afresh off the frame."""

from collections.abc import Callable
from copy import replace
from functools import partial
from typing import NamedTuple

from game.content.list_check import ListCheck, check_list
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry, Spec
from game.engine.twists import Twists
from game.export.printing import Printing
from game.export.venue_choices import VenueChoices
from game.readers.notes import Note, PuzzleSource, WordList
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import legible, sentence
from game.shell.dialog import Waiting
from game.shell.shell import Shell
from game.storage.user_lists import StoredList, UserList, with_entries
from game.system.jobs import Job
from game.text.fonts import missing_script
from game.text.translation import _, explain, ngettext
from game.text.wording import number_text


class _Change(NamedTuple):
    before: UserList
    notes_before: tuple[Note, ...]
    title_after: str


class Draft:
    def __init__(self, shell: Shell, stored: StoredList, on_change: Callable[[], object]) -> None:
        self._shell, self._stored, self._on_change = shell, stored, on_change
        # The latest check, which lags behind the list while the next is being made.
        self.check = ListCheck()
        self._checked: tuple[Spec, tuple[str, ...]] | None = None
        self._job: Job[ListCheck] | None = None
        # What last happened to the words, and how they stood before each change.
        self.news = ""
        self._history: list[_Change] = []
        # How what was added has been read. They stay until they are dismissed.
        self.notes: tuple[Note, ...] = ()

    @property
    def pack(self) -> UserList:
        return self._stored.pack

    @property
    def spec(self) -> Spec:
        return self.pack.spec

    @property
    def is_checked(self) -> bool:
        return self._checked == (self.spec, self.pack.grid)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def choose(self, spec: Spec) -> None:
        self._keep(replace(self.pack, spec=spec))

    def set_twists(self, twists: Twists) -> None:
        self._keep(replace(self.pack, twists=twists))

    def set_printing(self, printing: Printing) -> None:
        self._keep(replace(self.pack, printing=printing))

    def set_venue(self, venue: VenueChoices) -> None:
        self._keep(replace(self.pack, venue=venue))

    def add_typed(self, typed: str) -> None:
        if entries := [Entry(" ".join(word.split())) for word in typed.split(",") if word.strip()]:
            self.add(PuzzleSource(WordList("", tuple(entries))))

    def add(self, source: PuzzleSource) -> None:
        (words, grid), spec = source, self.spec
        try:
            entries = with_entries(spec.entries, words.entries)
        except InputError as error:
            refuse(self._shell, _("Nothing was added"), explain(error))
            return
        news = (
            [_("Imported a {rows}×{columns} grid.").format(rows=len(grid), columns=len(grid[0]))]
            if grid
            else []
        )
        news += [_addition(words.entries, spec.entries, entries)] if words.entries else []
        notes = list(words.notes)
        if script := missing_script(words.title):
            notes.append(
                Note(_("the title was not used, as the fonts cannot show {script}").format(script=script))
            )
        spec = replace(
            spec,
            entries=entries,
            title=spec.title or ("" if script else words.title),
            # Someone else's words may run any way.
            level="hard" if grid else spec.level,
        )
        self._edit(" ".join(news), replace(self.pack, spec=spec, grid=grid or self.pack.grid))
        self.notes = tuple(dict.fromkeys([*self.notes, *notes]))
        for note in notes:
            self._shell.speech.say(sentence(note.text))

    def dismiss_notes(self) -> None:
        self.notes = ()
        self._on_change()

    def use_as_title(self, place: int) -> None:
        word = self.spec.entries[place].word
        self._splice(place, (), _("{word} is now the title.").format(word=quoted(word)), title=word)

    def drop_grid(self) -> None:
        self._edit(_("The imported grid is gone."), replace(self.pack, grid=()))

    def rewrite(self, place: int, entry: Entry) -> None:
        self._splice(place, (entry,), _("Changed {word}.").format(word=quoted(entry.word)))

    def remove(self, place: int) -> None:
        self._splice(place, (), _("Removed {word}.").format(word=quoted(self.spec.entries[place].word)))

    def undo(self) -> None:
        """Takes back the last change to the words or the grid, with any title it brought. Options stay."""
        before, self.notes, title_after = self._history.pop()
        title = before.spec.title if self.spec.title == title_after else self.spec.title
        self._tell(_("Undone."))
        self._keep(
            replace(
                self.pack, spec=replace(self.spec, entries=before.spec.entries, title=title), grid=before.grid
            )
        )

    def start_check(self) -> None:
        self.rest()
        if not self.is_checked:
            self._job = self._shell.jobs.start(
                partial(check_list, self.pack.spec, self.pack.grid), self._take_check
            )

    def rest(self) -> None:
        if self._job:
            self._job.cancel()

    def when_checked(self, then: Callable[[ListCheck], object]) -> None:
        """Never acts on the board of an earlier list."""

        def finish(check: ListCheck) -> None:
            self.rest()
            self._take_check(check)
            then(check)

        if self.is_checked:
            then(self.check)
        else:
            self._shell.scenes.push(
                Waiting(
                    self._shell,
                    _("Making the board"),
                    partial(check_list, self.pack.spec, self.pack.grid),
                    finish,
                )
            )

    def _splice(self, place: int, new: tuple[Entry, ...], news: str, title: str = "") -> None:
        spec = self.spec
        entries = spec.entries[:place] + new + spec.entries[place + 1 :]
        self._edit(news, replace(self.pack, spec=replace(spec, entries=entries, title=title or spec.title)))

    def _edit(self, news: str, edited: UserList) -> None:
        if edited != self.pack:
            self._history.append(_Change(self.pack, self.notes, edited.spec.title))
        self._tell(news)
        self._keep(edited)

    def _tell(self, news: str) -> None:
        self.news = legible(news)
        self._shell.speech.say(self.news)

    def _keep(self, pack: UserList) -> None:
        self._stored.pack = pack
        # A list that was opened and left blank does not clutter the library.
        if self._stored.stored or pack.spec.entries or pack.spec.title or pack.grid:
            self._shell.store.lists.save(self._stored)
        self.start_check()
        self._on_change()

    def _take_check(self, check: ListCheck) -> None:
        for entry in [entry for entry in check.left_out if entry not in self.check.left_out][:3]:
            self._shell.speech.say(
                _("{word} cannot be used: {reason}").format(word=entry.word, reason=check.left_out[entry])
            )
        self.check, self._checked = check, (self.spec, self.pack.grid)
        self._on_change()


def _addition(offered: tuple[Entry, ...], before: tuple[Entry, ...], after: tuple[Entry, ...]) -> str:
    added, clued = len(after) - len(before), sum(old != new for old, new in zip(before, after, strict=False))
    if len(offered) == 1:
        said = (
            _("Added {word}.")
            if added
            else _("Added a clue for {word}.")
            if clued
            else _("{word} is in the list already.")
        )
        return said.format(word=quoted(offered[0].word))
    repeats = len(offered) - added - clued
    sentences = [
        (ngettext("Added {count} word.", "Added {count} words.", added), added),
        (ngettext("Added {count} clue.", "Added {count} clues.", clued), clued),
        (ngettext("The list had {count} already.", "The list had {count} already.", repeats), repeats),
    ]
    return " ".join(sentence.format(count=number_text(count)) for sentence, count in sentences if count)
