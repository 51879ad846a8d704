"""Records for games that are about to begin."""

import secrets
from dataclasses import replace
from datetime import date, datetime

from game.ai.names import RATINGS
from game.rules.board import Board
from game.rules.deal import MAX_DEAL, numbered_deal, shuffled_city, with_both_offers
from game.rules.dice import Dice
from game.session.formats.board_file import frankfurt
from game.session.player import Player, plaques
from game.session.record import Origin, Record

BUILT_IN = ("frankfurt", "both offers", "shuffled")
DAILY_LEVEL = "mason"


def built_in_board(key: str, number: int) -> Board:
    if key == "shuffled":
        return shuffled_city(frankfurt(), number)
    return with_both_offers(frankfurt()) if key == "both offers" else frankfurt()


def built_in_key(record: Record) -> str | None:
    """Which built-in board the game is on, if any."""
    boards = (key for key in BUILT_IN if built_in_board(key, record.number or 0) == record.board)
    return next(boards, None)


def new_game(
    board: Board | str,
    players: tuple[Player, ...],
    starter: int | None = None,
    number: int | None = None,
) -> Record:
    """Without a starter one is drawn by lot, and without a number the deal is a fresh one."""
    origin = Origin.FRESH if number is None else Origin.NUMBERED
    number = secrets.randbelow(MAX_DEAL) + 1 if number is None else number
    if starter is None:
        starter = Dice(-number).below(len(players))
    if isinstance(board, str):
        board = built_in_board(board, number)
    # Fixed now, so that the colours go round with the players in a rematch.
    players = tuple(replace(p, plaque=c) for p, c in zip(players, plaques(players), strict=True))
    players = players[starter:] + players[:starter]
    deal = numbered_deal(board, number)
    record = Record(board, players, deal, number=number, started=now(), origin=origin)
    return replace(record, ratings=tuple(RATINGS.get(player.level or "") for player in players))


def rematch(record: Record) -> Record:
    """A new deal, with the start moved on by one seat."""
    return new_game(built_in_key(record) or record.board, record.players, starter=1)


def daily(person: Player, opponent: str, day: date) -> Record:
    """The same deal, seat and opponent for everyone on that day. Its number is the date."""
    players = (person, Player(opponent, DAILY_LEVEL))
    record = new_game(BUILT_IN[0], players, number=int(f"{day:%Y%m%d}"))
    return replace(record, origin=Origin.DAILY)


def played_on(record: Record, turn: int) -> Record:
    return replace(record.up_to(turn), origin=Origin.PLAYED_ON, started=now())


def replayed(record: Record) -> Record:
    """The same tiles and seats from the start. They are known now, so the game is not rated."""
    return replace(record.up_to(0), origin=Origin.NUMBERED, aids=(), started=now(), source={})


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")
