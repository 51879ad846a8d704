"""Play, test or build on a machine that has only Python.

python run.py [ARGUMENTS]    open the game; the arguments go to `baumeister`
python run.py test           run the tests; further arguments go to pytest
python run.py build          write a program that needs no Python into dist/
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def prepare(extra: str) -> None:
    """Make the virtual environment and install into it, unless that has been done."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    if extra in installed:
        return
    print("Installing into .venv. This happens only once.", file=sys.stderr)
    if not installed:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    target = "." if extra == "play" else f".[{extra}]"
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.write_text(" ".join([*installed, extra, "play"]))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        print("The game needs Python 3.11 or later.", file=sys.stderr)
        return 1
    modules = {"test": ["pytest", "-n", "auto"], "build": ["tools.packaging"]}
    task = arguments[0] if arguments and arguments[0] in modules else "play"
    try:
        prepare(task)
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Installing failed: {error}", file=sys.stderr)
        return 1
    if task != "play":
        return subprocess.call([str(PYTHON), "-m", *modules[task], *arguments[1:]], cwd=ROOT)
    # -P keeps a folder named `game` in the working folder from being imported instead.
    command = [str(PYTHON), "-P", "-m", "game", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
