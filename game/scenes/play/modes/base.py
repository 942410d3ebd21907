"""What presents a mode: its board and gauges, its reactions to events, and its part of the results."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from game.content.clues import picture_of, words_language, world_of
from game.engine.events import BonusFound, Ended, Event, Missed, Refused
from game.engine.state import Find, State
from game.input.actions import CommandName, Device
from game.scenes.common.found_words import selection_colour
from game.scenes.play.countdown import Countdown
from game.scenes.play.live_game import LiveGame, News
from game.scenes.play.surface import Surface
from game.shell.navigator import About
from game.text.reasons import reason_text
from game.text.translation import _, current_language, ngettext
from game.ui.scenery.habitat import MOST_RESIDENTS, Habitat, Resident
from game.ui.tween import Place
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press

_LEAP_MS = 720


class Frame(NamedTuple):
    """The parts of the screen that the scene makes, for a presenter to lay out with its own."""

    buttons: list[Widget]
    prompts: Widget
    # How to play, while it is on offer.
    demo: Widget | None


class OwnAction(NamedTuple):
    """Something besides selecting that the mode lets a player do. The pause menu lists these too."""

    id: str
    label: str
    press: Press


class Presenter[S = Any](ABC):
    """One is made for each game. `S` is the type of `State.own`."""

    about: ClassVar[About]
    # Whether a win earns stars outside the Journey too, and whether the game opens with 3-2-1.
    has_stars = counts_down = False

    def __init__(self, game: LiveGame) -> None:
        self.game, self.shell = game, game.shell
        self.boards = self.make_boards()
        self.countdown = Countdown(
            self.shell, lambda: self.boards[0].frame, self.counts_down and not game.now
        )
        self.residents: list[Resident] = []
        self.habitat = Habitat(self.residents, lambda: self.shell.backdrop, MOST_RESIDENTS)
        # The first player's score as shown, which counts up to the real one.
        self.score = self.state.scores[0]
        self._arrivals = 0
        for find in list(self.state.finds.values())[-MOST_RESIDENTS:]:
            self._add_resident(find, -math.inf)

    @property
    def state(self) -> State[S]:
        return self.game.state

    @abstractmethod
    def make_boards(self) -> list[Surface]:
        """One board that all players share, or one for each."""

    @abstractmethod
    def build(self, frame: Frame) -> Widget: ...

    @abstractmethod
    def words_text(self) -> str:
        """The words that are left, for speech."""

    @abstractmethod
    def headline(self) -> str:
        """How the finished game ended."""

    @property
    def world(self) -> str:
        return world_of(self.state.puzzle.spec)

    @property
    def layout_key(self) -> object:
        """What time alone changes in the layout. The screen is built again when it differs."""
        return None

    @property
    def is_tutoring(self) -> bool:
        """Whether the board is showing a word being drawn, which makes a hint a waste."""
        return False

    def results_figure(self) -> Widget | None:
        """Who stands beside the results, in place of the pictures on that side."""
        return None

    def results(self) -> Widget | None:
        """The mode's own part of the results."""
        return None

    @property
    def next_label(self) -> str:
        return _("Next board")

    @property
    def stop_label(self) -> str:
        return _("Give up") if self.game.session.rules.stopped == "lost" else _("Finish")

    def own_actions(self) -> Sequence[OwnAction]:
        return ()

    def command(self, name: CommandName, device: Device, player: int) -> bool:
        """Returns whether the command is one of the mode's own."""
        return False

    def news(self) -> News | None:
        """The letters so far, or else the latest news."""
        game, selection, palette = self.game, self.game.selection, self.shell.style.palette
        if selection.astray:
            return News(_("Let go to cancel"), palette.alarm)
        if not selection.cells:
            return game.news
        letters = self.state.puzzle.shown(game.letters_in_view(selection.cells, game.active))
        colour = selection_colour(self.state, palette, game.active, selection.cells)
        return News(" ".join(letters) if len(letters) <= 10 else letters, colour)

    def update(self, ms: float) -> bool:
        """Returns whether anything on screen moved."""
        self.countdown.update(ms)
        moved = [board.update(ms) for board in self.boards]
        gap = self.state.scores[0] - self.score
        self.score += math.ceil(gap / 12) if self.shell.style.motion else gap
        return any(moved) or gap != 0

    def react(self, event: Event) -> None:
        game, palette = self.game, self.shell.style.palette
        match event:
            case BonusFound():
                game.announce(_("Bonus word: {word}").format(word=event.letters), palette.accent, "bonus")
            case Missed():
                lives = self.state.lives
                left = ngettext("{count} life left", "{count} lives left", lives or 0).format(count=lives)
                game.announce(reason_text(event.cost), palette.alarm, "miss", "" if lives is None else left)
                if event.player < game.people:
                    self.shell.rumble(0.9, 220)
            case Refused():
                game.announce(reason_text(event.reason), palette.capsule(5), "again")
            case Ended():
                is_good = self.is_good_end
                sound = "win" if is_good else "clear" if event.outcome == "finished" else "lose"
                game.announce(self.headline(), palette.accent if is_good else palette.alarm, sound)
                self.shell.rumble(0.6, 500)
                if is_good:
                    self.shell.effects.confetti()

    @property
    def is_good_end(self) -> bool:
        """Whether a person has won."""
        state = self.state
        winners = self.game.session.rules.winners(state)
        return state.outcome == "won" and any(player < self.game.people for player in winners)

    def welcome(self, find: Find, start: Place) -> None:
        """Sends a found word's picture leaping into the scene, and says the word if it is being learnt."""
        resident = self._add_resident(find, self.shell.clock.ms + _LEAP_MS)
        if self.habitat.rect.height and (image := self.habitat.image_of(resident)):
            self.shell.effects.fly(image, start, self.habitat.place_of(resident), _LEAP_MS)
        language = words_language(self.state.puzzle.spec)
        if language == self.shell.settings.word_language != current_language():
            self.shell.speech.pronounce(find.target.word, language)

    def _add_resident(self, find: Find, arrives: float) -> Resident:
        self._arrivals += 1
        resident = Resident(picture_of(find.target.word, self.state.puzzle.spec), self._arrivals, arrives)
        if len(self.residents) < MOST_RESIDENTS:
            self.residents.append(resident)
        else:
            self.residents[(self._arrivals - 1) % MOST_RESIDENTS] = resident
        return resident
