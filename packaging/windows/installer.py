"""The setup program."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from lupaus_gui.ui.paint.theme import felt_colour
from product import COMMAND, DOCUMENT, EXTENSION, ICONS, NAME, NOTICES, VERSION, installer_name


def make_setup(app: Path) -> Path:
    setup = app.with_name(installer_name("windows-x64-setup.exe"))
    with TemporaryDirectory() as folder:
        banner = Path(folder, "banner.bmp")
        _banner().save(str(banner))
        values = {
            "NAME": NAME,
            "VERSION": VERSION,
            "PROGRAM": f"{COMMAND}.exe",
            "DOCUMENT": DOCUMENT,
            "EXTENSION": EXTENSION,
            "APP": app,
            "ICON": ICONS / "lupaus.ico",
            "BANNER": banner,
            "NOTICES": NOTICES,
            "SETUP": setup,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        script = Path(__file__).with_name("installer.nsi")
        subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return setup


def _banner() -> QImage:
    """The icon on felt, in the wizard's own size."""
    image = QImage(164, 314, QImage.Format.Format_RGB888)
    image.fill(felt_colour("green").darker(150))
    with QPainter(image) as painter:
        painter.drawImage(QRect(18, 64, 128, 128), QImage(str(ICONS / "lupaus-128.png")))
    return image
