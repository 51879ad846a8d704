# The one PyInstaller recipe for Linux, Windows and macOS. Run it with: python run.py build
import platform
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import TITLE, VERSION
from tools.packaging import WORK, contents, macos
from tools.packaging.licences import licences

ROOT = Path(SPECPATH)
ICON = str(ROOT / "sprites" / "icon.png")

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.FONT_PACKAGES,
    excludes=contents.UNUSED_MODULES,
    # Windows gets two programs, and each would otherwise hold its own copy of all modules.
    noarchive=sys.platform == "win32",
)
modules = PYZ(analysis.pure)


def program(name, **options):
    # UPX sets off virus scanners.
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    from tools.packaging.windows import version_resource

    programs = [
        program(name, console=console, icon=ICON, version=version_resource(name))
        for name, console in (("baumeister", False), ("baumeister-cli", True))
    ]
else:
    programs = [program("baumeister", console=sys.platform != "darwin")]

files = contents.needed(analysis.binaries + analysis.datas)
(notice := WORK / "LICENCES.txt").write_text(licences(entry[0] for entry in files), "utf-8")
folder = COLLECT(*programs, [*files, (notice.name, str(notice), "DATA")], name="baumeister", upx=False)

if sys.platform == "darwin":
    binaries = [path for _name, path, kind in files if kind in ("BINARY", "EXTENSION")]
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="games.buerger-und-baumeister",
        info_plist={
            "LSMinimumSystemVersion": macos.oldest_system(binaries, platform.machine()),
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )
