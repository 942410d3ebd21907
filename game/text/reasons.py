"""The sentence for each code with which the engine refuses a move or charges for a miss."""

from game.engine.directions import DIRECTIONS, FORWARDS, LEVEL_DIRECTIONS, Direction
from game.engine.events import Reason
from game.text.translation import N_, _, ngettext

SENTENCES = {
    "off_board": N_("That is off the board"),
    "one_letter": N_("A word needs more than one letter"),
    "cell_reused": N_("A snake uses each letter once"),
    "not_side_by_side": N_("Snakes go side by side, never diagonally"),
    "not_straight": N_("That is not a straight line"),
    "crosses_gap": N_("That line crosses a gap"),
    "in_fog": N_("Start outside the fog"),
    "already_found": N_("{word} is already found"),
    "game_over": N_("The game is over"),
    "no_such_player": N_("There is no such player"),
    "no_such_move": N_("This mode has no such move"),
    "clock_backwards": N_("The clock cannot run backwards"),
    "time_up": N_("Time is up"),
    "time_not_up": N_("Time is not up"),
    "no_help": N_("This mode is played without help"),
    "word_shown": N_("The word is shown: now select it"),
    "board_unfinished": N_("This board is not finished"),
    "between_boards": N_("The next board is on its way"),
    "too_short": N_("Words need {least} letters or more"),
    "rude": N_("Not that one, please"),
    "not_your_turn": N_("It is player {player}'s turn"),
    "sitting_out": N_("Player {player} is out of this sudden death"),
    "frozen": N_("Player {player} is frozen"),
    "power_not_held": N_("Find words quickly to earn that power-up"),
    "power_not_now": N_("That power-up would do nothing now"),
    # What a miss cost.
    "combo_lost": N_("No match: combo lost"),
    "life_lost": N_("No match: one life lost"),
    "turn_lost": N_("No match: turn lost"),
    "player_frozen": N_("No match: player {player} is frozen"),
}
_USUAL_DIRECTIONS = {
    frozenset(LEVEL_DIRECTIONS["easy"]): N_("Words run right or left"),
    frozenset(LEVEL_DIRECTIONS["intermediate"]): N_("Words run right, left, down or up"),
    frozenset(DIRECTIONS): N_("Words run in any direction, diagonals too"),
    frozenset({(0, 1), (1, 0)}): N_("Words run right or down"),
    frozenset(FORWARDS): N_("Words run forwards: across, down or diagonally"),
}
_DIRECTION_NAMES = {
    (0, 1): N_("right"),
    (0, -1): N_("left"),
    (1, 0): N_("down"),
    (-1, 0): N_("up"),
    (1, 1): N_("down-right"),
    (1, -1): N_("down-left"),
    (-1, 1): N_("up-right"),
    (-1, -1): N_("up-left"),
}


def reason_text(reason: Reason | None) -> str:
    """A `Refused.reason` or a `Missed.cost` as a whole sentence. None is a miss that cost nothing."""
    match reason:
        case None:
            return _("No match")
        case Reason("wrong_direction", {"directions": directions}):
            return directions_text(directions)
        case Reason("seconds_lost", {"count": count}):
            text = ngettext("No match: {count} second lost", "No match: {count} seconds lost", count)
            return text.format(count=count)
        case _:
            return _(SENTENCES[reason.code]).format_map(reason.values)


def direction_name(direction: Direction) -> str:
    return _(_DIRECTION_NAMES[direction])


def directions_text(directions: tuple[Direction, ...]) -> str:
    if usual := _USUAL_DIRECTIONS.get(frozenset(directions)):
        return _(usual)
    return _("Words run this way: {directions}").format(directions=", ".join(map(direction_name, directions)))
