"""What PyInstaller needs for the .app."""

import os
from pathlib import Path

from lupaus_gui.text.languages import LANGUAGES, SOURCE_LANGUAGE
from product import DOCUMENT, EXTENSION, ICONS, IDENTIFIER, MIME_TYPE, NAME, VERSION

ICON = ICONS / "lupaus.icns"
_SERIES = f"{IDENTIFIER}.series"

BUNDLE_OPTIONS = {
    "name": f"{NAME}.app",
    "icon": str(ICON),
    "bundle_identifier": IDENTIFIER,
    "version": VERSION,
    "info_plist": {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": SOURCE_LANGUAGE,
        "CFBundleLocalizations": sorted(LANGUAGES),  # or the system's dialogs would be English for everyone
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "14.4",  # what Qt needs, though its wheel's name says 14.0
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": DOCUMENT,
                "CFBundleTypeIconFile": ICON.name,
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_SERIES],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _SERIES,
                "UTTypeDescription": DOCUMENT,
                "UTTypeIconFile": ICON.name,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": [EXTENSION], "public.mime-type": [MIME_TYPE]},
            }
        ],
    },
}


def identity() -> str:
    """The Developer ID to sign with. Without one, PyInstaller signs ad hoc."""
    return os.environ.get("APPLE_SIGNING_IDENTITY", "")


def signing_options() -> dict[str, str]:
    entitlements = str(Path(__file__).with_name("entitlements.plist"))
    return {"codesign_identity": identity(), "entitlements_file": entitlements} if identity() else {}
