"""The icon, version and manifest that each system reads from an executable."""

import re
from pathlib import Path

from PIL import Image

from game import TITLE, __version__
from game.system.paths import ASSETS
from tools.release import ROOT

ICON = ASSETS / "sprites" / "app-icon.png"

# Without this Windows would stretch the window's pixels on a high-DPI screen. SDL asks for the same mode.
WINDOWS_MANIFEST = """<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <compatibility xmlns="urn:schemas-microsoft-com:compatibility.v1">
    <application><supportedOS Id="{8e0f7a12-bfb3-4fe8-b9a5-48fd50a15a9a}"/></application>
  </compatibility>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true/pm</dpiAware>
      <dpiAwareness xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">PerMonitorV2</dpiAwareness>
      <longPathAware xmlns="http://schemas.microsoft.com/SMI/2016/WindowsSettings">true</longPathAware>
    </windowsSettings>
  </application>
</assembly>
"""

_BRITISH_ENGLISH, _UNICODE = 0x0809, 1200


def write_icon(path: Path) -> str:
    """An .ico or .icns file, in which Pillow puts every size that the system uses."""
    with Image.open(ICON) as image:
        image.save(path)
    return str(path)


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))


def windows_version(file_name: str) -> object:
    # This module needs libraries that only Windows has.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "LegalCopyright": copyright_line(),
        "OriginalFilename": file_name,
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    strings = [info.StringStruct(name, text) for name, text in texts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_BRITISH_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_BRITISH_ENGLISH, _UNICODE])]),
        ],
    )
