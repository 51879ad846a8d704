"""The kinds of seat. Each has a controller, which the host asks for that seat's moves."""

from collections.abc import Mapping, Sequence

from game.play.player import Player
from game.rules.moves import Move
from game.rules.table import View
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Choose

SetMoves = Mapping[View, Move]


class Controller:
    """Decides one seat's moves, from that seat's view alone."""

    def move_for(self, view: View) -> Move | None:
        """Return the seat's move, or None while it is undecided. It is polled, so never block."""
        raise NotImplementedError

    def end_turn(self) -> None:
        """Forget the turn: its move was played, or the game was taken back, ended or left."""

    @property
    def waits_when_paused(self) -> bool:
        """Whether its move is held back while the game here is paused."""
        return True


class Person(Controller):
    """The controller for someone at this screen. The table hands in the move as `chosen`."""

    chosen: Move | None = None

    def move_for(self, view: View) -> Move | None:
        return self.chosen

    def end_turn(self) -> None:
        self.chosen = None


class Computer(Controller):
    """The controller for a computer of some level, which thinks in the thinker's process.

    In a view that has one of the `set_moves`, it plays that without thinking.
    """

    def __init__(self, level: str, thinker: Thinker, set_moves: SetMoves | None = None) -> None:
        self._level, self._thinker, self._set_moves = level, thinker, set_moves or {}
        self._task: Task | None = None

    def move_for(self, view: View) -> Move | None:
        if self._set_moves and view in self._set_moves:
            return self._set_moves[view]
        self._task = self._task or self._thinker.start(Choose(self._level, view))
        move: Move | None = self._task.result
        return move

    def end_turn(self) -> None:
        self._thinker.cancel(self._task)
        self._task = None


class Script(Controller):
    """Plays the moves of a stored game, as in a lesson. `moves` are those of all seats."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = moves

    def move_for(self, view: View) -> Move:
        return self._moves[view.table.turn]


class Gate:
    """Lets one move through each time it is opened, so that a watcher sets the pace."""

    is_open = False


class Gated(Controller):
    """Wraps a controller, and holds its move back until a gate is open."""

    def __init__(self, controller: Controller, gate: Gate) -> None:
        self._controller, self._gate = controller, gate

    def move_for(self, view: View) -> Move | None:
        move = self._controller.move_for(view)
        return move if self._gate.is_open else None

    def end_turn(self) -> None:
        self._controller.end_turn()
        self._gate.is_open = False


def controllers_for(
    players: Sequence[Player], thinker: Thinker, set_moves: SetMoves | None = None
) -> list[Controller]:
    """Make the controllers of an ordinary game: a Computer or a Person for each seat."""
    return [
        Computer(each.level, thinker, set_moves) if each.level else Person() for each in players
    ]
