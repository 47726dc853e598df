"""The drag-to-Applications disk image."""

import os
import platform
import subprocess
import sys
from pathlib import Path

from macos.bundle import ICON, identity
from product import NAME, NOTICES, installer_name

_NOTARY = {"--apple-id": "APPLE_ID", "--team-id": "APPLE_TEAM_ID", "--password": "APPLE_APP_PASSWORD"}


def make_dmg(app: Path) -> Path:
    from dmgbuild import build_dmg  # installed on macOS only

    if identity() and (unset := [name for name in _NOTARY.values() if not os.environ.get(name)]):
        sys.exit(f"A signed app must be notarised too. Set {', '.join(unset)}.")
    dmg = app.with_name(installer_name(f"macos-{platform.machine()}.dmg"))
    _run("codesign", "--verify", "--deep", "--strict", app)  # PyInstaller only warns when signing fails
    settings = {
        "format": "ULMO",  # LZMA, the smallest
        "files": [str(app), str(NOTICES)],
        "symlinks": {"Applications": "/Applications"},
        "icon": str(ICON),
        "background": "builtin-arrow",
        "window_rect": ((200, 120), (640, 280)),
        "icon_size": 96,
        "icon_locations": {app.name: (140, 120), "Applications": (500, 120), NOTICES.name: (320, 360)},
    }
    build_dmg(str(dmg), NAME, settings=settings)
    if identity():
        credentials = [word for flag, name in _NOTARY.items() for word in (flag, os.environ[name])]
        _run("codesign", "--sign", identity(), "--timestamp", dmg)
        _run("xcrun", "notarytool", "submit", dmg, "--wait", *credentials)
        _run("xcrun", "stapler", "staple", dmg)  # fails unless Apple accepted it
    return dmg


def _run(*command: str | Path) -> None:
    # Not check=True, whose error would print the password.
    if subprocess.run(command).returncode:
        sys.exit(f"{command[0]} {command[1]} failed.")
