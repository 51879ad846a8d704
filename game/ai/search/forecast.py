"""Predicts the moves that follow a move, from only what its mover can see."""

from dataclasses import replace

import numpy as np

from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import batch_from_view
from game.ai.endings.solver import deals_to_solve
from game.ai.network.model import shipped_network
from game.ai.search.ranking import ADVICE, rank_moves
from game.rules.deal import guess
from game.rules.dice import Dice
from game.rules.events import Event, Refilled
from game.rules.moves import Move
from game.rules.play import play
from game.rules.position import Position
from game.rules.table import View

Forecast = list[tuple[Event, ...]]


def forecast_after(view: View, move: Move) -> Forecast:
    """Return the events of this move and of each one that is likely to follow it.

    The forecast runs to the mover's next move or, in an exact ending, to the end. No guessed tile
    appears in it: it stops where only such a tile could continue it.
    """
    position, events = play(guess(view, Dice(0)), move)
    line = [events]
    if len(deals_to_solve(view) or ()) == 1:
        while not position.table.over:
            position, events = play(
                position, rank_moves(position.view(), 0, replace(ADVICE, keep=1))[0].move
            )
            line.append(events)
        return line
    drawn = {move.take}
    while len(line) <= len(view.table.seats) and (
        reply := _best_move_with_known_tiles(view, position, drawn)
    ):
        position, events = play(position, reply)
        line.append(events)
        drawn.add(reply.take)
    return [tuple(each for each in events if not isinstance(each, Refilled)) for events in line]


def _best_move_with_known_tiles(view: View, position: Position, drawn: set[int]) -> Move | None:
    table = position.table
    if table.over or table.mayor in drawn:
        return None
    known = position.hand(view.seat) if table.mover == view.seat else table.seats[table.mover].seen
    moves, values = shipped_network(len(table.seats)).moves_and_values(
        batch_from_view(position.view())
    )
    ranked = (to_move(table, moves, int(index)) for index in np.argsort(-values, kind="stable"))
    return next((move for move in ranked if move.tile in known and move.take not in drawn), None)
