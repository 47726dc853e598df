"""Collect the source's strings into resources/translations/*.ts, and compile those into the .qm files."""

import subprocess
import sys
from pathlib import Path

from lupaus_gui.text.languages import LANGUAGES, SOURCE_LANGUAGE

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "resources" / "translations"


def qt_tool(name: str, *arguments: object) -> None:
    launch = f"from PySide6.scripts.pyside_tool import {name}; {name}()"
    subprocess.run([sys.executable, "-c", launch, "-silent", *map(str, arguments)], check=True)


def update(folder: Path) -> None:
    sources = sorted((ROOT / "lupaus_gui").rglob("*.py"))
    for language in LANGUAGES:
        options = ["-pluralonly"] if language == SOURCE_LANGUAGE else []
        file = folder / f"lupaus_{language}.ts"
        common = ["-no-obsolete", "-locations", "none", "-source-language", SOURCE_LANGUAGE]
        qt_tool("lupdate", *common, "-target-language", language, *options, *sources, "-ts", file)
        qt_tool("lrelease", file)


if __name__ == "__main__":
    update(FOLDER)
