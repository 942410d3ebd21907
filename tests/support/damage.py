"""Seeded damage, for fuzzing whatever reads a user's file."""

import random


def damaged_copies(data, count, seed=1):
    rng = random.Random(seed)
    for _ in range(count):
        copy = bytearray(data)
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(copy) + 1), rng.randrange(len(data))
            pieces = [b"", bytes([rng.randrange(256)]), data[other : other + rng.randint(1, 12)], b"-1", b'"']
            copy[at : at + rng.choice([0, 1, 1, 5])] = rng.choice(pieces)
        yield bytes(copy)
