"""The `stats` command, which prints each profile's games, wins and rating."""

import json
import sys

from game.progress.rating import Rating
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles


def print_stats() -> int:
    profiles = open_profiles(home := Home())
    archive_index, rows = ArchiveIndex(home, Games(home), profiles).refresh().finish(), []
    for profile in profiles.all:
        career = archive_index.career(profile.id)
        rating = career.rating and round(career.rating.value)
        deviation = round((career.rating or Rating()).deviation)
        row = {"name": profile.called, "games": career.games, "wins": career.wins}
        rows.append(row | {"rating": rating, "deviation": deviation})
    print(json.dumps({"profiles": rows}))
    for notice in home.notices:
        print(f"baumeister: {notice}", file=sys.stderr)
    return 0
