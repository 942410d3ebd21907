"""The Studio: the player's own words, to play, print and share.

The `library` of lists opens the `editor`, which changes a `draft` beside its `preview`. Words and puzzles
come in through `intake`, and a finished board leaves by the `outlets`.
"""
