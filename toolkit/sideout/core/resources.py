"""Where the built-in cards and themes are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

CARDS = _DATA / "cards"
TEMPLATES = _DATA / "templates"
