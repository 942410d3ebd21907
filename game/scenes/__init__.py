"""The screens of the game. They show and ask; the engine decides."""
