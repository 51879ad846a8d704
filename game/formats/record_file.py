"""Reads and writes the record format: one JSON object for autosaves, exports and bug reports."""

from collections import Counter
from dataclasses import asdict, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from game.formats.board_file import frankfurt, read_board, write_board
from game.formats.extract import find_json, parse_stored
from game.formats.fields import Field, read_optional, with_unknown_keys
from game.formats.parsing import FileError, decode, quoted_value, read_bytes
from game.formats.player_fields import read_player
from game.play.player import Player
from game.play.record import Aid, Origin, RatingTerms, Record
from game.play.refusals import refusal_text
from game.rules.board import SLOTS, Board, Reward
from game.rules.deal import MAX_DEAL, Deal
from game.rules.moves import Move
from game.rules.play import IllegalMoveError, after
from game.rules.position import Position
from game.rules.table import PLAYER_COUNTS
from game.rules.tiles import KINDS, TILE_COUNT, Tile
from game.text.translation import _
from game.thinker.verdict import Parts

T = TypeVar("T")
FORMAT_VERSION = 1
# Past the year 9999, in milliseconds.
MAX_ORDER = 2**50
TILES_BY_NAME = {str(tile): tile for tile in KINDS}
REWARDS = {None: None} | {reward.value: reward for reward in Reward}


def load_record(path: Path) -> Record:
    return parse_record(read_bytes(path))


def parse_record(data: bytes) -> Record:
    return read_record(Field(find_json(decode(data))))


def parse_stored_record(data: bytes) -> Record:
    """Parse a record that the game saved itself."""
    return parse_stored_game(data)[0]


def parse_stored_game(data: bytes) -> tuple[Record, Position]:
    """Parse a stored record, and return its last position too: checking the moves has found it."""
    return _read_game(Field(parse_stored(data)))


def read_record(data: Field) -> Record:
    """Build a record from plain data; raise FileError if it is invalid or has an illegal move."""
    return _read_game(data)[0]


def _read_game(data: Field) -> tuple[Record, Position]:
    data.check_format(FORMAT_VERSION)
    board = _board(data["board"])
    seats = data["players"].items(min(PLAYER_COUNTS), max(PLAYER_COUNTS))
    players = tuple(
        read_player(seat.within(_("Player {number}").format(number=number)))
        for number, seat in enumerate(seats, 1)
    )
    deal = Deal(data["mayor"].integer(0, SLOTS - 1), _tiles(data["tiles"], board))
    record = Record(board, players, deal, source=data.table())
    moves, position = _moves(data["moves"], record)
    record = replace(
        record,
        moves=moves,
        number=read_optional(data, "deal", lambda field: field.integer(0, MAX_DEAL)),
        id=read_optional(data, "id", Field.id),
        started=read_optional(data, "started", _date),
        ended=read_optional(data, "ended", _date),
        order=read_optional(data, "order", lambda field: field.integer(0, MAX_ORDER)),
        challenge=read_optional(data, "challenge", Field.name),
        imported=read_optional(data, "imported", Field.id),
        rated=read_optional(data, "rated", Field.flag),
        terms=read_optional(data, "terms", lambda field: _terms(field, len(players))),
        origin=read_optional(data, "origin", lambda field: field.choice(Origin)),
        aids=read_optional(data, "aids", lambda f: tuple(a.choice(Aid) for a in f.items(0, 9)))
        or (),
        ratings=read_optional(data, "ratings", lambda field: _ratings(field, len(players))) or (),
        resigned=read_optional(data, "resigned", lambda field: field.integer(0, len(players) - 1)),
        losses=read_optional(data, "losses", lambda field: _losses(field, len(players))) or (),
        parts=read_optional(data, "parts", lambda field: _parts(field, len(players))) or (),
        unlisted=read_optional(data, "unlisted", lambda field: field.value is True) or False,
    )
    return record, position


def _board(field: Field) -> Board:
    """Nearly all records are on one board, which need not be checked for each."""
    usual, as_text = _usual_board()
    # As text too, since 1.0 and true are equal to 1, and are errors all the same.
    if field.value == usual and repr(field.value) == as_text:
        return frankfurt()
    return read_board(field.within(_("Board")))


@cache
def _usual_board() -> tuple[object, str]:
    return (data := write_board(frankfurt())), repr(data)


def _date(field: Field) -> str:
    try:
        return datetime.fromisoformat(field.name()).isoformat()
    except ValueError as error:
        raise field.wrong("ISO 8601") from error


def _ratings(field: Field, players: int) -> tuple[int | None, ...]:
    seats = field.items(players, players)
    return tuple(None if seat.value is None else seat.integer(0, 9999) for seat in seats)


def _terms(field: Field, players: int) -> RatingTerms:
    seats = tuple(seat.integer(-999, 999) for seat in field["seats"].items(players, players))
    return RatingTerms(seats, field["deviation"].integer(0, 9999))


