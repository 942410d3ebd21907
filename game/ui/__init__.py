"""How things look, sound and take focus."""
