"""The names of tiles and players, for use in sentences."""

from collections.abc import Sequence

from game.play.player import Player
from game.rules.tiles import Colour, Picture, Tile
from game.text.translation import _, translatable

SHORT_NAME_LENGTH = 14
# In the order of Picture. Each name is translated whole: a colour's ending depends on its noun.
TILE_NAMES = {
    Colour.GREEN: (
        translatable("green house"),
        translatable("green villa"),
        translatable("green park"),
    ),
    Colour.YELLOW: (
        translatable("yellow house"),
        translatable("yellow villa"),
        translatable("yellow park"),
    ),
    Colour.RED: (translatable("red house"), translatable("red villa"), translatable("red park")),
    Colour.PURPLE: (
        translatable("purple house"),
        translatable("purple villa"),
        translatable("purple park"),
    ),
    Colour.BLUE: (
        translatable("blue house"),
        translatable("blue villa"),
        translatable("blue park"),
    ),
}


def tile_name(tile: Tile | None) -> str:
    if tile is None:
        return _("hidden tile")
    return f"{_(TILE_NAMES[tile.colour][list(Picture).index(tile.picture)])} {tile.value}"


def short_name(name: str) -> str:
    """A name cut to a length that leaves room for a sentence around it."""
    cut = SHORT_NAME_LENGTH
    return name if len(name) <= cut + 1 else name[: cut - 1].rstrip() + "…"


def short_names(players: Sequence[Player]) -> list[str]:
    return [short_name(player.name) for player in players]
