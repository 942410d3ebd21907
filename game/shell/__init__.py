"""The scene framework: the stack of scenes, their shared services, and dialogs."""
