"""A list that is being edited: saved after every change, with its board made afresh off the frame."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.engine.checking import quoted
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.fonts import missing_script
from game.jobs import Job
from game.scenes.dialog import Waiting
from game.scenes.stage import Stage
from game.scenes.studio.intake import refuse
from game.scenes.studio.phrases import legible
from game.storage.offers import Material
from game.storage.own_packs import OwnPack, Printing, Shelved, language_of, with_entries
from game.storage.proofs import Proof, make_proof
from game.storage.word_lists import WordList
from game.wording import counted

_NOTES_SHOWN = 3


class Draft:
    def __init__(self, stage: Stage, shelved: Shelved, on_change: Callable[[], object]) -> None:
        self._stage, self._shelved, self._on_change = stage, shelved, on_change
        # The latest proof, which lags behind the list while the next is being made.
        self.proof = Proof()
        self._proved: tuple[Spec, tuple[str, ...]] | None = None
        self._job: Job[Proof] | None = None
        # What last happened to the words, and how they stood before each change.
        self.news = ""
        self._history: list[OwnPack] = []

    @property
    def pack(self) -> OwnPack:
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
        self._keep(replace(self.pack, spec=replace(self.spec, **options)))

    def set_printing(self, printing: Printing) -> None:
        self._keep(replace(self.pack, printing=printing))

    def add_typed(self, typed: str) -> None:
        if entries := [Entry(" ".join(word.split())) for word in typed.split(",") if word.strip()]:
            self.add(Material(WordList("", tuple(entries))))

    def add(self, material: Material) -> None:
        (words, grid), spec = material, self.spec
        try:
            entries = with_entries(spec.entries, words.entries)
        except InputError as error:
            refuse(self._stage, "Nothing was added", str(error))
            return
        news = [f"Imported a {len(grid)}×{len(grid[0])} grid."] if grid else []
        news += [_addition(words.entries, len(entries) - len(spec.entries))] if words.entries else []
        news += [f"Note: {str(note).removesuffix('.')}." for note in words.notes[:_NOTES_SHOWN]]
        if script := missing_script(words.title):
            news.append(f"Note: the title was not used, as the fonts cannot show {script}.")
        spec = replace(
            spec,
            entries=entries,
            title=spec.title or ("" if script else words.title),
            # Someone else's words may run any way.
            level="hard" if grid else spec.level,
            language=spec.language if spec.entries else language_of(entries) or spec.language,
        )
        self._edit(" ".join(news), spec=spec, grid=grid or self.pack.grid)

    def drop_grid(self) -> None:
        self._edit("The imported grid is gone.", grid=())

    def rewrite(self, place: int, entry: Entry) -> None:
        self._splice(place, (entry,), f"Changed {quoted(entry.word)}.")

    def remove(self, place: int) -> None:
        self._splice(place, (), f"Removed {quoted(self.spec.entries[place].word)}.")

    def undo(self) -> None:
        """Takes back the last change to the words or the grid. The options stay as they are."""
        before = self._history.pop()
        self._tell("Undone.")
        self._keep(replace(self.pack, spec=replace(self.spec, entries=before.spec.entries), grid=before.grid))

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

    def _splice(self, place: int, new: tuple[Entry, ...], news: str) -> None:
        entries = self.spec.entries
        self._edit(news, spec=replace(self.spec, entries=entries[:place] + new + entries[place + 1 :]))

    def _edit(self, news: str, **changes: object) -> None:
        edited = replace(self.pack, **changes)
        if edited != self.pack:
            self._history.append(self.pack)
        self._tell(news)
        self._keep(edited)

    def _tell(self, news: str) -> None:
        self.news = legible(news)
        self._stage.speech.say(self.news)

    def _keep(self, pack: OwnPack) -> None:
        self._shelved.pack = pack
        # A list that was opened and left blank does not clutter the library.
        if self._shelved.stored or pack.spec.entries or pack.spec.title or pack.grid:
            self._stage.store.lists.save(self._shelved)
        self.prove()
        self._on_change()

    def _take_proof(self, proof: Proof) -> None:
        for entry in [entry for entry in proof.left_out if entry not in self.proof.left_out][:3]:
            self._stage.speech.say(f"{entry.word} cannot be used: {proof.left_out[entry]}")
        self.proof, self._proved = proof, (self.spec, self.pack.grid)
        self._on_change()


def _addition(offered: tuple[Entry, ...], added: int) -> str:
    if len(offered) == 1:
        word = quoted(offered[0].word)
        return f"Added {word}." if added else f"{word} is in the list already."
    repeats = len(offered) - added
    return f"Added {counted(added, 'word')}." + f" The list had {repeats:,} already." * bool(repeats)
