"""Build the program for this system into dist/, test it, and pack it for download."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import TITLE
from tools.packaging import DIST, ROOT, STEM, WORK, debian, windows

MOST_DOWNLOAD, MOST_UNPACKED = 60e6, 150e6
# Without these, PyInstaller only warns of a Mac app that it could not sign.
STRICT = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}
# The adapter for screen readers is made only for a real window. A Linux builder may have no screen.
DRIVERS = {"win32": "windows", "darwin": "cocoa"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py build", description=__doc__)
    parser.add_argument("--folder-only", action="store_true", help="pack nothing")
    args = parser.parse_args()
    places = ["--distpath", str(DIST), "--workpath", str(WORK), str(ROOT / "build.spec")]
    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN"]
    subprocess.run([*pyinstaller, *places], check=True, env=os.environ | STRICT)
    folder = DIST / "baumeister"
    shutil.copy(WORK / "LICENCES.txt", folder)
    if sys.platform == "linux":
        strip_python(folder / "_internal")
    selftest(shipped_program())
    report(folder, MOST_UNPACKED)
    for download in () if args.folder_only else pack(folder):
        report(download, MOST_DOWNLOAD)


def strip_python(libraries: Path) -> None:
    """Drop Python's own debugging symbols, which can be a seventh of the build.

    The wheels' libraries stay as they are, since stripping can break one that was relinked.
    """
    own = [*libraries.glob("libpython*"), *libraries.glob("python*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-debug", *own], check=True)


def shipped_program() -> Path:
    if sys.platform == "darwin":
        return DIST / f"{TITLE}.app/Contents/MacOS/baumeister"
    return DIST / "baumeister" / ("baumeister-cli.exe" if sys.platform == "win32" else "baumeister")


def selftest(program: Path) -> None:
    """From another folder, and with a check that nothing is written beside the program."""
    before = set(program.parent.rglob("*"))
    environment = os.environ | {"SDL_VIDEODRIVER": DRIVERS.get(sys.platform, "dummy")}
    with tempfile.TemporaryDirectory() as elsewhere:
        if subprocess.call([program, "selftest"], cwd=elsewhere, env=environment):
            raise SystemExit("The build failed its self-test.")
    if written := set(program.parent.rglob("*")) - before:
        raise SystemExit(f"The build wrote beside itself: {sorted(written)}")


def pack(folder: Path) -> list[Path]:
    machine = platform.machine().lower()
    if sys.platform == "darwin":
        archive = DIST / f"{STEM}-macos-{machine}.zip"
        # Unlike Python's zipfile, ditto keeps an app's links and signature.
        subprocess.run(["ditto", "-ck", "--keepParent", DIST / f"{TITLE}.app", archive], check=True)
        return [archive]
    on_windows = sys.platform == "win32"
    name, form = ("windows", "zip") if on_windows else (f"linux-{machine}", "xztar")
    made = [Path(shutil.make_archive(str(DIST / f"{STEM}-{name}"), form, DIST, folder.name))]
    tool, make = ("makensis", windows.installer) if on_windows else ("dpkg-deb", debian.package)
    if shutil.which(tool):
        return [*made, make(folder)]
    print(f"No installer was made here: {tool} is missing.")
    return made


def report(path: Path, most: float) -> None:
    size = sum(file.lstat().st_size for file in (path, *path.rglob("*")) if not file.is_dir())
    print(f"{size / 1e6:6.1f} MB  {path}", flush=True)
    if size > most:
        raise SystemExit(f"That is more than {most / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
