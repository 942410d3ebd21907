"""Ready cases for the lab, each small enough to follow and built to show one thing."""

from msgspec import Struct

from game.engine.directions import Level, PathRule


class Lesson(Struct, frozen=True, kw_only=True):
    title: str
    explanation: str
    grid: tuple[str, ...]
    word: str
    level: Level = "hard"
    path: PathRule = "line"
    chequered: bool = False


LESSONS = (
    Lesson(
        title="A near miss",
        explanation="The top row spells PLANE, then fails on the very last letter. "
        "The search gains nothing from coming close: it moves on, and finds PLANET further down.",
        grid=("PLANES", "ORIVUM", "DPLAKE", "SWOHIB", "TENALP", "CUGYRO"),
        word="PLANET",
        level="easy",
    ),
    Lesson(
        title="Only on Hard",
        explanation="STAR runs up a diagonal, and only Hard tries diagonals. "
        "On an easier level the same search looks at every cell and rightly says that it is not there.",
        grid=("MOSTE", "UKIRL", "DEANO", "BTWIC", "SHUPY"),
        word="STAR",
    ),
    Lesson(
        title="Over the edge",
        explanation="OCEAN starts well three times, but each time the board ends before the word does. "
        "Lines never wrap round, so the search has to try every cell before it can say no.",
        grid=("TOCEA", "NRILS", "ECOHO", "WUDYC", "BMIKE"),
        word="OCEAN",
        level="intermediate",
    ),
    Lesson(
        title="A step back",
        explanation="The search tries down first, and follows S, N, A into a dead end. "
        "It gives those cells back one at a time, until it reaches a fork with a way still untried.",
        grid=("SNAT", "NOKE", "ARIL", "MUDP"),
        word="SNAKE",
        path="snake",
    ),
    Lesson(
        title="Backtracking explodes",
        explanation="The word needs two Bs and the board has one, but plain backtracking learns that only at "
        "the end of every path through the As. The pruned search counts the letters first.",
        grid=("AAAAA", "AAAAA", "AAAAA", "AAAAA", "AAAAB"),
        word="A" * 16 + "BB",
        path="snake",
    ),
    Lesson(
        title="The wrong colour",
        explanation="On a chessboard every step changes colour, so 17 steps cannot join two corners of the "
        "same colour. Plain backtracking tries every route; the pruned search soon sees that none can work.",
        grid=("BAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "AAAAAC"),
        word="B" + "A" * 16 + "C",
        path="snake",
        chequered=True,
    ),
)
