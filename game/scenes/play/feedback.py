"""Telling what a move brought about, in words, sound, speech, rumble and movement."""

import math

from game.engine.directions import DIRECTION_NAMES, step_between
from game.engine.events import (
    BonusFound,
    Cleared,
    Dealt,
    Ended,
    Event,
    Found,
    Hinted,
    Missed,
    Refused,
    TurnBegan,
)
from game.engine.state import DIRECTION, FIRST_LETTER, State
from game.scenes.common.found_words import written
from game.scenes.play.hud import Status
from game.shell.shell import Shell
from game.text.reasons import reason_text
from game.text.translation import _
from game.text.wording import cell_text, counted, headline, player_name
from game.ui.board import DEAL_MS, BoardView
from game.ui.palette import Colour
from game.ui.ribbons import Ribbon
from game.ui.tween import Timer

_POP_SWELL = 0.09
_SHAKE_UNITS = 9


class Feedback:
    def __init__(self, shell: Shell, board: BoardView, score: int) -> None:
        self._shell, self._board = shell, board
        self._news = Status("")
        self._flash = Ribbon((), (0, 0, 0))
        self._showing, self._pop, self._shake = Timer(2600), Timer(260), Timer(320)
        self._deal, self._parade = Timer(DEAL_MS), Timer(1500)
        self._movements = self._pop, self._shake, self._deal, self._parade
        # The score as shown, counting up to the real one.
        self.score = score

    @property
    def news(self) -> Status | None:
        return self._news if self._showing.running else None

    @property
    def ribbons(self) -> list[Ribbon]:
        if self._parade.running and self._board.ribbons:
            # Each word in turn takes a bow.
            turn, share = divmod(self._parade.progress * len(self._board.ribbons), 1)
            return [_swollen(self._board.ribbons[int(turn)], share)]
        if self._pop.running:
            return [_swollen(self._flash, self._pop.progress)]
        return [self._flash] if self._shake.running else []

    def update(self, ms: float, score: int) -> bool:
        """Whether anything moved."""
        news_ended = self._showing.update(ms) and not self._showing.running
        moved = [timer.update(ms) for timer in self._movements if timer.running]
        if not moved and self.score == score:
            return news_ended
        style = self._shell.style
        self.score += math.ceil((score - self.score) / 12) if style.motion else score - self.score
        fading = (1 - self._shake.progress) * style.motion
        self._board.shift = round(
            style.px(_SHAKE_UNITS) * fading * math.sin(self._shake.progress * 5 * math.pi)
        )
        self._board.dealt = self._deal.progress
        return True

    def deal(self) -> None:
        self._pop.stop()
        self._shake.stop()
        self._shell.sounds.play("deal")
        if self._shell.style.motion:
            self._deal.start()
            self._board.dealt = 0

    def tell(self, event: Event, state: State) -> None:
        shell, palette = self._shell, self._shell.style.palette
        match event:
            case Found():
                self._found(event, state)
            case BonusFound():
                self.announce(_("Bonus word: {word}").format(word=event.letters), palette.accent, "bonus")
            case Missed():
                lives = "" if state.lives is None else f". {counted(state.lives, 'life', 'lives')} left"
                self.announce(reason_text(event.cost), palette.alarm, "miss", lives)
                self._flash = Ribbon(event.cells, palette.alarm)
                self._pop.stop()
                self._shake.start()
                shell.rumble(0.9, 220)
            case Refused():
                self.announce(reason_text(event.reason), palette.capsule(5), "again")
            case Hinted():
                place = f". It starts at {cell_text(event.target.cells[0])}"
                self.announce(hint_text(state), palette.capsule(2), "hint", place)
            case Cleared():
                self.announce(f"Cleared! +{event.points}{_added(event.added_ms)}", palette.accent, "clear")
                shell.effects.confetti(36)
                if shell.style.motion:
                    self._board.sweep_out(self._flash)
            case Dealt():
                self.deal()
            case TurnBegan():
                shell.speech.say(f"{player_name(state.start, event.player)}'s turn")
            case Ended():
                sound = {"won": "win", "lost": "lose", "finished": "clear"}[event.outcome]
                self.announce(
                    headline(state), palette.accent if event.outcome == "won" else palette.alarm, sound
                )
                shell.rumble(0.6, 500)
                if event.outcome == "won" and shell.style.motion:
                    shell.effects.confetti()
                    self._parade.start()

    def announce(self, words: str, fill: Colour, sound: str, also_said: str = "") -> None:
        self._news = Status(words, fill)
        self._showing.start()
        self._shell.sounds.play(sound)
        self._shell.speech.say(words + also_said)

    def _found(self, event: Found, state: State) -> None:
        shell, find, start = self._shell, event.find, state.start
        colour = shell.style.palette.capsule(find.player if start.mode == "versus" else state.words_found - 1)
        secret = ("Rare word! " if start.mode == "hunt" else "Secret word! ") * find.target.secret
        opening = (
            f"{player_name(start, find.player)}: "
            if start.mode == "versus"
            else secret or "Gold! " * event.gold
        )
        words = f"{opening}{written(state, find.target)} +{find.points}{_added(event.added_ms)}"
        sound = "bonus" if event.gold or secret else "find"
        self.announce(words, colour, sound, f". {counted(len(state.unfound), 'word')} left")
        shell.rumble(0.35, 90)
        shell.effects.burst([self._board.lattice.centre(cell) for cell in find.cells], colour)
        self._shake.stop()
        if shell.style.motion:
            self._flash = Ribbon(find.cells, colour)
            self._pop.start()


def _swollen(ribbon: Ribbon, progress: float) -> Ribbon:
    # In three sizes only, so that the sprites are few and stay cached.
    return ribbon._replace(swell=_POP_SWELL * round(3 * math.sin(math.pi * progress)) / 3)


def hint_text(state: State) -> str:
    target = state.hinted
    if target is None:
        return ""
    listed = state.start.mode != "hunt" and not target.clue
    name = written(state, target) if listed else f"A word of {len(target.letters)} letters"
    if state.hint_stage == FIRST_LETTER:
        return f"{name} starts at the marked {state.puzzle.shown(target.letters[0])}"
    if state.hint_stage == DIRECTION:
        way = DIRECTION_NAMES[step_between(*target.cells[:2])]
        return f"{name} goes {way} first" if state.puzzle.spec.path == "snake" else f"{name} runs {way}"
    return f"{written(state, target)} is outlined: select it"


def _added(ms: int) -> str:
    return f" · +{round(ms / 1000)} s" if round(ms / 1000) else ""
