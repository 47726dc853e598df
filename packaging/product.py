"""What every installer says about the game, and where the build keeps things."""

import os
from pathlib import Path

from lupaus_gui import __version__ as VERSION

NAME = "Lupaus"
COMMAND = "lupaus"
SUMMARY = "The Finnish card game of promises and tricks"
DOCUMENT = "Lupaus series"
EXTENSION = "lupaus"
MIME_TYPE = "application/x-lupaus"

# The formats demand these three. The project has no domain or address, so they use names reserved for having none.
IDENTIFIER = "local.lupaus.game"
MAINTAINER = "Lupaus <lupaus@lupaus.invalid>"
HOMEPAGE = os.environ.get("LUPAUS_HOMEPAGE") or "https://lupaus.invalid/"

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
RESOURCES = ROOT / "resources"
ICONS = RESOURCES / "icons"
NOTICES = RESOURCES / "notices.txt"


def installer_name(ending: str) -> str:
    return f"{COMMAND}-{VERSION}-{ending}"
