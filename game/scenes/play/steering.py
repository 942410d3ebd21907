"""Turns each action on the board into a change of its player's selection, or into a move."""

from collections.abc import Callable
from copy import replace
from functools import partial

from game.content.bonus_words import is_real_word
from game.content.data_files import WORDS
from game.engine.directions import Cell, step_between
from game.engine.intent import Gesture, interpret
from game.engine.moves import Move
from game.engine.puzzle import Spec
from game.engine.words import fold
from game.input.actions import KEYBOARD, Action, Aim, Command, Device, Pointer, Seek, Step
from game.input.seeking import Seeker
from game.input.selection import Selection
from game.scenes.play.live_game import FOGGED, LiveGame
from game.scenes.play.surface import Surface
from game.text.translation import _
from game.text.wording import player_name
from game.ui.asset_files import AssetFiles
from game.ui.page import Page

# After a word is found by its last letter, one more press on that letter is ignored for this long.
_HABIT_MS = 1_500


class Steering:
    def __init__(self, game: LiveGame, boards: list[Surface], page: Callable[[], Page]) -> None:
        """`boards` has one board that all share, or one for each player."""
        self._game, self._boards, self._page = game, boards, page
        # In a race, one player's trip to the list or the buttons leaves the others on the board.
        self._off_board: int | None = None
        # For each device that has just ended a word by its last letter: that cell, and when.
        self._just_ended: dict[Device, tuple[Cell, int]] = {}
        self._word_files = AssetFiles()
        self._seeker = Seeker()

    def player_of(self, device: Device) -> int | None:
        game = self._game
        return game.seats.player_of(device) if game.seats.devices else game.state.turn

    def seat(self, device: Device) -> bool:
        """Gives a device the seat that a player left empty. Returns whether it took one."""
        game = self._game
        player = game.seats.join(device)
        if player is not None:
            words = _("{name} is back").format(name=player_name(game.state.start, player))
            game.announce(words, game.shell.style.palette.capsule(player), "join")
        return player is not None

    def handle(self, action: Action) -> bool:
        """Returns whether the action was one for the board."""
        game, page = self._game, self._page()
        if self._boards[0].move_view(action):
            return True
        is_press = isinstance(action, Pointer) and action.phase == "press" and self._is_on_a_board(action)
        if (is_press or action == Command(action.device, "confirm")) and self.seat(action.device):
            return True
        player = self.player_of(action.device)
        if player is None:
            # Someone who is not playing may pause the match, and do nothing else.
            return not isinstance(action, Pointer) and action != Command(KEYBOARD, "back")
        board, selection = self._board_of(player), game.selections[player]
        is_hover = isinstance(action, Pointer) and action.phase == "hover"
        if not is_hover:
            selection.resume(game.session.rules.board_of(game.state, player), game.now)
        before, gesture = selection.cells, None
        steering = page.focus in self._boards or (bool(game.seats.devices) and player != self._off_board)
        match action:
            case Pointer() if board.frame.collidepoint(action.position) or selection.pressed:
                gesture = self._point(action, board, selection)
            case Step() if steering:
                gesture = selection.step(action)
            case Aim() if steering:
                gesture = selection.aim(action)
            case Command(name="confirm") if steering:
                gesture = selection.mark()
            case Command(name="home") if steering:
                selection.go_to((0, 0))
            case Seek() | Command(name="next_match" | "previous_match" | "next_letter" | "previous_letter"):
                self._seek(action, selection)
            case Command(name="next" | "previous"):
                self._off_board = player
                return False
            case Command(name="back") if selection.cancel():
                game.shell.sounds.play("back")
            case Command(name="back") if action.device != KEYBOARD and not steering:
                page.move_focus(self._boards[0])
            case Command(name="back") if action.device.points:
                pass
            case _:
                return False
        self._ignore_habit(action, selection)
        self._finish(gesture, action.device, player, before)
        if not is_hover:
            board.follow_cursor()
        return True

    def take(self, cell: Cell, device: Device) -> None:
        """Adds a cell to the selection, as one-switch scanning does."""
        game, player = self._game, self.player_of(device) or 0
        selection = game.selections[player]
        selection.resume(game.session.rules.board_of(game.state, player), game.now)
        before = selection.cells
        if selection.chosen and selection.puzzle.spec.path == "snake":
            way = step_between(selection.cursor, cell)
            gesture = selection.step(Step(device, way, way))
        else:
            selection.cursor = cell
            gesture = selection.mark()
        self._finish(gesture, device, player, before)

    def _board_of(self, player: int) -> Surface:
        return self._boards[min(player, len(self._boards) - 1)]

    def _is_on_a_board(self, pointer: Pointer) -> bool:
        return any(board.frame.collidepoint(pointer.position) for board in self._boards)

    def _ignore_habit(self, action: Action, selection: Selection) -> None:
        """Many players confirm a word that is already found. That must not begin another selection."""
        if isinstance(action, Pointer) and action.phase != "release":
            return
        cell, at = self._just_ended.pop(action.device, (None, 0))
        if selection.chosen == [cell] and self._game.now - at < _HABIT_MS:
            selection.cancel()

    def _is_real_word(self, spec: Spec, letters: str) -> bool:
        """Without its word files, the game goes on with no bonus words."""
        return bool(self._word_files.open(WORDS, lambda _: is_real_word(spec, letters)))

    def _finish(self, gesture: Gesture | None, device: Device, player: int, before: tuple[Cell, ...]) -> None:
        game = self._game
        selection = game.selections[player]
        if self._board_of(player).is_shifting:
            selection.excuse()
            gesture = gesture and replace(gesture, lapsed=True)
        if gesture:
            is_word = partial(self._is_real_word, selection.puzzle.spec)
            intent = interpret(game.state, gesture, player, game.now, is_word)
            selection.settle(intent)
            if isinstance(intent, Move):
                if gesture.kind == "run":
                    self._just_ended[device] = selection.cursor, game.now
                game.play(intent)
        if selection.cells and selection.cells != before:
            game.active = player
            game.shell.sounds.play_step(len(selection.cells))

    def _point(self, pointer: Pointer, board: Surface, selection: Selection) -> Gesture | None:
        game, spot = self._game, board.spot(pointer.position)
        self._page().let_go()
        match pointer.phase:
            case "press":
                self._page().focus = self._boards[0]
                selection.press(spot)
            case "drag":
                selection.drag(spot)
            case "release":
                return selection.release(spot)
            case "cancel":
                selection.undo_press()
            # A mouse that is merely nudged does not take the cursor from the keys.
            case "hover" if game.seats.devices or game.shell.device.points:
                selection.hover(spot)
        return None

    def _seek(self, action: Seek | Command, selection: Selection) -> None:
        """Jumps between the cells that hold a letter, for playing by speech."""
        game, seeker, puzzle = self._game, self._seeker, selection.puzzle
        if not game.shell.settings.speech:
            return
        rows = (tuple((row, col) for col in range(puzzle.cols)) for row in range(puzzle.rows))
        in_view = replace(puzzle, grid=tuple(game.letters_in_view(row, game.active) for row in rows))
        sign = -1 if isinstance(action, Command) and action.name.startswith("previous") else 1
        if isinstance(action, Seek):
            seeker.choose(fold(action.letter), selection.cursor)
        elif action.name.endswith("letter"):
            seeker.choose_next(in_view, selection.cursor, sign)
            game.shell.speech.say(_("fog") if seeker.letter == FOGGED else seeker.letter)
            return
        if cell := seeker.jump(in_view, sign):
            selection.go_to(cell)
            self._page().focus = self._boards[0]
        else:
            game.shell.speech.say(_("That letter is not on the board"))
