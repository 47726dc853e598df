import plistlib
import shutil
import subprocess
import sys
import tarfile
from configparser import ConfigParser
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

import make_installer
from lupaus_gui import __version__
from macos.bundle import BUNDLE_OPTIONS, signing_options
from product import NOTICES

APPLE = {"APPLE_SIGNING_IDENTITY": "Developer", "APPLE_ID": "id", "APPLE_TEAM_ID": "team", "APPLE_APP_PASSWORD": "sala"}


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs Debian's tools")
def test_the_deb_ties_the_command_the_menu_entry_and_the_file_type_together(tmp_path):
    (tmp_path / "lupaus").mkdir()
    (tmp_path / "lupaus/lupaus").write_bytes(b"\0GLIBC_2.9\0GLIBC_2.31\0")
    (tmp_path / "lupaus/lupaus").chmod(0o700)
    deb, tarball = make_installer.make(tmp_path)
    subprocess.run(["dpkg-deb", "--raw-extract", deb, tmp_path / "root"], check=True)

    control = (tmp_path / "root/DEBIAN/control").read_text(encoding="utf-8")
    assert f"Version: {__version__}\n" in control
    assert "libc6 (>= 2.31)" in control and "libxcb-cursor0" in control
    usr = tmp_path / "root/usr"
    desktop = ConfigParser(interpolation=None)
    desktop.read(usr / "share/applications/lupaus.desktop", encoding="utf-8")
    entry = desktop["Desktop Entry"]
    assert (usr / "bin" / entry["Exec"].split()[0]).stat().st_mode & 0o777 == 0o755
    assert (usr / f"share/icons/hicolor/48x48/apps/{entry['Icon']}.png").is_file()
    kind = ElementTree.parse(usr / "share/mime/packages/lupaus.xml").find("{*}mime-type")
    assert entry["MimeType"] == kind.get("type") + ";" and kind.find("{*}glob").get("pattern") == "*.lupaus"
    assert ElementTree.parse(*usr.glob("share/metainfo/*")).findtext("launchable") == "lupaus.desktop"
    assert (usr / "share/doc/lupaus/copyright").read_bytes() == NOTICES.read_bytes()
    with tarfile.open(tarball) as archive:
        assert set(archive.getnames()) == {"lupaus", "lupaus/lupaus", "lupaus/notices.txt"}


@pytest.mark.skipif(not shutil.which("makensis"), reason="needs NSIS")
def test_the_setup_program_compiles_and_asks_for_no_administrator(qapp, tmp_path):
    (tmp_path / "lupaus").mkdir()
    (tmp_path / "lupaus/lupaus.exe").write_bytes(b"MZ")
    [setup] = make_installer.make(tmp_path)
    assert b'level="asInvoker"' in setup.read_bytes()
    assert __version__.encode("utf-16-le") in setup.read_bytes()


def test_an_installer_that_is_too_large_stops_the_build(tmp_path):
    with (tmp_path / "large").open("wb") as file:
        file.truncate(45_000_001)
    with pytest.raises(SystemExit, match="at most 45 MB"):
        make_installer.weigh([tmp_path / "large"])


def test_the_mac_app_owns_the_type_that_it_declares():
    info = plistlib.loads(plistlib.dumps(BUNDLE_OPTIONS["info_plist"]))
    [document], [declared] = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert document["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["lupaus"]
    assert Path(BUNDLE_OPTIONS["icon"]).read_bytes().startswith(b"icns")


@pytest.fixture
def mac(tmp_path, monkeypatch):
    """Apple's tools replaced by a record of the steps. The step named `failing` fails."""
    mac = SimpleNamespace(steps=[], failing="")

    def run(command):
        mac.steps.append(command[1])
        return SimpleNamespace(returncode=int(command[1] == mac.failing))

    (tmp_path / "Lupaus.app").mkdir()
    monkeypatch.setattr("macos.installer.subprocess", SimpleNamespace(run=run))
    monkeypatch.setitem(sys.modules, "dmgbuild", SimpleNamespace(build_dmg=lambda *_, **__: mac.steps.append("image")))
    for name, value in APPLE.items():
        monkeypatch.setenv(name, value)
    return mac


def test_without_an_identity_the_mac_app_is_left_signed_ad_hoc(mac, tmp_path, monkeypatch):
    monkeypatch.setenv("APPLE_SIGNING_IDENTITY", "")  # as an unset secret arrives
    make_installer.make(tmp_path)
    assert (mac.steps, signing_options()) == (["--verify", "image"], {})


def test_with_credentials_the_image_is_signed_notarised_and_stapled(mac, tmp_path):
    make_installer.make(tmp_path)
    assert mac.steps == ["--verify", "image", "--sign", "notarytool", "stapler"]
    assert plistlib.loads(Path(signing_options()["entitlements_file"]).read_bytes())


def test_a_missing_credential_is_named_before_anything_is_built(mac, tmp_path, monkeypatch):
    monkeypatch.delenv("APPLE_TEAM_ID")
    with pytest.raises(SystemExit, match="APPLE_TEAM_ID"):
        make_installer.make(tmp_path)
    assert mac.steps == []


def test_a_failed_notarisation_stops_the_build_and_keeps_the_password_to_itself(mac, tmp_path):
    mac.failing = "notarytool"
    with pytest.raises(SystemExit) as stop:
        make_installer.make(tmp_path)
    assert "sala" not in str(stop.value) and "stapler" not in mac.steps
