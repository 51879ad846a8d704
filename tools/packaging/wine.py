"""Build the Windows folder, .zip and installer on Linux, under Wine.

It needs a display (xvfb-run will do), wine, wine64, nsis, binutils and micromamba.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from run import bundled_requirements
from tools.packaging import DIST, ROOT, WORK, windows
from tools.packaging.__main__ import MOST_DOWNLOAD, report

# Newer ones do not start under Debian 12's Wine.
PYTHON = "3.11"
# pip decides markers by the system that it runs on, so what only Windows needs is named here.
ON_WINDOWS = ("pefile", "pywin32-ctypes", "colorama")
SOURCES = ("game", "sprites", "sounds", "tools", "build.spec")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=WORK / "wine", help="kept for the next run")
    folder: Path = parser.parse_args().folder.resolve()
    if missing := [tool for tool in ("wine", "makensis", "micromamba") if not shutil.which(tool)]:
        raise SystemExit(f"Please install {', '.join(missing)}.")
    python, copy = folder / "python", folder / "source"
    os.environ["WINEPREFIX"] = str(folder / "prefix")
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b"
    os.environ["WINEPATH"] = f"Z:{python};Z:{python}/Library/bin"
    os.environ["WINEDEBUG"] = "-all"
    if not (ready := folder / "ready").exists():
        prepare(python, folder / "prefix")
        ready.touch()

    # A copy keeps this build's files apart from the Linux one's.
    shutil.rmtree(copy, ignore_errors=True)
    copy.mkdir()
    run("cp", "-r", *(ROOT / name for name in SOURCES), copy)
    # Python under Wine needs pipes for its streams.
    command = ["wine", str(python / "python.exe"), "-m", "tools.packaging"]
    done = subprocess.run(command, cwd=copy, input=b"", capture_output=True, check=False)
    print((done.stderr + done.stdout).decode(errors="replace"))
    done.check_returncode()
    report(windows.installer(copy / "dist" / "baumeister"), MOST_DOWNLOAD)
    for archive in (copy / "dist").glob("*.zip"):
        print(shutil.copy(archive, DIST))


def prepare(python: Path, prefix: Path) -> None:
    conda = ("--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}")
    run("micromamba", "create", "--quiet", "--yes", "--prefix", python, *conda)
    # It would shadow Lib.
    shutil.rmtree(python / "lib", ignore_errors=True)
    wheels = [*bundled_requirements("build"), *ON_WINDOWS]
    target = ("--platform", "win_amd64", "--python-version", PYTHON)
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--only-binary", ":all:")
    run(*pip, "--target", python / "Lib" / "site-packages", *target, *wheels)
    run("wine", "wineboot", "--init")
    run("wineserver", "--wait")
    # NumPy aborts on Wine's own.
    (system := prefix / "drive_c/windows/system32/ucrtbase.dll").unlink()
    shutil.copy(python / "ucrtbase.dll", system)
    add_random_numbers(system.parent)


def add_random_numbers(system: Path) -> None:
    """nostr-sdk needs a function that Windows 10 has and Wine 8 lacks. Forward it to an older one.

    The library stays in Wine's own folder, and is not shipped.
    """
    exports, library = system / "bcryptprimitives.def", system / "bcryptprimitives.dll"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "ascii")
    run("ld", "-m", "i386pep", "--shared", "--entry", "0", "--output", library, exports)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
