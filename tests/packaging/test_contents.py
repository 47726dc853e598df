import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo

import contents
from product import NOTICES, ROOT

# Paths as PyInstaller gives them on each system. A minus marks those that must go.
LISTINGS = {
    "linux": """
        PySide6/QtGui.abi3.so  PySide6/Qt/lib/libQt6Gui.so.6  libQt6Gui.so.6  PySide6/Qt/lib/libQt6DBus.so.6
        -PySide6/Qt/lib/libQt6Quick.so.6  -libQt6Quick.so.6  PySide6/Qt/lib/libicuuc.so.73
        PySide6/Qt/plugins/platforms/libqxcb.so  -PySide6/Qt/plugins/platforms/libqvnc.so
        PySide6/Qt/plugins/platforms/libqwayland.so  PySide6/Qt/plugins/platformthemes/libqgtk3.so
        PySide6/Qt/plugins/printsupport/libcupsprintersupport.so
        PySide6/Qt/translations/qtbase_fi.qm  PySide6/Qt/translations/qtbase_sv.qm
        -PySide6/Qt/translations/qtbase_de.qm
        resources/translations/lupaus_fi.qm  -resources/translations/lupaus_fi.ts
    """,
    "windows": r"""
        PySide6\QtGui.pyd  PySide6\Qt6Gui.dll  -PySide6\Qt6Qml.dll  -PySide6\opengl32sw.dll  VCRUNTIME140.dll
        PySide6\plugins\platforms\qwindows.dll  -PySide6\plugins\tls\qopensslbackend.dll  -ucrtbase.dll
        PySide6\translations\qtbase_en.qm  -PySide6\translations\qt_help_en.qm  -icuuc.dll  -icudt78.dll
    """,
    "macos": """
        PySide6/QtGui.abi3.so  PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui  QtGui  QtDBus
        PySide6/Qt/lib/QtGui.framework/Versions/A/Resources/Info.plist  Python.framework/Versions/3.14/Python  Python
        -PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick  -PySide6/Qt/lib/QtQuick.framework/Resources  -QtQuick
        PySide6/Qt/plugins/platforms/libqcocoa.dylib  PySide6/Qt/plugins/styles/libqmacstyle.dylib
        -PySide6/Qt/plugins/imageformats/libqtiff.dylib
    """,
}

PLUGINS = {
    "linux": "qxcb qwayland xdg-shell adwaita qgtk3 qxdgdesktopportal cupsprintersupport",
    "win32": "qwindows qmodernwindowsstyle",
    "darwin": "qcocoa qmacstyle",
}

_IMPORT_ALL = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import lupaus_gui
for module in pkgutil.walk_packages(lupaus_gui.__path__, "lupaus_gui."):
    if module.name != "lupaus_gui.__main__":
        importlib.import_module(module.name)

# These look for what they need only when they are used.
import hashlib, io, numpy, socket, zipfile
hashlib.sha256(), hashlib.blake2s(), numpy.random.default_rng().random(), socket.socketpair()
with zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
    archive.writestr("name", "text")
    archive.read("name")
"""


@pytest.mark.parametrize("system", LISTINGS)
def test_the_app_keeps_only_what_the_game_can_use(system):
    paths = LISTINGS[system].split()
    kept = contents.needed([(path.removeprefix("-"), "source", "BINARY") for path in paths])
    assert [path for path, _, _ in kept] == [path for path in paths if not path.startswith("-")]


def test_the_app_keeps_this_systems_plugins_under_the_names_that_qt_now_gives_them():
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    entries = [(f"PySide6/plugins/{path.relative_to(folder)}", "source", "BINARY") for path in folder.glob("*/*")]
    kept = {Path(path).stem.removeprefix("lib") for path, _, _ in contents.needed(entries)}
    assert kept >= {"qoffscreen", *PLUGINS[sys.platform].split()}


def test_every_module_loads_without_the_excluded_ones():
    subprocess.run([sys.executable, "-c", _IMPORT_ALL, *contents.EXCLUDED_MODULES], cwd=ROOT, check=True)


def test_the_notices_name_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    notices = NOTICES.read_text(encoding="utf-8").lower()
    assert [name for name in project["dependencies"] if re.split("[<>=]", name)[0].lower() not in notices] == []


def test_the_notices_and_the_release_give_the_sources_of_the_qt_that_is_bundled():
    (version,) = re.findall(r'"PySide6-Essentials==([\d.]+)"', (ROOT / "pyproject.toml").read_text("utf-8"))
    assert f"pyside-setup-everywhere-src-{version}.tar.xz" in NOTICES.read_text("utf-8")
    assert f"QT: {version}\n" in (ROOT / ".github/workflows/build.yml").read_text("utf-8")


def test_a_bundled_package_without_a_notice_is_found():
    assert contents.without_notice(["json", "numpy.random", "lupaus_gui.app", "hypothesis.core"]) == {"hypothesis"}
