"""Reads a player, in the form that records and the settings share."""

from game.ai.level_list import BASELINES, LEVELS
from game.formats.fields import Field, read_optional
from game.play.player import PORTRAIT_COUNT, Plaque, Player


def read_player(data: Field) -> Player:
    name, level = data["name"].name(), data.optional("level")
    data.refuse_misspelt("level")
    return Player(
        name,
        None if level.value is None else level.choice(LEVELS + BASELINES),
        read_optional(data, "portrait", lambda field: field.integer(1, PORTRAIT_COUNT)),
        read_optional(data, "plaque", lambda field: field.choice(Plaque)),
        read_optional(data, "profile", Field.id),
        read_optional(data, "far", Field.flag) or False,
    )
