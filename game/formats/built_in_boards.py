"""The built-in boards."""

from game.formats.board_file import frankfurt
from game.play.record import Record
from game.rules.board import Board
from game.rules.deal import shuffled_city, with_both_offers

BUILT_IN = ("frankfurt", "both offers", "shuffled")


def built_in_board(key: str, number: int, city: Board | None = None) -> Board:
    """`city` stands in for today's Frankfurt."""
    city = city or frankfurt()
    if key == "shuffled":
        return shuffled_city(city, number)
    return with_both_offers(city) if key == "both offers" else city


def built_in_key(record: Record, city: Board | None = None) -> str | None:
    """Which built-in board the game is on, if any."""
    number = record.number or 0
    boards = (key for key in BUILT_IN if built_in_board(key, number, city) == record.board)
    return next(boards, None)
