"""Hands each action on the board to the selection of the player who made it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.directions import Cells
from game.input.actions import KEYBOARD, Action, Command, Pointer, Step
from game.input.selection import Selection

if TYPE_CHECKING:
    from game.scenes.play.scene import PlayScene


class Steering:
    def __init__(self, scene: PlayScene, submit: Callable[[Cells, int], None]) -> None:
        self._scene, self._submit = scene, submit
        # In a race, one player's trip to the list or the buttons leaves the others on the board.
        self._off_board: int | None = None

    def handle(self, action: Action) -> bool:
        """Whether the action was one for the board."""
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
        before, finished = selection.cells, None
        steering = scene.page.focus is board or (bool(seats.devices) and player != self._off_board)
        match action:
            case Pointer() if on_board or selection.pressed:
                finished = self._point(action, selection)
            case Step() if steering:
                selection.step(action)
            case Command(name="confirm") if steering:
                finished = selection.mark()
            case Command(name="next" | "previous"):
                self._off_board = player
                return False
            case Command(name="back") if selection.cancel():
                scene.shell.sounds.play("back")
            case Command(name="back") if action.device != KEYBOARD:
                scene.page.move_focus(board)
            case _:
                return False
        if finished:
            self._submit(finished, player)
        elif selection.cells and selection.cells != before:
            board.active = player
            scene.shell.sounds.play_step(len(selection.cells))
        return True

    def _point(self, pointer: Pointer, selection: Selection) -> Cells | None:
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
