"""Each twist's name, the sentence that explains it, and its picture."""

from typing import NamedTuple

from game.text.translation import N_


class TwistText(NamedTuple):
    name: str
    sentence: str
    picture: str


TWIST_TEXTS = {
    "words": TwistText(N_("Words"), N_("Find every word on the list"), "magnifier"),
    "shape": TwistText(N_("Shape"), N_("This board has a shape of its own"), "heart"),
    "pictures": TwistText(N_("Pictures only"), N_("Find the word for each picture"), "camera"),
    "riddles": TwistText(N_("Riddles"), N_("Each riddle's answer is on the board"), "question"),
    "first-letters": TwistText(N_("First letters"), N_("You get only each word's first letter"), "pencil"),
    "lengths": TwistText(N_("Hidden list"), N_("No list! Look for words that suit the theme"), "disguise"),
    "translations": TwistText(N_("Translations"), N_("Find each word in the other language"), "earth"),
    "snakes": TwistText(N_("Snakes"), N_("Words bend through side-by-side letters"), "snake"),
    "tiles": TwistText(N_("Every tile"), N_("Words bend, and every letter belongs to one"), "jigsaw"),
    "message": TwistText(N_("Message"), N_("The leftover letters hide a message"), "scroll"),
    "fog": TwistText(N_("Fog"), N_("Each word you find clears more fog"), "cloud"),
    "race": TwistText(N_("Race"), N_("Find more words than your rival"), "racing-car"),
    "countdown": TwistText(N_("Countdown"), N_("Find them all before time runs out"), "hourglass"),
    "cascade": TwistText(N_("Cascade"), N_("Found words burst, and the tiles above them fall"), "volcano"),
    "boss": TwistText(N_("Boss"), N_("Three rounds. Every word is a hit!"), "crown"),
}
