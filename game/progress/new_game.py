"""Records for games that are about to begin."""

import secrets
from dataclasses import replace
from datetime import date

from game.ai.level_list import RATINGS
from game.formats.built_in_boards import BUILT_IN, built_in_board, built_in_key
from game.formats.parsing import MAX_NAME
from game.play.clock import local_now
from game.play.kinds import kind_of
from game.play.player import Player, plaques
from game.play.record import Origin, Record, new_id
from game.progress.rated_games import why_unrated
from game.progress.rating import TERMS
from game.rules.board import Board
from game.rules.deal import MAX_DEAL, numbered_deal
from game.rules.dice import Dice

DAILY_LEVEL = "mason"


def new_game(
    board: Board | str,
    players: tuple[Player, ...],
    starter: int | None = None,
    number: int | None = None,
    rated: bool = True,
) -> Record:
    """Make the record of a new game.

    Without a `starter` one is drawn by lot, and without a `number` the deal is a fresh one.

    It is `rated` only if it can be.
    """
    origin = Origin.FRESH if number is None else Origin.NUMBERED
    number = secrets.randbelow(MAX_DEAL) + 1 if number is None else number
    if starter is None:
        starter = Dice(-number).below(len(players))
    if isinstance(board, str):
        board = built_in_board(board, number)
    # Fixed now, so that the colours go round with the players in a rematch.
    players = tuple(replace(p, plaque=c) for p, c in zip(players, plaques(players), strict=True))
    players = players[starter:] + players[:starter]
    record = as_new_game(
        Record(board, players, numbered_deal(board, number), number=number), origin
    )
    if not rated or why_unrated(record):
        return record
    ratings = tuple(RATINGS.get(player.level or "") for player in players)
    return replace(record, rated=True, ratings=ratings, terms=TERMS[len(players)])


def as_new_game(record: Record, origin: Origin) -> Record:
    """Copy a record as a separate game, which has a new id, starts now and is not rated."""
    players = tuple(replace(player, far=False) for player in record.players)
    return replace(
        record, players=players, id=new_id(), started=local_now(), origin=origin, rated=False
    )


def rematch(record: Record, rated: bool = True) -> Record:
    """Make a game for the same players on a new deal, with the start moved on by one seat."""
    return new_game(built_in_key(record) or record.board, record.players, 1, rated=rated)


def daily(person: Player, opponent: str, day: date, first: bool = True) -> Record:
    """Make the game of that day's deal, whose number is the date.

    Everyone gets the same deal, seat and opponent on that day.
    """
    players = (person, Player(opponent, DAILY_LEVEL))
    record = new_game(BUILT_IN[0], players, number=int(f"{day:%Y%m%d}"))
    return replace(record, origin=Origin.DAILY if first else Origin.DAILY_AGAIN)


def played_on(record: Record, turn: int) -> Record:
    """Make a new, unrated game that goes on from that turn of the record."""
    return as_new_game(record.up_to(turn), Origin.PLAYED_ON)


def with_stand_ins(record: Record, stand_in: Player) -> Record:
    """Make a game that goes on here, with that computer in the seat of each friend far away."""
    players = tuple(
        replace(stand_in, name=f"{stand_in.name} ({p.name})"[:MAX_NAME], plaque=p.plaque)
        if p.far
        else p
        for p in record.players
    )
    return played_on(replace(record, players=players, source={}), len(record.moves))


def replayed(record: Record) -> Record:
    """Make a new game with the same tiles and seats. The tiles are known, so it is not rated."""
    again = Record(record.board, record.players, record.deal, number=record.number)
    return as_new_game(again, kind_of(record).again)
