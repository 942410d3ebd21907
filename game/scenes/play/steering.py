"""Turns each action on the board into a change of its player's selection, or into a move."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.content.bonus_words import is_real_word
from game.engine.directions import Cell
from game.engine.intent import Gesture, interpret
from game.engine.moves import Move
from game.input.actions import KEYBOARD, Action, Aim, Command, Device, Pointer, Step
from game.input.selection import Selection

if TYPE_CHECKING:
    from game.scenes.play.scene import PlayScene

# After a word is found by its last letter, one more press on that letter is ignored for this long.
_HABIT_MS = 1_500


class Steering:
    def __init__(self, scene: PlayScene, play: Callable[[Move], None]) -> None:
        self._scene, self._play = scene, play
        # In a race, one player's trip to the list or the buttons leaves the others on the board.
        self._off_board: int | None = None
        # For each device that has just ended a word by its last letter: that cell, and when.
        self._just_ended: dict[Device, tuple[Cell, int]] = {}

    def handle(self, action: Action) -> bool:
        """Returns whether the action was one for the board."""
        scene, board, seats = self._scene, self._scene.board, self._scene.seats
        on_board = isinstance(action, Pointer) and board.frame.collidepoint(action.position)
        pressed = on_board and isinstance(action, Pointer) and action.phase == "press"
        if (pressed or action == Command(action.device, "confirm")) and scene.seat(action.device):
            return True
        player = seats.player_of(action.device) if seats.devices else scene.state.turn
        if player is None:
            # Someone who is not playing may pause the match, and do nothing else.
            return not isinstance(action, Pointer) and action != Command(KEYBOARD, "back")
        selection = board.selections[player]
        if not (isinstance(action, Pointer) and action.phase == "hover"):
            selection.resume(scene.session.rules.board_of(scene.state, player), scene.session.now)
        before, gesture = selection.cells, None
        steering = scene.page.focus is board or (bool(seats.devices) and player != self._off_board)
        match action:
            case Pointer() if on_board or selection.pressed:
                gesture = self._point(action, selection)
            case Step() if steering:
                gesture = selection.step(action)
            case Aim() if steering:
                gesture = selection.aim(action)
            case Command(name="confirm") if steering:
                gesture = selection.mark()
            case Command(name="home") if steering:
                selection.go_to((0, 0))
            case Command(name="next" | "previous"):
                self._off_board = player
                return False
            case Command(name="back") if selection.cancel():
                scene.shell.sounds.play("back")
            case Command(name="back") if action.device != KEYBOARD and not steering:
                scene.page.move_focus(board)
            case Command(name="back") if action.device.points:
                pass
            case _:
                return False
        self._ignore_habit(action, selection)
        if gesture:
            self._settle(gesture, selection, action.device, player)
        if selection.cells and selection.cells != before:
            board.active = player
            scene.shell.sounds.play_step(len(selection.cells))
        return True

    def _ignore_habit(self, action: Action, selection: Selection) -> None:
        """Many players confirm a word that is already found. That must not begin another selection."""
        if isinstance(action, Pointer) and action.phase != "release":
            return
        cell, at = self._just_ended.pop(action.device, (None, 0))
        if selection.chosen == [cell] and self._scene.session.now - at < _HABIT_MS:
            selection.cancel()

    def _settle(self, gesture: Gesture, selection: Selection, device: Device, player: int) -> None:
        session = self._scene.session
        is_word = partial(is_real_word, selection.puzzle.spec)
        intent = interpret(session.state, gesture, player, session.now, is_word)
        selection.settle(intent)
        if isinstance(intent, Move):
            if gesture.kind == "run":
                self._just_ended[device] = selection.cursor, session.now
            self._play(intent)

    def _point(self, pointer: Pointer, selection: Selection) -> Gesture | None:
        scene = self._scene
        spot = scene.board.spot(pointer.position)
        scene.page.let_go()
        match pointer.phase:
            case "press":
                scene.page.focus = scene.board
                selection.press(spot)
            case "drag":
                selection.drag(spot)
            case "release":
                return selection.release(spot)
            case "cancel":
                selection.undo_press()
            # A mouse that is merely nudged does not take the cursor from the keys.
            case "hover" if scene.seats.devices or scene.shell.device.points:
                selection.hover(spot)
        return None
