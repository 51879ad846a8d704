"""Reviewing a game all at once, for the command line and tools. It loads NumPy."""

from game.learning.review import Review
from game.play.record import Record
from game.thinker.judging import review_move


def review_of(record: Record) -> Review:
    """Review a whole game, and return the same review that `Analysis` makes move by move."""
    return Review(list(map(review_move, record.replay()[0], [*record.moves, None])))
