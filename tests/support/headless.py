"""Importing this keeps a game off the real screen, speakers and speech service, and in English."""

import os

os.environ["LANGUAGE"] = "en"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{os.devnull}"
os.environ["SPEECHD_CMD"] = os.devnull
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
