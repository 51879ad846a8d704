"""The host runs a game: it asks each seat for its move in turn, and plays it. It has no window."""

from collections.abc import Sequence

from game.play.match import Match
from game.play.seats import Controller, Person
from game.rules.moves import Move
from game.rules.position import Position


class Host:
    """Runs a match, with one controller for each of its seats. Call `poll` often."""

    def __init__(self, match: Match, controllers: Sequence[Controller]) -> None:
        self.match, self._controllers = match, controllers
        # The position in which a controller has been asked, and has not answered yet.
        self._asked_in: Position | None = None

    @property
    def people(self) -> list[int]:
        """The seats of those who play at this screen."""
        return [seat for seat, each in enumerate(self._controllers) if isinstance(each, Person)]

    def poll(self, paused: bool = False) -> bool:
        """Play the next move if its seat has decided on it. Returns whether one was played.

        While the game is `paused`, a computer thinks but does not move.
        """
        match = self.match
        if self._asked_in is not match.position or match.over:
            self.stop()
        if match.over:
            return False
        self._asked_in, controller = match.position, self._controllers[match.position.table.mover]
        move = controller.move_for(match.position.view())
        if move is None or (paused and controller.waits_when_paused):
            return False
        self.stop()
        match.play(move)
        return True

    def submit(self, move: Move) -> None:
        """Play the move that the person whose turn it is has made at the table."""
        person = self._controllers[self.match.position.table.mover]
        assert isinstance(person, Person)
        self.stop()
        person.chosen = move
        self.poll()

    def stop(self) -> None:
        """End the turn of whoever has been asked, so that no stale answer is played later."""
        if self._asked_in:
            self._controllers[self._asked_in.table.mover].end_turn()
            self._asked_in = None
