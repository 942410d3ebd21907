"""A small puzzle written out in full, for tests that must not depend on the generator."""

from game.engine.puzzle import Entry, Puzzle, Spec, Target, Unplaced

CAT = Target("cat", "CAT", ((0, 0), (0, 1), (0, 2)), clue="it purrs")
NINO = Target("niño", "NIÑO", ((2, 3), (2, 2), (2, 1), (2, 0)), secret=True)
PETS = Puzzle(
    grid=("CATH", "IXZ ", "OÑIN"),
    targets=(CAT, NINO),
    unplaced=(Unplaced("r2d2", "it has a digit (2)"),),
    message_cells=((0, 3), (1, 0)),
    spec=Spec(
        entries=(Entry("cat", "it purrs"), Entry("niño", secret=True), Entry("r2d2")),
        seed=7,
        level="easy",
        message="Hi!",
        language="en",
        title="Pets",
    ),
    generator=1,
)
