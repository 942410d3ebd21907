from game.engine.bitboard import Layout, LetterBits, indices, lowest, shifted

LAYOUT = Layout(2, 3)
BITS = LetterBits("ABA\nAAB")


def cells(bits):
    return LAYOUT.cells(indices(bits & (BITS["A"] | BITS["B"])))


def test_a_letter_is_the_set_of_its_cells():
    assert cells(BITS["B"]) == ((0, 1), (1, 2))
    assert lowest(BITS["B"]) == LAYOUT.index((0, 1))
    assert BITS["Z"] == 0


def test_steps_do_not_wrap_round():
    assert cells(shifted(BITS["A"], LAYOUT.offset((0, 1)))) == ((0, 1), (1, 1), (1, 2))
    assert cells(shifted(BITS["A"], LAYOUT.offset((-1, -1)))) == ((0, 0),)
    assert cells(LAYOUT.beside(1 << LAYOUT.index((0, 2)))) == ((0, 1), (1, 2))
    assert cells(LAYOUT.beside_two(BITS["B"])) == ((0, 2), (1, 1))


def test_chequers():
    assert cells(LAYOUT.chequers()) == ((0, 0), (0, 2), (1, 1))
