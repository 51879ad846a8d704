"""What goes into a build, and what stays out."""

import re
from pathlib import Path

import nostr_sdk

from game.ai.level_list import FIRST_WEIGHTS, LATEST_WEIGHTS
from game.assets import DATA, PACKAGE, asset
from game.ui.kit.drawing.fonts import FONT_FILES, own_font

FONT_PACKAGES = sorted({package for package, _file in FONT_FILES.values()})
ASSETS = (
    *(
        "sprites/*.*",
        "sprites/town/*",
        "sounds/*",
        "boards/*",
        "lessons/*",
        "puzzles/*",
        "challenges/*",
        "fonts/*.otf",
    ),
    *(f"weights/{version}/*" for version in (FIRST_WEIGHTS, LATEST_WEIGHTS)),
    *("locale/*/*/*.mo", "locale/*.json"),
)
UNUSED_MODULES = [
    *(
        "_hashlib",
        "_ssl",
        "ssl",
        "_bz2",
        "_lzma",
        "_sqlite3",
        "_uuid",
        "_curses",
        "readline",
        "tkinter",
    ),
    *("doctest", "http", "pdb", "pydoc", "unittest", "xmlrpc"),
    *("pkg_resources", "setuptools", "PIL", "psutil", "yaml", "IPython", "rich"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame.camera", "pygame.examples", "pygame.midi", "pygame.pypm", "pygame.tests"),
]
# Every desktop has these libraries, and a bundled copy can break a newer system's drivers.
UNUSED_FILES = re.compile(
    r"^lib(stdc\+\+|gcc_s|z|X11|Xau|Xdmcp|xcb|bsd|md)\.so|portmidi|freesans|\.dist-info|\.pyi$"
)
# Windows 10 and later always use their own.
WINDOWS_RUNTIME = re.compile(r"^(ucrtbase|api-ms-win-.*)\.dll$")


def needed(files: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Those of PyInstaller's entries that are shipped. It lists each of pygame's DLLs twice."""
    names = {Path(name) for name, _source, _kind in files}

    def is_needed(name: str) -> bool:
        is_second_copy = name.endswith(".dll") and Path("pygame", name) in names
        return not (UNUSED_FILES.search(name) or WINDOWS_RUNTIME.search(name) or is_second_copy)

    return [entry for entry in files if is_needed(entry[0])]


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the build."""
    files = [(own_font(face), f"{package}/files") for face, (package, _) in FONT_FILES.items()]
    # PyInstaller does not see that nostr-sdk loads a library beside itself.
    files += [
        (path, "nostr_sdk") for path in Path(nostr_sdk.__file__).parent.glob("*nostr_sdk_ffi*")
    ]
    for pattern in ASSETS:
        top, rest = pattern.split("/", 1)
        for path in asset(top).glob(rest):
            files.append(
                (
                    path,
                    str(Path(PACKAGE.name, DATA.name, path.parent.relative_to(asset(top).parent))),
                )
            )
    return [(str(path), folder) for path, folder in files]
