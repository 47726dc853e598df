"""What Explorer shows under Properties, Details."""

from PyInstaller.utils.win32 import versioninfo as info

from product import COMMAND, NAME, VERSION

_ENGLISH, _UNICODE = 0x0409, 1200
_NUMBERS = (*map(int, VERSION.split(".")), 0)
_TEXTS = {
    "FileDescription": NAME,  # the taskbar and "Open with" show this as the program's name
    "FileVersion": VERSION,
    "InternalName": COMMAND,
    "OriginalFilename": f"{COMMAND}.exe",
    "ProductName": NAME,
    "ProductVersion": VERSION,
}
_TABLE = info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*text) for text in _TEXTS.items()])

VERSION_DETAILS = info.VSVersionInfo(
    info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS),
    [info.StringFileInfo([_TABLE]), info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])])],
)
