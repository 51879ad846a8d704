"""A stored game's header: whose it is and on which deal, without the time to replay it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.formats.extract import parse_stored
from game.formats.fields import Field, read_optional
from game.formats.parsing import MAX_STORED, FileError, read_bytes
from game.formats.player_fields import read_player
from game.play.player import Player
from game.play.record import Origin, digest
from game.storage.disk import spare_of


class RecordHeader(NamedTuple):
    """The players, origin and identity of a stored game.

    `identity` and `deal_digest` are those of the Record, and `data` is the whole file.
    """

    players: tuple[Player, ...]
    origin: Origin | None
    identity: str
    deal_digest: str
    data: Field


def read_header(path: Path) -> RecordHeader:
    """Read the header of a file or else of its spare copy. If both fail, it is an empty one.

    Damage is for whoever reads the whole file to report.
    """
    for each in (path, spare_of(path)):
        with suppress(FileError):
            return _header(Field(Field(parse_stored(read_bytes(each, MAX_STORED))).table()))
    return RecordHeader((), None, path.name, "", Field({}))


def _header(data: Field) -> RecordHeader:
    players = read_optional(data, "players", lambda f: tuple(map(read_player, f.items(2, 4)))) or ()
    tiles = (
        read_optional(data, "tiles", lambda f: [str(tile.value) for tile in f.items(0, 99)]) or []
    )
    identity = read_optional(data, "id", Field.id) or digest(
        read_optional(data, "started", Field.name) or "", *(each.name for each in players), *tiles
    )
    origin = read_optional(data, "origin", lambda field: field.choice(Origin))
    return RecordHeader(players, origin, identity, digest(*tiles), data)
