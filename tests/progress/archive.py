"""Finished games in a player's folder, and what a restart makes of them."""

from dataclasses import replace
from functools import cache
from itertools import count

from game.play.player import Player
from game.play.record import Origin
from game.progress.career import Career
from game.progress.new_game import new_game
from game.progress.profile import FIRST_PROFILE
from game.progress.summary import Summary
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from tests.games import record

ME = Player("Anna", profile=FIRST_PROFILE)
_minutes = count()


@cache
def _moves():
    return record(turns=2)


def duel(level="labourer", won=True, person=ME, **changes):
    """A rated game that one side has given up. Each ends after the last."""
    game, minute = new_game("frankfurt", (person, Player(level, level)), 0), next(_minutes)
    ended = f"2026-01-01T{minute // 60 % 24:02}:{minute % 60:02}:00+00:00"
    dealt = {"deal": _moves().deal, "moves": _moves().moves, "number": 1}
    return replace(game, **dealt | {"resigned": int(won), "ended": ended} | changes)


def as_first_released(game, **changes):
    """Without the keys that version 1.0 did not write."""
    players = (
        replace(each, name="Player 1") if each.profile == FIRST_PROFILE else each
        for each in game.players
    )
    players = tuple(replace(each, profile=None) for each in players)
    bare = dict.fromkeys(("id", "ended", "rated", "terms")) | {"ratings": (), "players": players}
    return replace(game, **bare | {"origin": Origin.FRESH, "started": game.ended[:19]} | changes)


def career_of(*games):
    summaries = (each if isinstance(each, Summary) else Summary.of(each) for each in games)
    return Career(summaries, FIRST_PROFILE, str)


def store(*games):
    for game in games:
        Games(Home()).begin(game)


def archive_index(files=None):
    files = files or Home()
    return ArchiveIndex(files, Games(files), open_profiles(files)).refresh().finish()


def summaries(files=None):
    return [game for _name, game in archive_index(files).entries()]


def careers():
    """By name."""
    found = archive_index()
    return {each.called: found.career(each.id) for each in open_profiles(Home()).all}
