"""Two-player endings by game.rules alone: slow, simple, and a check on the game's solver."""

from game.rules.moves import Move, legal_moves, move_points
from game.rules.play import play
from game.rules.position import Position
from game.rules.scoring import best_colour, scores
from game.rules.tiles import without

ENDLESS = 1000


class PlainSolver:
    """Alpha-beta with a table of bounds. A lead is the mover's, at the end."""

    def __init__(self) -> None:
        self._bounds: dict[object, tuple[int, int]] = {}

    def lead_after(self, position: Position, move: Move) -> int:
        return -self.lead(play(position, move)[0])

    def lead_is(self, position: Position, claim: int) -> bool:
        """Much quicker than finding the lead."""
        return self.lead(position, claim - 1, claim + 1) == claim

    def lead(self, position: Position, floor: int = -ENDLESS, ceiling: int = ENDLESS) -> int:
        table, seat = position.table, position.table.mover
        points = scores(position)
        now = points[seat] - points[1 - seat]
        if table.over:
            return now
        seats = tuple((*each[1:3], *sorted(position.hand(n))) for n, each in enumerate(table.seats))
        raised = tuple(owner is None for owner in table.raised)
        key = table.built, raised, table.disc, table.mayor, seats
        low, high = (now + bound for bound in self._bounds.get(key, (-ENDLESS, ENDLESS)))
        if low >= ceiling or high <= floor or low == high:
            return low if low >= ceiling else high
        best = -ENDLESS
        for gain, move in _ordered(position):
            if table.turns_left == 1:
                tile = table.disc[move.take]
                assert tile
                own = best_colour([*without(position.hand(seat), move.tile), tile]).points
                best = max(best, now + gain + own - best_colour(position.hand(1 - seat)).points)
            else:
                best = max(best, -self.lead(play(position, move)[0], -ceiling, -max(floor, best)))
            if best >= ceiling:
                break
        low, high = best if best > floor else low, best if best < ceiling else high
        self._bounds[key] = low - now, high - now
        return best


def _ordered(position: Position) -> list[tuple[int, Move]]:
    """Most points first, and of equal plots only one."""
    table, moves = position.table, {}
    for move in legal_moves(position.view()):
        printed = table.board.districts[move.district].plots[move.plot]
        moves[move.tile_in_district, printed, move[3:]] = move
    return sorted(
        ((move_points(table, move), move) for move in moves.values()), key=lambda m: -m[0]
    )
