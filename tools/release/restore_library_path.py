"""Runs first in the Linux executable, and puts back the LD_LIBRARY_PATH that the user had.

PyInstaller points it at the bundle. This process has read it already, but a PDF viewer or speech service
that the game starts would load the bundle's libraries in place of its own.
"""

import os

os.environ.pop("LD_LIBRARY_PATH", None)
if "LD_LIBRARY_PATH_ORIG" in os.environ:
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
# A copy of the game that is started to read a spreadsheet must then set the path up again for itself.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
