"""The game as an unattended kiosk."""
