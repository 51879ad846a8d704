"""The .deb, with its menu entry and icon."""

import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from game import TITLE, VERSION
from game.assets import asset
from tools.packaging import DIST

# SDL opens the X11 libraries at run time, so no tool would find these.
CONTROL = """\
Package: baumeister
Version: {version}
Architecture: {architecture}
Maintainer: The developers of {title}
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libstdc++6, libgcc-s1, zlib1g, libx11-6, libxext6, libxcursor1,
 libxfixes3, libxi6, libxrandr2, libxss1
Recommends: libasound2-data, xdg-utils
Section: games
Priority: optional
Description: city-building board game for 2 to 4 players
 An unofficial version of Michael Schacht's tile-laying game, with seven
 computer opponents, a tutorial and a coach. In English and German.
"""
MENU_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={TITLE}
Comment=Build up a city, tile by tile
Comment[de]=Bau eine Stadt, Karte für Karte
Exec=/usr/games/baumeister
Icon=baumeister
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=baumeister
"""


def package(folder: Path) -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    target = DIST / f"baumeister_{VERSION}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "root")

        def place(name: str) -> Path:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            return root / name

        shutil.copytree(folder, place("usr/lib/baumeister"), symlinks=True)
        place("usr/games/baumeister").symlink_to("../lib/baumeister/baumeister")
        place("usr/share/applications/baumeister.desktop").write_text(MENU_ENTRY, "utf-8")
        icon = place("usr/share/icons/hicolor/256x256/apps/baumeister.png")
        shutil.copy(asset("sprites/icon.png"), icon)
        shutil.copy(folder / "LICENCES.txt", place("usr/share/doc/baumeister/copyright"))
        control = CONTROL.format(
            title=TITLE,
            version=VERSION,
            architecture=architecture,
            kibibytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
            glibc=platform.libc_ver()[1],
        )
        place("DEBIAN/control").write_text(control, "utf-8")
        # Whatever the builder's umask, every user must be able to run it.
        subprocess.run(["chmod", "-R", "u+w,go=rX", root], check=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "--build", root, target], check=True)
    return target
