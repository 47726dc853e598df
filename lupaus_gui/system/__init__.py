"""All that the game does differently on Windows and macOS. Nothing else asks which system it is on."""

import sys

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
