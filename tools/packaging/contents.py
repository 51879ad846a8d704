"""What goes into a build, and what stays out."""

import re
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from game.assets import PACKAGE, asset
from game.ui.kit.drawing.lettering import FILES, font_file
from tools.packaging import WORK

FONT_PACKAGES = sorted({package for package, _file in FILES.values()})
ASSETS = ("sprites/*", "sounds/*", "boards/*", "lessons/*", "ai/weights/*", "locale/*/*/*.mo")
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "_bz2", "_lzma", "_sqlite3", "_curses", "readline", "tkinter"),
    *("asyncio", "doctest", "http", "pdb", "pydoc", "unittest", "xmlrpc"),
    *("pkg_resources", "setuptools", "PIL", "psutil", "yaml", "IPython", "rich", "numba"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.testing"),
    *("pygame.camera", "pygame.examples", "pygame.midi", "pygame.pypm", "pygame.tests"),
]
# Every desktop has these libraries, and a bundled copy can break a newer system's drivers.
UNUSED_FILES = re.compile(
    r"^lib(stdc\+\+|gcc_s|z|X11|Xau|Xdmcp|xcb|bsd|md)\.so|portmidi|\.dist-info|\.pyi$"
)
BUNDLED = ("pygame", "pygame-ce", "numpy", "platformdirs", "tqdm", "colorama", "pyinstaller")
LICENCE = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)


def is_needed(name: str) -> bool:
    return not UNUSED_FILES.search(name)


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the build."""
    files = [(font_file(face), f"{package}/files") for face, (package, _) in FILES.items()]
    for pattern in ASSETS:
        top, rest = pattern.split("/", 1)
        for path in asset(top).glob(rest):
            files.append(
                (path, str(Path(PACKAGE.name, path.parent.relative_to(asset(top).parent))))
            )
    WORK.mkdir(exist_ok=True)
    (notice := WORK / "LICENCES.txt").write_text(licences(), "utf-8")
    return [(str(path), folder) for path, folder in (*files, (notice, "."))]


def licences() -> str:
    """The licence of everything that a build bundles."""
    python = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = {
        "Python": [path for folder in python for path in folder.glob("LICENSE*.txt")],
        "pygame's libraries": [Path(__file__).with_name("pygame-libraries.txt")],
    }
    for name in (*BUNDLED, *FONT_PACKAGES):
        for package in metadata.distributions(name=name):
            files = [file for file in package.files or () if LICENCE.search(file.name)]
            texts = [file for file in files if file.suffix not in (".py", ".pyc", ".html")]
            found[f"{name} {package.version}"] = [Path(file.locate()) for file in texts]
    if lacking := [name for name, paths in found.items() if not paths]:
        raise SystemExit(f"No licence was found for {', '.join(lacking)}.")
    return "".join(
        f"{'#' * 80}\n# {name}: {path.name}\n{'#' * 80}\n\n{path.read_text('utf-8', 'replace')}\n\n"
        for name, paths in found.items()
        for path in paths
    )
