"""The moves that a player would be tempted to make instead of a good one."""

from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.rules.table import View


def tempting_moves(view: View, move: Move, begun: tuple[object, ...] = ()) -> list[Move]:
    """What a good move is best compared with, the most tempting first.

    They differ from it in the first step after `begun`, the part of it that has been made.
    """
    table, points = view.table, move_points(view.table, move)
    legal = [other for other in legal_moves(view) if other.starts_with(begun)]

    def appeal(other: Move) -> tuple[int, ...]:
        same_take, same_tile = other.take == move.take, other.tile == move.tile
        return move_points(table, other), same_take, coins_after(table, other), not same_tile

    def best_of(moves: list[Move]) -> list[Move]:
        return [max(moves, key=appeal)] if moves else []

    same_build = [other for other in legal if other.build == move.build]
    cranes = best_of([other for other in same_build if other.crane != move.crane])
    takes = [o for o in same_build if o.crane == move.crane and o.take != move.take]
    if begun:
        return cranes or sorted(takes, key=lambda other: table.price(other.take))

    def kind(other: Move) -> object:
        return other.tile_in_district, table.board.districts[other.district].plots[other.plot]

    builds = [other for other in legal if kind(other) != kind(move)]
    elsewhere = [other for other in builds if other.tile_in_district != move.tile_in_district]
    grabs = [
        *best_of([other for other in builds if not other.crane and other not in elsewhere]),
        *best_of([other for other in elsewhere if not other.crane]),
        *best_of(elsewhere),
    ]
    # A crane that adds only points tempts less than a build that scores more by itself.
    more = [other for other in (*grabs[::-1], *cranes) if move_points(table, other) > points]
    more.sort(key=lambda other: bool(other.crane))
    other_tile = best_of([o for o in builds if o.tile != move.tile and not o.crane])
    return list(dict.fromkeys([*more, *cranes, *other_tile, *grabs[::-1]]))
