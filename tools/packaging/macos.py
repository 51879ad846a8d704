"""What the macOS app declares about itself."""

from collections.abc import Iterable

# Apple silicon began with macOS 11, whatever a library of two architectures says.
FIRST = {"arm64": (11, 0), "x86_64": (10, 9)}


def oldest_system(binaries: Iterable[str], machine: str) -> str:
    """The macOS that the most demanding of the bundled files needs."""
    from PyInstaller.utils.osx import macosx_version_min

    needs = [tuple(macosx_version_min(path)[:2]) for path in binaries]
    return ".".join(map(str, max([FIRST[machine], *needs])))
