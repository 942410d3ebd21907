"""Building the executable: what build.spec needs, and the archive that is made from its result."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
