"""What speech says of a well."""

from game.engine.cascade.stack import HEIGHT, Stack
from game.engine.modes.cascade.side import PowerUp, Side
from game.text.translation import N_, _, ngettext

POWER_NAMES: dict[PowerUp, str] = {"freeze": N_("Freeze"), "torch": N_("Torch"), "blast": N_("Blast")}
POWER_NOTES: dict[PowerUp, str] = {
    "freeze": N_("Freeze holds the next wave"),
    "torch": N_("Torch shows first letters"),
    "blast": N_("Blast takes one word"),
}


def listed(stack: Stack, among: frozenset[str] | None = None) -> str:
    return ", ".join(word.word for word in stack.words if among is None or word.letters in among)


def words_text(side: Side) -> str:
    readable = listed(side.stack, side.readable)
    waiting = listed(side.stack, frozenset(word.letters for word in side.stack.words) - side.readable)
    free = HEIGHT - side.stack.height
    sentences = [
        _("Find {words}.").format(words=readable) if readable else _("The well is empty."),
        _("Waiting: {words}.").format(words=waiting) if waiting else "",
        ngettext("{count} row is free.", "{count} rows are free.", free).format(count=free),
    ]
    return " ".join(filter(None, sentences))


def torch_text(side: Side) -> str:
    sentence = _("{word} starts at row {row}, column {column}.")
    return " ".join(
        sentence.format(word=target.word, row=target.cells[0][0] + 1, column=target.cells[0][1] + 1)
        for target in side.board.targets
    )
