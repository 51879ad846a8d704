"""What a release stored must open whole in every later one. Never change the samples."""

import shutil
from pathlib import Path

from game.rules.scoring import scores
from game.session.formats.board_file import load_board
from game.session.player import Plaque, Player
from game.session.storage.boards import Boards
from game.session.storage.games import Games
from game.session.storage.home import Home
from game.session.storage.ledger import Ledger
from game.session.storage.settings import Settings, SettingsFile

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
        welcomed=True,
        lesson=3,
        players=players,
        starter=1,
        board="mainz.toml",
    )
    games = Games(files)
    _, unfinished = games.latest()
    assert (unfinished.players, unfinished.number, len(unfinished.moves)) == (players, 7, 9)
    assert (unfinished.origin, unfinished.aids) == ("daily", ("coach", "hint", "undo"))
    assert scores(unfinished.position()) == (14, 13)

    ledger = Ledger(files, games).refresh()
    ledger.catch_up()
    assert [(g.scores, g.winners, g.rated, g.given_up) for g in ledger.summaries()] == [
        ([102, 133], [1], True, False),
        ([12, 9], [1], True, True),
    ]
    assert ledger.summaries()[0].loss_a_move == 2

    board = load_board(*Boards(files).files())
    assert (board.name, board.districts[0].name, board.disc) == (
        "Mainz",
        "Mombach",
        (2, 2, 1, 1, 1),
    )
    assert files.notices == []
