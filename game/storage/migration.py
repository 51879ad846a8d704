"""Creates the profiles for a player's folder that has none.

It only adds files, each the same at every try, and `profiles.json` last. So a kill at any point,
or a second copy of the game at the same work, loses nothing, and an older release still finds all.
"""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.formats.parsing import MAX_STORED, FileError, read_bytes
from game.play.kinds import GAME_KINDS
from game.play.player import Player
from game.progress.profile import DEFAULT_NAME, FIRST_PROFILE, owners
from game.storage.disk import files_in, spare_of
from game.storage.home import Home
from game.storage.profiles import MISTAKES_FOLDER, SOLVED_FILE, Profiles, read_values
from game.storage.record_header import read_header

Players = tuple[Player, ...]
# Only so many finished games are read before the title. The index finds the people of older ones.
LATEST_GAMES = 50


def open_profiles(home: Home) -> Profiles:
    """Load the profiles, first creating them from the stored games if the folder has none."""
    profiles = Profiles(home)
    if not profiles.is_set_up:
        _migrate(home, profiles)
    return profiles


def add_missing_profiles(profiles: Profiles, tables: Iterable[Players]) -> None:
    """Give each of these people a profile, unless they have or had one."""
    for players in tables:
        for player, id in zip(players, owners(players), strict=True):
            if id and not (player.far or profiles.has_heard_of(id)):
                unnamed = id == FIRST_PROFILE and DEFAULT_NAME.fullmatch(player.name.casefold())
                # Two profiles of one name could not be told apart.
                namesake = None if unnamed else profiles.named(player.name)
                player = replace(player, name="") if unnamed else player
                profiles.add(player, id, merged=namesake and namesake.id)


def _migrate(home: Home, profiles: Profiles) -> None:
    # Settings hold their players as a record does.
    last, *_header, settings = read_header(home.folder / "settings.json")
    games = list(_games(home))
    progress = {k: v for k, v in read_values(settings).items() if k in ("lesson", "welcomed")}
    shared = [home.folder / SOLVED_FILE]
    shared += [path for path, _stat in files_in(home.folder / MISTAKES_FOLDER, ".json")]
    shared = [path for path in shared if os.path.exists(path)]  # noqa: PTH110
    tables = [last, *(players for players, _rated in reversed(games))]
    if not (any(tables) or progress or shared):
        return
    add_missing_profiles(profiles, tables)
    # What belonged to the whole folder goes to whoever played last.
    heir = next((id for players in tables for id in owners(players) if id), FIRST_PROFILE)
    heir = profiles.resolve_id(heir) or profiles.current.id
    known = profiles.get(heir) or profiles.current
    profiles.change(heir, **{k: max(v, getattr(known, k)) for k, v in progress.items()})
    copied = [_copy(home, path, profiles.folder_of(heir)) for path in shared]
    # Whatever failed is tried again at the next start.
    if all(copied) and not home.queue.waiting:
        profiles.choose(heir, must_explain_rating=any(rated for _players, rated in games))
    else:
        profiles.choose_for_now(heir)


def _games(home: Home) -> Iterator[tuple[Players, bool]]:
    """Yield each recent game's players, and whether an older release may have rated it."""
    for folder, latest in (("archive", LATEST_GAMES), ("games", 0)):
        for path, _stat in files_in(home.folder / folder, ".json", latest=latest):
            players, origin, *_header, data = read_header(path)
            duel = sorted(bool(player.level) for player in players) == [False, True]
            old = folder == "archive" and not {"rated", "aids"} & set(data.table())
            if GAME_KINDS[origin].personal:
                yield players, GAME_KINDS[origin].may_be_rated and duel and old


def _copy(home: Home, path: Path, folder: Path) -> bool:
    target = folder / path.relative_to(home.folder)
    if os.path.exists(target):  # noqa: PTH110
        return True
    try:
        if os.path.exists(spare_of(path)):  # noqa: PTH110
            home.write(spare_of(target), read_bytes(spare_of(path)))
        return home.write(target, read_bytes(path, MAX_STORED))
    except FileError:
        return False
