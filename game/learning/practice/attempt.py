"""One go at an exercise: judging each move that is tried, and giving the solution."""

from enum import Enum, auto

from game.ai.level_list import LEVELS
from game.learning.coach.reasons import Explainer, Reason
from game.learning.practice.exercises import Exercise
from game.play.host import Host
from game.play.match import Match
from game.play.seats import Computer, Person
from game.play.tile_names import short_names
from game.rules.moves import Move
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Advise, Judge
from game.thinker.verdict import Verdict


class AttemptState(Enum):
    """Where an attempt stands: waiting for a move, waiting for its verdict, or judged."""

    TRYING = auto()
    JUDGING = auto()
    WRONG = auto()
    RIGHT = auto()


class Attempt:
    """One attempt at an exercise, which judges the person's moves and can give the solution.

    The person has the seat that is to move, and computers have the rest. Call `update` often. A
    move is judged before it is played, so that the table stays as the reason describes it.
    """

    def __init__(self, exercise: Exercise, thinker: Thinker) -> None:
        self.exercise, self._thinker, self._match = exercise, thinker, Match(exercise.record)
        own, players = self._match.position.table.mover, exercise.record.players
        seats = [
            Person() if seat == own else Computer(player.level or LEVELS[-1], thinker)
            for seat, player in enumerate(players)
        ]
        self.host, self.state = Host(self._match, seats), AttemptState.TRYING
        self.verdict: Verdict | None = None
        self.reason, self.rebuke = Reason(""), ""
        self.solution: Move | None = None
        self.was_helped = False
        self._judging: Task | None = None
        self._advising: Task | None = None

    @property
    def is_first_move(self) -> bool:
        return len(self._match.record.moves) == len(self.exercise.record.moves)

    @property
    def may_give_up(self) -> bool:
        return self.exercise.has_goal and not self.solution and not self._advising

    def try_move(self, move: Move) -> None:
        """Start judging the person's move. The verdict comes at once, or in a later `update`."""
        if verdict := self.is_first_move and self.exercise.verdict_on(move):
            self._judge(verdict)
        else:
            self.state = AttemptState.JUDGING
            self._judging = self._thinker.start(Judge(self._match.position.view(), move))

    def update(self) -> bool:
        """Take in the thinker's answer. Returns whether there was one."""
        if self._judging and self._judging.done:
            verdict, self._judging = self._judging.result, None
            self._judge(verdict)
        elif self._advising and self._advising.done:
            best, self._advising = self._advising.result.estimates[0].move, None
            self._reveal(best)
        else:
            return False
        return True

    def succeed(self) -> None:
        """Mark the attempt as right, and the exercise as solved unless the solution was shown.

        This is for when the right move is found or, in an exercise that is played out, the game
        ends.
        """
        self.state = AttemptState.RIGHT
        if not self.was_helped:
            self.exercise.solved()

    def try_again(self) -> None:
        self._thinker.cancel(self._judging)
        self.state, self._judging, self.solution = AttemptState.TRYING, None, None

    def give_up(self) -> None:
        """Ask for the solution."""
        self.try_again()
        self.was_helped = True
        self.exercise.missed()
        if move := self.is_first_move and self.exercise.solution():
            self._reveal(move)
        else:
            self._advising = self._thinker.start(Advise(self._match.position.view()))

    def close(self) -> None:
        self._thinker.cancel(self._judging)
        self._thinker.cancel(self._advising)

    def _explainer(self) -> Explainer:
        return Explainer(self._match.position.view(), short_names(self._match.record.players))

    def _judge(self, verdict: Verdict) -> None:
        self._thinker.cancel(self._advising)
        self.verdict, self._advising = verdict, None
        self.rebuke, explained = self.exercise.rebuke(verdict)
        self.reason = self._explainer().of_verdict(explained)
        if not self.exercise.accepts(verdict, self.is_first_move):
            self.state = AttemptState.WRONG
            self.exercise.missed()
        elif self.exercise.plays_out:
            self.state, self.solution = AttemptState.TRYING, None
            self.host.submit(verdict.played)
        else:
            self.succeed()

    def _reveal(self, move: Move) -> None:
        self.solution, self.reason = move, self._explainer().of_solution(move)
