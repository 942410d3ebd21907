"""What there is to play: packs, worlds, pictures and the dictionary."""
