"""The one way to find a file in resources/."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package. A checkout and a frozen app keep it beside the package.
_ROOT = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"


def resource(*parts: str) -> Path:
    return _ROOT.joinpath(*parts)
