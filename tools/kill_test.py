"""Kills the game at random moments, and checks that nothing is lost: `python -m tools.kill_test [KILLS]`."""

import sys
import tempfile
from pathlib import Path

from tests.support.kills import kill_repeatedly

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        moves, records = kill_repeatedly(Path(folder), kills)
    print(f"{kills} kills lost none of {moves:,} accepted moves and {records:,} records.")
