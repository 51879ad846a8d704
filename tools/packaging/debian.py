"""The .deb, with its menu entry, icon and AppStream data."""

import gzip
import platform
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from game import TITLE, VERSION
from game.assets import asset
from tools.packaging import DIST

# Debian asks for an address. The project has none, and this domain is reserved for saying so.
MAINTAINER = f"The developers of {TITLE} <baumeister@example.invalid>"
APP_ID = "games.buerger_und_baumeister.baumeister"
# SDL opens the X11 libraries at run time, so no tool would find these.
CONTROL = """\
Package: baumeister
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kibibytes}
Depends: libc6 (>= {glibc}), libstdc++6, libgcc-s1, zlib1g, libx11-6, libxext6, libxcursor1, \
libxfixes3, libxi6, libxrandr2, libxss1
Recommends: libasound2, libpulse0, libdecor-0-plugin-1-cairo, xdg-utils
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
Exec=/usr/games/baumeister %f
Icon=baumeister
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=baumeister
"""
METAINFO = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{APP_ID}</id>
  <name>{TITLE}</name>
  <summary>Build up a city, tile by tile</summary>
  <summary xml:lang="de">Bau eine Stadt, Karte für Karte</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>An unofficial version of Michael Schacht's tile-laying game for 2 to 4 players, with seven
    computer opponents, a tutorial and a coach.</p>
    <p xml:lang="de">Eine inoffizielle Fassung von Michael Schachts Legespiel für 2 bis 4 Personen,
    mit sieben Computergegnern, einer Einführung und einem Trainer.</p>
  </description>
  <launchable type="desktop-id">baumeister.desktop</launchable>
  <provides><binary>baumeister</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="{VERSION}" date="{{date}}"/></releases>
</component>
"""
CHANGELOG = f"""\
baumeister ({VERSION}) unstable; urgency=medium

  * Version {VERSION}.

 -- {MAINTAINER}  {{date}}
"""
# All of these follow from bundling Python and its wheels as their makers built them.
OVERRIDES = """\
# The program carries its own libraries, so that it needs no Python and no pygame.
baumeister: embedded-library
baumeister: custom-library-search-path
# Stripping would change libraries that LICENCES.txt says are unchanged.
baumeister: unstripped-binary-or-object
# These are Python modules that call nothing in libc.
baumeister: library-not-linked-against-libc [usr/lib/baumeister/_internal/*.cpython-*]
baumeister: shared-library-lacks-prerequisites [usr/lib/baumeister/_internal/*.cpython-*]
"""
COPYRIGHT = f"""\
Copyright 2026, the developers of {TITLE}. The board game is by Michael Schacht.

The licences of all that the program bundles are in /usr/lib/baumeister/LICENCES.txt.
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
        now = datetime.now(UTC)
        metainfo = METAINFO.format(date=now.date())
        place(f"usr/share/metainfo/{APP_ID}.metainfo.xml").write_text(metainfo, "utf-8")
        place("usr/share/doc/baumeister/copyright").write_text(COPYRIGHT, "utf-8")
        changelog = CHANGELOG.format(date=format_datetime(now)).encode()
        place("usr/share/doc/baumeister/changelog.gz").write_bytes(
            gzip.compress(changelog, mtime=0)
        )
        place("usr/share/lintian/overrides/baumeister").write_text(OVERRIDES, "utf-8")
        for library in root.rglob("*.so*"):
            library.chmod(0o644)
        control = CONTROL.format(
            maintainer=MAINTAINER,
            version=VERSION,
            architecture=architecture,
            kibibytes=sum(file.lstat().st_size for file in root.rglob("*")) // 1024,
            glibc=platform.libc_ver()[1],
        )
        place("DEBIAN/control").write_text(control, "utf-8")
        # Whatever the builder's umask, every user must be able to run it.
        subprocess.run(["chmod", "-R", "u+w,go=rX", root], check=True)
        subprocess.run(["dpkg-deb", "--root-owner-group", "--build", root, target], check=True)
    if shutil.which("lintian"):
        subprocess.run(["lintian", "--fail-on", "error", target], check=True)
    return target
