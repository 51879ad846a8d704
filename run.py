"""Play, test or build on a machine that has only Python.

python run.py [ARGUMENTS]    open the game; the arguments go to `baumeister`
python run.py test           run the tests; further arguments go to pytest
python run.py test-ce        the same on pygame-ce, which the downloads bundle
python run.py build          write a program that needs no Python into dist/
"""

import hashlib
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST = (3, 11)
# For each task: its virtual environment, the extra that it needs, and the module that it runs.
# pygame and pygame-ce cannot share an environment.
TASKS = {
    "play": (".venv", "play", []),
    "test": (".venv", "test", ["pytest", "-n", "auto"]),
    "test-ce": (".venv-ce", "test", ["pytest", "-n", "auto"]),
    "build": (".venv-ce", "build", ["tools.packaging"]),
}
# Left alone, pip would take the wheels for the builder's own macOS, which older ones cannot load.
OLDEST_MACOS = {"arm64": "macosx_11_0_arm64", "x86_64": "macosx_11_0_x86_64"}


def bundled_requirements(extra: str) -> list[str]:
    """The project's, with pygame-ce for pygame."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = [*project["dependencies"], *project["optional-dependencies"][extra]]
    return [each.split(";")[0] for each in needed if not each.startswith("pygame>")]


def prepare(folder: Path, extra: str) -> Path:
    """Make the virtual environment and install into it, unless that has been done."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    stamp = folder / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    installed = stamp.read_text().split() if stamp.exists() and python.exists() else []
    if extra in installed:
        return python
    print(f"Installing into {folder.name}. This happens only once.", file=sys.stderr)
    if not installed:
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")

    def pip(command: str, *words: str) -> None:
        start = [str(python), "-m", "pip", command, "--quiet", "--disable-pip-version-check"]
        subprocess.run([*start, *words], cwd=ROOT, stdout=sys.stderr, check=True)

    if folder.name == ".venv":
        pip("install", "--editable", "." if extra == "play" else f".[{extra}]")
    else:
        wanted = bundled_requirements(extra)
        if sys.platform == "darwin":
            wheels, oldest = str(folder / "wheels"), OLDEST_MACOS[platform.machine()]
            pip("download", "--only-binary=:all:", "--platform", oldest, "--dest", wheels, *wanted)
            wanted += ["--no-index", "--find-links", wheels]
        pip("install", *wanted)
        pip("install", "--no-deps", "--editable", ".")
    stamp.write_text(" ".join([*installed, extra, "play"]))
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        print("The game needs Python 3.11 or later.", file=sys.stderr)
        return 1
    task = arguments[0] if arguments and arguments[0] in TASKS else "play"
    folder, extra, module = TASKS[task]
    try:
        python = str(prepare(ROOT / folder, extra))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Installing failed: {error}", file=sys.stderr)
        return 1
    if module:
        return subprocess.call([python, "-m", *module, *arguments[1:]], cwd=ROOT)
    # -P keeps a folder named `game` in the working folder from being imported instead.
    command = [python, "-P", "-m", "game", *arguments]
    if os.name != "nt":
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
