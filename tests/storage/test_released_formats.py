"""What a release stored must open whole in every later one. Never change the samples."""

import shutil
from datetime import date
from pathlib import Path

from game.formats.board_file import load_board
from game.learning.practice.solved import Solved
from game.play.player import Plaque, Player
from game.progress.profile import Profile
from game.progress.rating import GLICKO_METHOD
from game.rules.scoring import scores
from game.storage.boards import Boards
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from game.storage.settings import Settings, SettingsFile
from tests.progress.archive import archive_index, careers, summaries

SAMPLES = Path(__file__).parent.parent / "samples"


def test_a_home_of_format_1_opens_whole(home):
    shutil.copytree(SAMPLES / "format-1", home)
    files = Home()
    players = (Player("Jürgen", portrait=2, plaque=Plaque.AQUA), Player("Gustav", "master"))
    assert SettingsFile(files).now == Settings(
        language="de",
        pace="fast",
        effects=3,
        music=0,
        one_click=True,
        hint=False,
        tracker=False,
        undo=False,
        coach=True,
        fullscreen=True,
        window=(1400, 800),
        players=players,
        starter=1,
        board="mainz.toml",
    )
    games = Games(files)
    _, unfinished = games.latest()
    assert (unfinished.players, unfinished.number, len(unfinished.moves)) == (players, 7, 9)
    assert (unfinished.origin, unfinished.aids) == ("daily", ("coach", "hint", "undo"))
    assert scores(unfinished.position()) == (14, 13)

    assert [(g.scores, g.winners, bool(g.results), g.resigned) for g in summaries(files)] == [
        ([102, 133], [1], True, None),
        ([12, 9], [1], True, 0),
    ]
    profiles, career = open_profiles(files), careers()["Jürgen"]
    assert profiles.all == [Profile(profiles.current.id, "Jürgen", 2, Plaque.AQUA, 3, True)]
    assert (career.games, len(career.ratings), career.losses) == (2, 2, [2])
    assert profiles.shows_game(unfinished)

    board = load_board(*Boards(files).files())
    assert (board.name, board.districts[0].name, board.disc) == (
        "Mainz",
        "Mombach",
        (2, 2, 1, 1, 1),
    )
    assert files.notices == []


def test_a_home_with_profiles_of_format_1_opens_whole(home):
    shutil.copytree(SAMPLES / "profiles-1", home)
    profiles, (anna, ben) = open_profiles(files := Home()), careers().values()
    assert [(each.name, each.portrait, each.lesson) for each in profiles.all] == [
        ("Anna", 3, 9),
        ("Ben", 2, 0),
    ]
    assert (profiles.current.name, Solved(files, profiles.folders()).ids) == ("Ben", {"a", "b"})
    assert (anna.games, anna.next_rung, round(anna.rating.value)) == (3, "apprentice", 1632)
    # That is the rating which version 1.1 showed.
    assert round(archive_index().career(profiles.all[0].id, GLICKO_METHOD).rating.value) == 1534
    assert (anna.stars, list(anna.days)) == ({"no-crane": 3}, [date(2026, 12, 25)])
    assert (ben.games, ben.meetings[profiles.all[0].id], files.notices) == (2, {1: 1}, [])
