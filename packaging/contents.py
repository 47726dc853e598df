"""What the app leaves out. PyInstaller takes all that Python, Qt and NumPy might use, which is far more than ours."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.metadata import packages_distributions

from lupaus_gui.text.languages import LANGUAGES
from product import COMMAND, NOTICES

# Compiled code imports these, where PyInstaller cannot see it.
HIDDEN_IMPORTS = ["_cffi_backend", "secrets"]

EXCLUDED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"),
    *("numpy.f2py", "numpy.fft", "numpy.matlib", "numpy.polynomial", "numpy.testing"),
    *("attr", "attrs", "cffi", "pycparser", "setuptools", "typing_extensions", "yaml"),
    # Each of these brings a library of its own. hashlib works without OpenSSL.
    *("_hashlib", "_ssl", "ssl", "_bz2", "bz2", "_lzma", "lzma", "_zstd", "compression.zstd"),
    *("_uuid", "pyexpat", "xml", "readline", "curses"),
    *("asyncio", "doctest", "multiprocessing", "pdb", "pydoc", "sqlite3", "tkinter", "unittest"),
]

_QT_PLUGINS = [
    *("platforms/qwindows", "styles/qmodernwindowsstyle"),
    *("platforms/qcocoa", "styles/qmacstyle"),
    *("platforms/qxcb", "platforms/qwayland", "wayland-shell-integration/xdg-shell"),
    "wayland-decoration-client/*",  # GNOME leaves the title bar to the app
    "platformthemes/*",  # the dark theme and the desktop's own file dialogs
    *("platforminputcontexts/compose*", "platforminputcontexts/ibus*"),  # dead keys and input methods
    "printsupport/*",
    "platforms/qoffscreen",  # for --self-test without a screen
]
# No Python module stands for these. DBus carries the screen readers' AT-SPI.
_QT_HELPERS = {"DBus", "XcbQpa", "WaylandClient"}
_QT_TRANSLATIONS = {f"qtbase_{code}" for code in LANGUAGES}
_UNUSED = [
    *("opengl32sw.dll", "libcrypto*", "libssl*"),
    *("api-ms-win-*", "ucrtbase.dll", "icu*.dll"),  # part of Windows 10. Qt cannot use another ICU from the PATH
    *("lupaus-64.png", "lupaus-512.png", "lupaus.svg", "lupaus.ico", "lupaus.icns"),  # only installers use these
    "*.ts",
]

Entry = tuple[str, str, str]  # PyInstaller's: the path in the app, the source, the kind


def needed(entries: list[Entry]) -> list[Entry]:
    """The files that the game can use."""
    modules = {found[1] for path, _, _ in entries if (found := re.search(r"Qt(\w+)\.(abi3\.so|pyd)$", path))}
    return [entry for entry in entries if _is_needed(entry[0].replace("\\", "/"), modules | _QT_HELPERS)]


def _is_needed(path: str, qt_libraries: set[str]) -> bool:
    if plugin := re.fullmatch(r"PySide6/(?:Qt/)?plugins/([^/]+/)(?:lib)?(.+)\.\w+", path):
        return any(fnmatchcase(plugin[1] + plugin[2], pattern) for pattern in _QT_PLUGINS)
    if translation := re.fullmatch(r"PySide6/(?:Qt/)?translations/(.+)\.qm", path):
        return translation[1] in _QT_TRANSLATIONS
    # libQt6Gui.so.6, Qt6Gui.dll, a file in QtGui.framework, or the link QtGui that points there
    if library := re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework|^Qt(\w+)$", path):
        return library[library.lastindex] in qt_libraries
    return not any(fnmatchcase(path.rpartition("/")[2].lower(), pattern) for pattern in _UNUSED)


def without_notice(modules: Iterable[str]) -> set[str]:
    """The distributions behind these modules that resources/notices.txt does not name."""
    owners, notices = packages_distributions(), NOTICES.read_text(encoding="utf-8").lower()
    bundled = {owner for module in modules for owner in owners.get(module.partition(".")[0], ())}
    return {owner for owner in bundled - {COMMAND} if owner.lower().replace("_", "-") not in notices}
