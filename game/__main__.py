"""`python -m game`."""

import sys

from game.cli import main

# In the executable, a child process that reads a spreadsheet starts here too.
if getattr(sys, "frozen", False):
    import multiprocessing

    multiprocessing.freeze_support()

sys.exit(main())
