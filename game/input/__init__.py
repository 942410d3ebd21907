"""Mouse, touch, keyboard and gamepad, turned into one set of actions."""
