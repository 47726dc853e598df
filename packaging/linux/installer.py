"""The .deb and the tarball."""

import platform
import re
import shutil
import subprocess
from datetime import date
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

import product
from product import COMMAND, ICONS, IDENTIFIER, NOTICES, VERSION, installer_name

_HERE = Path(__file__).parent
_TEMPLATES = {
    "DEBIAN/control": "control",
    f"usr/share/applications/{COMMAND}.desktop": "lupaus.desktop",
    f"usr/share/metainfo/{IDENTIFIER}.metainfo.xml": "metainfo.xml",
    f"usr/share/mime/packages/{COMMAND}.xml": "mime.xml",
}


def make_deb_and_tarball(app: Path) -> list[Path]:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    deb = app.with_name(f"{COMMAND}_{VERSION}_{architecture}.deb")
    tarball = app.with_name(installer_name(f"linux-{platform.machine()}.tar.xz"))
    with TemporaryDirectory() as folder:
        tree = Path(folder)
        _lay_out(app, tree, architecture)
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb], check=True)
        shutil.copy(NOTICES, tree / "usr/lib" / COMMAND)
        subprocess.run(["tar", "--owner=0", "--group=0", "-cJf", tarball, "-C", tree / "usr/lib", COMMAND], check=True)
    return [deb, tarball]


def _lay_out(app: Path, tree: Path, architecture: str) -> None:
    def place(path: str) -> Path:
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        return tree / path

    shutil.copytree(app, place(f"usr/lib/{COMMAND}"), symlinks=True)
    place(f"usr/bin/{COMMAND}").symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    shutil.copy(NOTICES, place(f"usr/share/doc/{COMMAND}/copyright"))
    shutil.copy(ICONS / "lupaus.svg", place(f"usr/share/icons/hicolor/scalable/apps/{COMMAND}.svg"))
    for icon in ICONS.glob("lupaus-*.png"):
        side = icon.stem.removeprefix("lupaus-")
        shutil.copy(icon, place(f"usr/share/icons/hicolor/{side}x{side}/apps/{COMMAND}.png"))
    files = [path for path in tree.rglob("*") if path.is_file() and not path.is_symlink()]
    libraries = re.findall(r"^[^#\s]+", (_HERE / "libraries.txt").read_text(encoding="utf-8"), re.MULTILINE)
    values = vars(product) | {
        "ARCHITECTURE": architecture,
        "DATE": date.today(),
        "DEPENDS": ", ".join([f"libc6 (>= {_newest_glibc(files)})", *libraries]),
        "KIBIBYTES": sum(path.stat().st_size for path in files) // 1024,
    }
    for path, template in _TEMPLATES.items():
        text = Template((_HERE / template).read_text(encoding="utf-8")).substitute(values)
        place(path).write_text(text, encoding="utf-8")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", tree], check=True)  # whatever the builder's umask


def _newest_glibc(files: list[Path]) -> str:
    """The newest version that a binary asks for, which depends on the Python that made the build."""
    minors = (int(minor) for path in files for minor in re.findall(rb"\0GLIBC_2\.(\d+)", path.read_bytes()))
    return f"2.{max(minors)}"
