"""The built-in boards."""

from game.formats.board_file import frankfurt
from game.play.record import Record
from game.rules.board import Board
from game.rules.deal import shuffled_city, with_both_offers

BUILT_IN = ("frankfurt", "both offers", "shuffled")


def built_in_board(key: str, number: int, city: Board | None = None) -> Board:
    """Return the built-in board `key` for deal `number`.

    `city`, if given, is used in place of the current Frankfurt board.
    """
    city = city or frankfurt()
    if key == "shuffled":
        return shuffled_city(city, number)
    return with_both_offers(city) if key == "both offers" else city


def built_in_key(record: Record, city: Board | None = None) -> str | None:
    """Return the key of the built-in board that the game is on, or None."""
    number = record.number or 0
    boards = (key for key in BUILT_IN if built_in_board(key, number, city) == record.board)
    return next(boards, None)
