"""Where the bundled assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# A wheel and a frozen build carry the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
