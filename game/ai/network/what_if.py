"""Asking the network what moves would be worth if one thing on the table were different."""

from collections.abc import Sequence

import numpy as np

from game.ai.arrays.batch import TILE_INDEX, Batch, Builds, Moves, indices_of
from game.ai.arrays.chance import batch_from_view
from game.ai.influences import Influences, Piece, visible_pieces
from game.ai.network.model import shipped_network
from game.rules.moves import Move
from game.rules.table import CRANES, PURSE, View
from game.rules.tiles import VALUES, Colour, Picture, Tile

STAND_INS = len(Colour) - 1


def influences_of(view: View, moves: Sequence[Move]) -> list[Influences]:
    """For each move. It goes by the mover's view alone."""
    pieces, root = visible_pieces(view), batch_from_view(view)
    # Game 0 is the true one. In each of the others, one piece is exchanged for one stand-in.
    batch = root.select(np.zeros(1 + STAND_INS * len(pieces), np.int64))
    exchanges = [(piece, other) for piece in pieces for other in _stand_ins(piece.tile)]
    for game, (piece, other) in enumerate(exchanges, 1):
        _exchange(batch, game, piece, other)
    every, network = batch.moves(every=True), shipped_network(root.players)
    places = [indices_of(view.table, every, move) for move in moves]
    wanted = np.unique(np.concatenate(places))
    values = network.values(batch, _without_other_builds(every.only(wanted)))
    own_moves, found = root.moves(every=True), []
    for move, indices in zip(moves, places, strict=True):
        own = values[np.searchsorted(wanted, indices)]
        # Where the tile that the move builds was exchanged, there is no such move, and no change.
        by_game = np.full(len(batch), own[0])
        by_game[every.game[indices]] = own
        owed = own[0] - by_game[1:].reshape(len(pieces), STAND_INS).mean(axis=1)
        same = own_moves.only(np.repeat(indices_of(view.table, own_moves, move), PURSE + 1))
        coins = network.values(root, same._replace(coins=np.arange(PURSE + 1)))
        cranes = network.values(root, same._replace(cranes=np.arange(CRANES + 1)))
        rows = (tuple(round(float(n), 1) for n in row) for row in (coins, cranes, owed))
        found.append(Influences(round(float(own[0]), 1), *rows))
    return found


def _without_other_builds(moves: Moves) -> Moves:
    """A stand-in may be a fifth tile of its kind, and the network cannot value building that."""
    used, build = np.unique(moves.build, return_inverse=True)
    return moves._replace(builds=Builds(*(column[used] for column in moves.builds)), build=build)


def _stand_ins(tile: Tile) -> list[Tile]:
    """One tile of each other colour, with mixed pictures and values: together, an average one."""
    others = [colour for colour in Colour if colour != tile.colour]
    first, pictures = list(Picture).index(tile.picture), list(Picture)
    return [
        Tile(colour, pictures[(first + n) % len(pictures)], VALUES[n % len(VALUES)])
        for n, colour in enumerate(others)
    ]


def _exchange(batch: Batch, game: int, piece: Piece, other: Tile) -> None:
    old, new = TILE_INDEX[piece.tile], TILE_INDEX[other]
    if piece.seat is None:
        batch.disc[game, piece.slot] = new
        return
    hand = batch.seen if batch.seen[game, piece.seat, old] else batch.hidden
    hand[game, piece.seat, old] -= 1
    hand[game, piece.seat, new] += 1
