"""PyInstaller's recipe for Windows, macOS and Linux. See docs/building.md."""

# PyInstaller defines SPECPATH and its classes before it runs this file.
# ruff: noqa: E402, F821

import subprocess
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, f"{SPECPATH}/packaging"]

import contents
from product import COMMAND, ICONS, RESOURCES, ROOT

options = {}
if sys.platform == "win32":
    from windows.version_details import VERSION_DETAILS

    options = {"icon": str(ICONS / "lupaus.ico"), "version": VERSION_DETAILS}
elif sys.platform == "darwin":
    from macos.bundle import BUNDLE_OPTIONS, signing_options

    options = signing_options()

analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT)],
    datas=[(str(RESOURCES), "resources")],
    hiddenimports=contents.HIDDEN_IMPORTS,
    excludes=contents.EXCLUDED_MODULES,
)
if unnamed := contents.without_notice(name for name, _, _ in analysis.pure):
    sys.exit(f"Add the licence of {', '.join(sorted(unnamed))} to resources/notices.txt, or exclude it.")
if sys.platform == "linux":
    # The desktop's own copies match its drivers, fonts and themes.
    analysis.exclude_system_libraries()

program = EXE(
    PYZ(analysis.pure), analysis.scripts, name=COMMAND, exclude_binaries=True, console=False, upx=False, **options
)
folder = COLLECT(program, contents.needed(analysis.binaries + analysis.datas), name=COMMAND, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, **BUNDLE_OPTIONS)
elif sys.platform == "linux":
    # Some builds of Python keep their debug symbols, which would put the installers over their limit.
    app = Path(folder.name)
    subprocess.run(["strip", "--strip-debug", *app.rglob("libpython*"), *app.rglob("lib-dynload/*.so")], check=True)
