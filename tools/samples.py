"""Played games for screenshots and benchmarks."""

from dataclasses import replace
from functools import cache

from game.ai.levels import choose
from game.play.player import Player
from game.play.record import Record
from game.progress.new_game import new_game
from game.progress.profile import FIRST_PROFILE
from game.rules.moves import Move
from game.rules.play import play
from game.rules.table import View, turns_in_game

RIVALS = (Player("Gustav", "master"), Player("Anton", "journeyman"), Player("Hedwig", "mason"))


@cache
def _move(level: str, view: View) -> Move:
    return choose(level, view, 0)


def played(record: Record, turns: int, people: str = "master") -> Record:
    """People play as the level `people` does."""
    position, moves = record.start(), []
    for _ in range(turns):
        level = record.players[position.table.mover].level or people
        moves.append(_move(level, position.view()))
        position, _events = play(position, moves[-1])
    return replace(record, moves=tuple(moves))


def sample_game(players: int, name: str, number: int = 11) -> Record:
    seats = (Player(name, portrait=1, profile=FIRST_PROFILE), *RIVALS[: players - 1])
    record = new_game("frankfurt", seats, 0, number)
    return played(record, turns_in_game(players))
