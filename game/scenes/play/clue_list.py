"""What the list gives for each word, under the board's twist. It gives away no secret word and no answer."""

from game.content.clues import picture_of, riddle_of, translation_of
from game.engine.puzzle import Target
from game.engine.state import State
from game.scenes.common.found_words import find_colours, in_list_order, player_badge, written
from game.scenes.play.chips import Chip
from game.text.translation import _, ngettext
from game.ui.palette import Colour, Palette


def chips_for(state: State, palette: Palette, gold: Target | None = None) -> list[Chip]:
    colours, chips = find_colours(state, palette), []
    for target in in_list_order(state):
        clue = open_chip(state, target)
        if target.letters in colours:
            chips.append(found_chip(state, target, colours[target.letters])._replace(is_clue=clue.is_clue))
        elif target == gold:
            chips.append(
                clue._replace(fill=palette.accent, icon="star", spoken=f"{clue.spoken}, {_('gold')}")
            )
        elif not target.secret:
            chips.append(clue._replace(icon="bulb") if target == state.hinted and not clue.is_clue else clue)
    return chips


def found_chip(state: State, target: Target, colour: Colour) -> Chip:
    icon = "star" if target.secret else "tick"
    if state.start.players > 1:
        icon = player_badge(state.finds[target.letters].player)
    spoken = _("{word} is found").format(word=target.word)
    return Chip(written(state, target), spoken, _picture_id(state, target), fill=colour, icon=icon)


def open_chip(state: State, target: Target) -> Chip:
    """A word that lacks the kind of clue that the twist asks for gets the nearest kind that it has."""
    spec, clues, length = state.puzzle.spec, state.twists.clues, len(target.letters)
    word, picture = written(state, target), _picture_id(state, target)
    if clues == "words" and not target.clue:
        return Chip(word, target.word, picture)
    letters = ngettext("{count} letter", "{count} letters", length).format(count=length)
    if clues == "lengths":
        return Chip("", letters, blanks=length, answer=word)
    riddle = "" if clues == "first-letters" else target.riddle or riddle_of(target.word, spec)
    # A player who is learning the words' language may not follow a riddle in it.
    translation = translation_of(target.word, spec) if clues in ("translations", "riddles") else ""
    first = state.puzzle.shown(target.letters)[0]
    begins = _("{letters}, beginning with {letter}").format(letters=letters, letter=first)
    told = f"{riddle.replace('____', _('blank'))}, {letters}" if riddle else begins
    if translation:
        shown = f"{translation} ({length})"
        return Chip(shown, f"{translation}, {letters}", picture, answer=max(word, shown, key=len))
    if picture and clues != "first-letters" and (clues == "pictures" or not riddle):
        return Chip("", told, picture, length, answer=word)
    if riddle:
        return Chip(f"{riddle} ({length})", told, answer=word, is_clue=True)
    return Chip(first, begins, blanks=length - 1, answer=word)


def _picture_id(state: State, target: Target) -> str:
    picture = picture_of(target.word, state.puzzle.spec)
    return picture.id if picture else ""
