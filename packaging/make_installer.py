"""Wrap the app that `pyinstaller build.spec` left in dist/ in its system's installer."""

import sys
from pathlib import Path

from linux.installer import make_deb_and_tarball
from macos.installer import make_dmg
from product import COMMAND, DIST, NAME
from windows.installer import make_setup

LARGEST_MB = 45


def make(dist: Path) -> list[Path]:
    # The app decides and not this machine, since makensis runs anywhere.
    if (dist / f"{NAME}.app").exists():
        return [make_dmg(dist / f"{NAME}.app")]
    if (dist / COMMAND / f"{COMMAND}.exe").exists():
        return [make_setup(dist / COMMAND)]
    if (dist / COMMAND / COMMAND).exists():
        return make_deb_and_tarball(dist / COMMAND)
    sys.exit(f"There is no app in {dist}. Run `pyinstaller build.spec` first.")


def weigh(installers: list[Path]) -> None:
    sizes = {path: path.stat().st_size / 1e6 for path in installers}
    for path, size in sizes.items():
        print(f"{path}: {size:.1f} MB")
    if max(sizes.values()) > LARGEST_MB:
        sys.exit(f"An installer must be at most {LARGEST_MB} MB.")


if __name__ == "__main__":
    weigh(make(DIST))
