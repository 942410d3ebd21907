"""Presents Hunt."""

from typing import override

from game.engine.events import Event, Found
from game.engine.modes.hunt import AlsoFound, RankReached, progress_by_length, rank_of, rank_thresholds
from game.engine.words import HUNT_MIN_LETTERS
from game.scenes.common.found_words import find_colours, written
from game.scenes.play.chips import Chip
from game.scenes.play.clue_list import found_chip
from game.scenes.play.modes.listed import Listed
from game.scenes.play.surface import Surface
from game.shell.navigator import About
from game.text.translation import N_, _, ngettext
from game.ui.style import CAPTION, HEADING, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label, Sticker
from game.ui.widgets.layout import Centred, Grid, Panel, Row

# One for each of the engine's ranks, with its picture.
_RANKS = (
    (N_("Hatchling"), "hatchling"),
    (N_("Busy bee"), "bee"),
    (N_("Sharp-eyed cat"), "cat"),
    (N_("Clever fox"), "fox"),
    (N_("Wise owl"), "owl"),
    (N_("Soaring eagle"), "eagle"),
    (N_("Word dragon"), "dragon"),
)


class Hunt(Listed[None]):
    about = About(
        N_("Hunt"), N_("No list: any English word of four letters or more counts."), "bow-and-arrow"
    )
    has_stars = False

    @override
    def make_boards(self) -> list[Surface]:
        # Snakes reuse the same few cells, so only the latest stays drawn.
        self.most_ribbons = 1 if self.state.puzzle.spec.path == "snake" else self.most_ribbons
        return super().make_boards()

    @override
    def share_done(self) -> float:
        rank, needed = rank_of(self.state), rank_thresholds(self.state)
        if rank + 1 == len(needed):
            return 1
        return min(1, (len(self.state.finds) - needed[rank]) / max(1, needed[rank + 1] - needed[rank]))

    @override
    def notes(self) -> list[Widget]:
        rank = Row([Sticker(_RANKS[rank_of(self.state)][1], 44), Label(self._rank_text(), STRONG)], gap=8)
        lengths = Grid([Label(line, CAPTION, lines=1) for line in self._lengths()], 170, 4, gap=4)
        return [Panel([rank, lengths], gap=6, padding=12)]

    @override
    def chips(self) -> list[Chip]:
        state, colours = self.state, find_colours(self.state, self.shell.style.palette)
        return [
            found_chip(state, find.target, colours[letters])
            for letters, find in reversed(state.finds.items())
        ]

    @property
    @override
    def shows_word_of_hint(self) -> bool:
        return False

    @override
    def reminder(self) -> str:
        return _("Any word of {count} letters or more counts").format(count=HUNT_MIN_LETTERS)

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case AlsoFound(finds):
                words = _("And inside it: {words}").format(
                    words=", ".join(written(self.state, f.target) for f in finds)
                )
                self.remark(words, 3_000)
                self.shell.speech.say(words)
            case RankReached(rank):
                name = _(_RANKS[rank][0])
                self.shell.sounds.play("unlock")
                self.shell.speech.say(_("New rank: {rank}").format(rank=name))
                self.shell.effects.banner(name, self.habitat.rect, 1_800)

    @override
    def find_text(self, event: Found) -> str:
        word = written(self.state, event.find.target)
        return _("Rare word: {word}").format(word=word) if event.find.target.secret else word

    @override
    def words_text(self) -> str:
        return ". ".join([self._rank_text(), *self._lengths()])

    @override
    def headline(self) -> str:
        return _("Hunt over") if self.state.outcome == "finished" else super().headline()

    @override
    def results(self) -> Widget:
        return Centred(
            Row([Sticker(_RANKS[rank_of(self.state)][1], 72), Label(self._rank_text(), HEADING)]), 460
        )

    def _rank_text(self) -> str:
        rank, needed = rank_of(self.state), rank_thresholds(self.state)
        name = _(_RANKS[rank][0])
        if rank + 1 == len(needed):
            return name
        left = max(1, needed[rank + 1] - len(self.state.finds))
        sentence = ngettext(
            "{rank}: {count} word to the next rank", "{rank}: {count} words to the next rank", left
        )
        return sentence.format(rank=name, count=left)

    def _lengths(self) -> list[str]:
        return [
            ngettext("{count} letter: {found}/{total}", "{count} letters: {found}/{total}", length).format(
                count=length, found=found, total=total
            )
            for length, (found, total) in progress_by_length(self.state).items()
        ]


PRESENTER = Hunt
