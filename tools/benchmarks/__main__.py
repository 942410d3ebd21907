"""Times everything, and prints a table: `python -m tools.benchmarks [PART ...]`.

The exit status is 1 if a target was missed. docs/performance.md says what each part needs.
"""

import compileall
import importlib
import os
import subprocess
import sys
from pathlib import Path

PARTS = ("generation", "search", "cascade", "commands", "processes", "frames", "controls")


def main(parts: list[str]) -> int:
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"There is no part called {unknown.pop()}: choose from {', '.join(PARTS)}")
    if len(parts) != 1:
        # A process each, so that no part inherits another's memory or display.
        return max([subprocess.call([sys.executable, "-m", __package__, part]) for part in parts or PARTS])
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # As an installer leaves it.
    compileall.compile_dir(Path(__file__).parents[2] / "game", quiet=1)
    print(f"\n## {parts[0].title()}\n\n| Work | Measured | Target |\n|---|---|---|")
    missed = False
    for row in importlib.import_module(f"{__package__}.{parts[0]}").run():
        print(
            f"| {row.work} | {row.measured} | {row.target}{'' if row.met else ': **missed**'} |", flush=True
        )
        missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
