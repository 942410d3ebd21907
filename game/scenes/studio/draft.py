"""A list that is being edited: saved after every change, with its board made afresh off the frame."""

from collections.abc import Callable
from copy import replace
from functools import partial
from typing import NamedTuple

from game.content.list_check import ListCheck, check_list
from game.engine.limits import InputError, quoted
from game.engine.puzzle import Entry, Spec
from game.export.printing import Printing
from game.export.venue import VenueChoices
from game.readers.notes import Note, PuzzleSource, WordList
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import advice, legible
from game.shell.dialog import Waiting
from game.shell.shell import Shell
from game.storage.user_lists import StoredList, UserList, with_entries
from game.system.jobs import Job
from game.text.fonts import missing_script
from game.text.wording import counted


class _Change(NamedTuple):
    before: UserList
    notes_before: tuple[Note, ...]
    title_after: str


class Draft:
    def __init__(self, shell: Shell, shelved: StoredList, on_change: Callable[[], object]) -> None:
        self._shell, self._shelved, self._on_change = shell, shelved, on_change
        # The latest proof, which lags behind the list while the next is being made.
        self.proof = ListCheck()
        self._proved: tuple[Spec, tuple[str, ...]] | None = None
        self._job: Job[ListCheck] | None = None
        # What last happened to the words, and how they stood before each change.
        self.news = ""
        self._history: list[_Change] = []
        # How what was added has been read. They stay until they are dismissed.
        self.notes: tuple[Note, ...] = ()

    @property
    def pack(self) -> UserList:
        return self._shelved.pack

    @property
    def spec(self) -> Spec:
        return self.pack.spec

    @property
    def is_proved(self) -> bool:
        return self._proved == (self.spec, self.pack.grid)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def choose(self, **options: object) -> None:
        self._keep(replace(self.pack, spec=self.spec.choosing(**options)))

    def set_printing(self, printing: Printing) -> None:
        self._keep(replace(self.pack, printing=printing))

    def set_venue(self, venue: VenueChoices) -> None:
        self._keep(replace(self.pack, venue=venue))

    def add_typed(self, typed: str) -> None:
        if entries := [Entry(" ".join(word.split())) for word in typed.split(",") if word.strip()]:
            self.add(PuzzleSource(WordList("", tuple(entries))))

    def add(self, material: PuzzleSource) -> None:
        (words, grid), spec = material, self.spec
        try:
            entries = with_entries(spec.entries, words.entries)
        except InputError as error:
            refuse(self._shell, "Nothing was added", str(error))
            return
        news = [f"Imported a {len(grid)}×{len(grid[0])} grid."] if grid else []
        news += [_addition(words.entries, spec.entries, entries)] if words.entries else []
        notes = list(words.notes)
        if script := missing_script(words.title):
            notes.append(Note(f"the title was not used, as the fonts cannot show {script}"))
        spec = replace(
            spec,
            entries=entries,
            title=spec.title or ("" if script else words.title),
            # Someone else's words may run any way.
            level="hard" if grid else spec.level,
        )
        self._edit(" ".join(news), spec=spec, grid=grid or self.pack.grid)
        self.notes = tuple(dict.fromkeys([*self.notes, *notes]))
        for note in notes:
            self._shell.speech.say(advice(note))

    def dismiss_notes(self) -> None:
        self.notes = ()
        self._on_change()

    def use_as_title(self, place: int) -> None:
        word = self.spec.entries[place].word
        self._splice(place, (), f"{quoted(word)} is now the title.", title=word)

    def drop_grid(self) -> None:
        self._edit("The imported grid is gone.", grid=())

    def rewrite(self, place: int, entry: Entry) -> None:
        self._splice(place, (entry,), f"Changed {quoted(entry.word)}.")

    def remove(self, place: int) -> None:
        self._splice(place, (), f"Removed {quoted(self.spec.entries[place].word)}.")

    def undo(self) -> None:
        """Takes back the last change to the words or the grid, with any title it brought. Options stay."""
        before, self.notes, title_after = self._history.pop()
        title = before.spec.title if self.spec.title == title_after else self.spec.title
        self._tell("Undone.")
        self._keep(
            replace(
                self.pack, spec=replace(self.spec, entries=before.spec.entries, title=title), grid=before.grid
            )
        )

    def prove(self) -> None:
        self.rest()
        if not self.is_proved:
            self._job = self._shell.jobs.start(
                partial(check_list, self.pack.spec, self.pack.grid), self._take_proof
            )

    def rest(self) -> None:
        if self._job:
            self._job.cancel()

    def when_proved(self, then: Callable[[ListCheck], object]) -> None:
        """Never acts on the board of an earlier list."""

        def finish(proof: ListCheck) -> None:
            self.rest()
            self._take_proof(proof)
            then(proof)

        if self.is_proved:
            then(self.proof)
        else:
            self._shell.scenes.push(
                Waiting(
                    self._shell,
                    "Making the board",
                    partial(check_list, self.pack.spec, self.pack.grid),
                    finish,
                )
            )

    def _splice(self, place: int, new: tuple[Entry, ...], news: str, **options: object) -> None:
        entries = self.spec.entries
        self._edit(
            news, spec=replace(self.spec, entries=entries[:place] + new + entries[place + 1 :], **options)
        )

    def _edit(self, news: str, **changes: object) -> None:
        edited = replace(self.pack, **changes)
        if edited != self.pack:
            self._history.append(_Change(self.pack, self.notes, edited.spec.title))
        self._tell(news)
        self._keep(edited)

    def _tell(self, news: str) -> None:
        self.news = legible(news)
        self._shell.speech.say(self.news)

    def _keep(self, pack: UserList) -> None:
        self._shelved.pack = pack
        # A list that was opened and left blank does not clutter the library.
        if self._shelved.stored or pack.spec.entries or pack.spec.title or pack.grid:
            self._shell.store.lists.save(self._shelved)
        self.prove()
        self._on_change()

    def _take_proof(self, proof: ListCheck) -> None:
        for entry in [entry for entry in proof.left_out if entry not in self.proof.left_out][:3]:
            self._shell.speech.say(f"{entry.word} cannot be used: {proof.left_out[entry]}")
        self.proof, self._proved = proof, (self.spec, self.pack.grid)
        self._on_change()


def _addition(offered: tuple[Entry, ...], before: tuple[Entry, ...], after: tuple[Entry, ...]) -> str:
    added, clued = len(after) - len(before), sum(old != new for old, new in zip(before, after, strict=False))
    if len(offered) == 1:
        word = quoted(offered[0].word)
        return (
            f"Added {word}."
            if added
            else f"Added a clue for {word}."
            if clued
            else f"{word} is in the list already."
        )
    gains = [counted(count, noun) for count, noun in ((added, "word"), (clued, "clue")) if count]
    repeats = len(offered) - added - clued
    return f"Added {' and '.join(gains) or 'nothing'}." + f" The list had {repeats:,} already." * bool(
        repeats
    )
