"""How to play: a demonstration with the device in hand, its offer during play, and its own screen."""