def _losses(field: Field, count: int) -> tuple[float, ...]:
    values = [item.value for item in field.items(count, count)]
    losses = tuple(float(v) for v in values if isinstance(v, int | float) and 0 <= v < 1000)
    return losses if len(losses) == count else ()


def _parts(field: Field, players: int) -> tuple[tuple[float, ...], ...]:
    parts = tuple(_losses(seat, len(Parts._fields)) for seat in field.items(players, players))
    return parts if all(parts) else ()


def _tile(field: Field) -> Tile:
    if isinstance(field.value, str) and field.value in TILES_BY_NAME:
        return TILES_BY_NAME[field.value]
    return TILES_BY_NAME[
        field.choice(TILES_BY_NAME, _('a colour, a picture and a value, as in "red villa 3"'))
    ]


def _tiles(field: Field, board: Board) -> tuple[Tile, ...]:
    tiles = tuple(map(_tile, field.items(TILE_COUNT, TILE_COUNT)))
    found, printed = Counter(tiles), Counter(board.tiles())
    for tile in found - printed:
        problem = _("Found {count} of {tile}; allowed on this board: {allowed}.")
        counts = {"count": found[tile], "allowed": printed[tile]}
        raise field.error(problem.format(tile=quoted_value(str(tile)), **counts))
    return tiles


def _moves(field: Field, record: Record) -> tuple[tuple[Move, ...], Position]:
    position, moves = record.start(), []
    names = [district.name for district in record.board.districts]
    for number, data in enumerate(field.items(0, 999), 1):
        move = _move_as_written(data.value, record.board, names) or _move(
            data.within(_("Move {number}").format(number=number)), record.board, names
        )
        try:
            position = after(position, move)
        except IllegalMoveError as error:
            problem = _("Move {number} is illegal ({tile} in {district}): {rule}")
            words = {"tile": move.tile, "district": quoted_value(names[move.district])}
            rule = refusal_text(error.refusal)
            raise FileError(problem.format(number=number, rule=rule, **words)) from error
        moves.append(move)
    return tuple(moves), position


def _move(data: Field, board: Board, names: list[str]) -> Move:
    tile, name = _tile(data["tile"]), data["district"]
    district = names.index(str(name.value) if name.value in names else name.choice(names))
    plot = data["plot"].integer(0, len(board.districts[district].plots) - 1)
    crane = data.optional("crane")
    data.refuse_misspelt("crane")
    reward = None if crane.value is None else crane.choice(Reward, '"four", "double", null')
    return Move(tile, district, plot, reward, data["take"].integer(0, SLOTS - 1))


def _move_as_written(data: Any, board: Board, names: list[str]) -> Move | None:
    """Read a move that stands exactly as `write_move` leaves it, ten times as fast as `_move`."""
    try:
        district, plot, take = names.index(data["district"]), data["plot"], data["take"]
        move = Move(TILES_BY_NAME[data["tile"]], district, plot, REWARDS[data["crane"]], take)
    except (KeyError, TypeError, ValueError):
        return None
    if len(data) != len(move) or type(plot) is not int or type(take) is not int:
        return None
    return move if 0 <= plot < len(board.districts[district].plots) and 0 <= take < SLOTS else None


def write_move(board: Board, move: Move) -> dict[str, object]:
    return {
        "tile": str(move.tile),
        "district": board.districts[move.district].name,
        "plot": move.plot,
        "crane": move.crane.value if move.crane else None,
        "take": move.take,
    }


def write_player(player: Player) -> dict[str, object]:
    return _without_none(asdict(player) | {"far": player.far or None})


def write_record(record: Record) -> object:
    """Return the record as plain data, keeping any unknown keys of the file that it came from."""
    data = {
        "format": FORMAT_VERSION,
        "deal": record.number,
        "id": record.id,
        "started": record.started,
        "ended": record.ended,
        "order": record.order,
        "origin": record.origin,
        "challenge": record.challenge,
        "imported": record.imported,
        "aids": list(record.aids) or None,
        "rated": record.rated,
        "ratings": list(record.ratings) or None,
        "terms": record.terms and record.terms._asdict(),
        "resigned": record.resigned,
        "losses": list(record.losses) or None,
        "parts": [list(steps) for steps in record.parts] or None,
        "unlisted": record.unlisted or None,
        "players": [write_player(player) for player in record.players],
        "board": write_board(record.board),
        "mayor": record.deal.mayor,
        "tiles": [str(tile) for tile in record.deal.tiles],
        "moves": [write_move(record.board, move) for move in record.moves],
    }
    return with_unknown_keys(_without_none(data), record.source)


def _without_none(data: dict[str, T]) -> dict[str, object]:
    return {key: value for key, value in data.items() if value is not None}
