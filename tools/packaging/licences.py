"""LICENCES.txt, from what a build really bundles."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from game.assets import asset

HERE = Path(__file__).parent
PACKAGES = (
    *("pygame-ce", "numpy", "platformdirs", "tqdm", "colorama", "pyinstaller", "accesskit"),
    *("chardet", "nostr-sdk", "tomlkit", "font-source-serif-pro", "font-source-sans-pro"),
)
LICENCE = re.compile(r"licen[cs]e|copying|lgpl", re.IGNORECASE)
LIBRARY = re.compile(r"\.(dll|dylib|so(\.[\d.]+)?)$")
# Python's own modules and those of its packages, which their licences cover.
MODULE = re.compile(r"\.(cpython-[\w-]+|abi3)\.so$")
# Code that is compiled into pygame-ce itself.
IN_PYGAME = ("sdl_gfx", "sse2neon-h")
PREFACE = """\
This program bundles the software below. Each library is a separate file, unchanged, that can be
replaced. The scripts that build pygame-ce's libraries name the version of each:
https://github.com/pygame-community/pygame-ce/tree/main/buildconfig
"""


def licences(bundled: Iterable[str]) -> str:
    """`bundled` are the names of a build's files. One library with no notice stops the build."""
    known = tomllib.loads((HERE / "libraries.toml").read_text("utf-8"))
    names = {PurePath(each).name for each in bundled}
    files: dict[str, list[str]] = {}
    for name in sorted(name for name in names if LIBRARY.search(name) and not MODULE.search(name)):
        bare = name.lower().removeprefix("lib")
        library = next((key for key, entry in known.items() if re.match(entry["files"], bare)), "")
        files.setdefault(library, []).append(name)
    if "" in files:
        raise SystemExit(f"libraries.toml has no notice for {', '.join(files[''])}.")
    texts, index = _package_licences(), []
    texts |= {name: [HERE / "notices" / f"{name}.txt"] for name in IN_PYGAME}
    for library in sorted(files, key=str.lower):
        entry = known[library]
        notices = entry.get("notices", [])
        texts |= {name: [HERE / "notices" / f"{name}.txt"] for name in notices}
        index += [f"{library}: {', '.join(files[library])}"]
        index += [f"    See below: {', '.join(filter(None, [entry.get('package'), *notices]))}"]
        index += [f"    Source: {entry['source']}"] if "source" in entry else []
    sections = [
        f"{'#' * 80}\n# {name}\n{'#' * 80}\n\n{path.read_text('utf-8', 'replace')}\n"
        for name, paths in texts.items()
        for path in paths
    ]
    return "\n".join([PREFACE, *index, "", *sections])


def _package_licences() -> dict[str, list[Path]]:
    python = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = {"Python": [path for folder in python for path in folder.glob("LICENSE*.txt")]}
    found["Noto CJK and Source Serif 4, as subsets"] = [asset("fonts/OFL.txt")]
    for name in PACKAGES:
        for package in metadata.distributions(name=name):
            files = [file for file in package.files or () if LICENCE.search(file.name)]
            texts = [file for file in files if file.suffix not in (".py", ".pyc", ".html")]
            found[f"{name} {package.version}"] = [Path(file.locate()) for file in texts]
    if lacking := [name for name, paths in found.items() if not paths]:
        raise SystemExit(f"No licence was found for {', '.join(lacking)}.")
    return found
