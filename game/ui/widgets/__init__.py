"""The widget kit, from which every scene is built."""
