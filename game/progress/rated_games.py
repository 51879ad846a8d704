"""Whether a game is rated, and what an aid would cost."""

import json
from functools import cache

from game.ai.level_list import FIRST_RATINGS, RATINGS
from game.assets import asset
from game.formats.board_file import read_board
from game.formats.built_in_boards import built_in_key
from game.formats.fields import Field
from game.play.kinds import kind_of
from game.play.record import Record
from game.rules.board import Board
from game.text.translation import translatable


def why_unrated(record: Record) -> str:
    """Why a game that is about to begin cannot be rated: a translatable sentence, or ""."""
    if not (record.people and {player.level for player in record.players} <= {None, *RATINGS}):
        return translatable("This game cannot be rated.")
    if len(record.people) > 1:
        return translatable("Games between people are not rated.")
    if built_in_key(record) is None:
        return translatable("Your own boards are not rated.")
    return "" if kind_of(record).may_be_rated else translatable("A known deal is not rated.")


def is_rated(record: Record) -> bool:
    """Whether the game counts for the rating.

    The record normally says so. One that does not is always judged as version 1.0 judged it.
    """
    if not kind_of(record).may_be_rated or len(record.people) != 1:
        return False
    if record.rated is not None:
        return record.rated
    levels = [player.level for player in record.players if player.level]
    duel = len(levels) == 1 and levels[0] in FIRST_RATINGS
    return duel and not record.aids and built_in_key(record, _frankfurt_version_1()) is not None


def cost_of_an_aid(record: Record) -> str:
    """A translatable warning of what the next aid would cost, or "" if it is free."""
    if record.aids or record.finished:
        return ""
    if is_rated(record):
        return translatable(
            "This game is rated. With an aid, a win no longer counts for your rating or the "
            "guild's ladder, but a loss still does."
        )
    if kind_of(record).for_the_calendar:
        return translatable("After an aid, your calendar marks this day's result as assisted.")
    return ""


def removing_is_giving_up(record: Record) -> bool:
    """Whether removing this game counts as resigning it.

    Once its person has moved, a game whose loss would count cannot be made to vanish.
    """
    moved = any(len(record.moves) > seat for seat in record.people)
    return is_at_stake(record) and moved and not record.finished


def is_at_stake(record: Record) -> bool:
    """Whether the game's result counts for the rating or the calendar."""
    return is_rated(record) or kind_of(record).for_the_calendar


@cache
def _frankfurt_version_1() -> Board:
    return read_board(Field(json.loads(asset("boards/frankfurt-1.json").read_bytes())))
