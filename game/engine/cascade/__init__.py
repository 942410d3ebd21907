"""Cascade's well: falling tiles, the waves that land on them, and the proof that there is no dead end."""
