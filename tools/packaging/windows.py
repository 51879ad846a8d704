"""The Windows programs' version resource, and their installer."""

import subprocess
from pathlib import Path

from PIL import Image

from game import TITLE, VERSION
from game.assets import asset
from tools.packaging import DIST, STEM, WORK

US_ENGLISH, UNICODE = 0x0409, 0x04B0


def version_resource(program: str) -> object:
    # This module of PyInstaller loads only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
    }
    strings = [info.StringStruct(*pair) for pair in texts.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{US_ENGLISH:04X}{UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])]),
        ],
    )


def installer(folder: Path) -> Path:
    target, icon = DIST / f"{STEM}-windows-setup.exe", WORK / "icon.ico"
    for each in (DIST, WORK):
        each.mkdir(exist_ok=True)
    Image.open(asset("sprites/icon.png")).save(icon)
    values = {"VERSION": VERSION, "FOLDER": folder, "ICON": icon, "TARGET": target}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = Path(__file__).with_name("installer.nsi")
    subprocess.run(["makensis", "-V2", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return target
