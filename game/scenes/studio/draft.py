"""A list that is being edited: saved after every change, with its board made afresh off the frame."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.checking import quoted
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.jobs import Job
from game.scenes.dialog import Waiting
from game.scenes.stage import Stage
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import editable, legible
from game.storage.own_packs import OwnPack, OwnPacks, Printing, Shelved, with_entries
from game.storage.proofs import Proof, make_proof
from game.storage.word_lists import WordList
from game.wording import counted


class Draft:
    def __init__(self, stage: Stage, shelved: Shelved, on_change: Callable[[], object]) -> None:
        self._stage, self._shelved, self._on_change = stage, shelved, on_change
        # The latest proof, which lags behind the list while the next is being made.
        self.proof = Proof()
        self._proved: OwnPack | None = None
        self._job: Job[Proof] | None = None
        # What last happened to the words, and how they stood before each change.
        self.news = ""
        self._history: list[tuple[Entry, ...]] = []

    @property
    def pack(self) -> OwnPack:
        return self._shelved.pack

    @property
    def spec(self) -> Spec:
        return self.pack.spec

    @property
    def is_proved(self) -> bool:
        return self._proved is self.pack

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def choose(self, **options: object) -> None:
        self._keep(replace(self.pack, spec=replace(self.spec, **options)))

    def set_grid(self, grid: tuple[str, ...]) -> None:
        self._keep(replace(self.pack, grid=grid))

    def set_printing(self, printing: Printing) -> None:
        self._keep(replace(self.pack, printing=printing))

    def add_typed(self, typed: str) -> None:
        if entries := [Entry(" ".join(word.split())) for word in typed.split(",") if word.strip()]:
            self.add(WordList("", tuple(entries)))

    def add(self, words: WordList) -> None:
        before = self.spec.entries
        try:
            entries = with_entries(before, words.entries)
        except InputError as error:
            refuse(self._stage, "Nothing was added", str(error))
            return
        news = _addition(words.entries, len(entries) - len(before))
        title = self.spec.title or editable(words.title).strip()
        self._reword(entries, " ".join([news, *map(_noted, words.notes)]), title=title)

    def rewrite(self, place: int, entry: Entry) -> None:
        entries = self.spec.entries
        self._reword((*entries[:place], entry, *entries[place + 1 :]), f"Changed {quoted(entry.word)}.")

    def remove(self, place: int) -> None:
        entries = self.spec.entries
        self._reword(entries[:place] + entries[place + 1 :], f"Removed {quoted(entries[place].word)}.")

    def undo(self) -> None:
        self._tell("Undone.")
        self.choose(entries=self._history.pop())

    def prove(self) -> None:
        self.rest()
        if not self.is_proved:
            self._job = self._stage.jobs.start(partial(make_proof, self.pack), self._take_proof)

    def rest(self) -> None:
        if self._job:
            self._job.cancel()

    def when_proved(self, then: Callable[[Proof], object]) -> None:
        """Never acts on the board of an earlier list."""

        def finish(proof: Proof) -> None:
            self.rest()
            self._take_proof(proof)
            then(proof)

        if self.is_proved:
            then(self.proof)
        else:
            self._stage.push(Waiting(self._stage, "Making the board", partial(make_proof, self.pack), finish))

    def _reword(self, entries: tuple[Entry, ...], news: str, **options: object) -> None:
        if entries != self.spec.entries:
            self._history.append(self.spec.entries)
        self._tell(news)
        self.choose(entries=entries, **options)

    def _tell(self, news: str) -> None:
        self.news = legible(news)
        self._stage.speech.say(self.news)

    def _keep(self, pack: OwnPack) -> None:
        self._shelved.pack = pack
        # A list that was opened and left blank does not clutter the library.
        if self._shelved.stored or pack.spec.entries or pack.spec.title or pack.grid:
            OwnPacks(self._stage.store.disk).save(self._shelved)
        self.prove()
        self._on_change()

    def _take_proof(self, proof: Proof) -> None:
        for entry in [entry for entry in proof.left_out if entry not in self.proof.left_out][:3]:
            self._stage.speech.say(f"{entry.word} cannot be used: {proof.left_out[entry]}")
        self.proof, self._proved = proof, self.pack
        self._on_change()


def _addition(offered: tuple[Entry, ...], added: int) -> str:
    if len(offered) == 1:
        word = quoted(offered[0].word)
        return f"Added {word}." if added else f"{word} is in the list already."
    repeats = len(offered) - added
    return f"Added {counted(added, 'word')}." + f" The list had {repeats:,} already." * bool(repeats)


def _noted(note: str) -> str:
    return f"Note: {note.removesuffix('.')}."
