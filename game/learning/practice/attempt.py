"""One go at an exercise: judging each move that is tried, and helping step by step."""

from enum import Enum, IntEnum, auto

from game.ai.level_list import LEVELS
from game.learning.coach import nudges
from game.learning.coach.comparison import Comparison, Stance, of_advice, on_theme
from game.learning.coach.foreseen import Foreseen, builds_in
from game.learning.practice.exercises import Exercise
from game.play.host import Host
from game.play.match import Match
from game.play.seats import Computer, Person
from game.rules.moves import Move
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Advice, Advise, Foresee, Judge
from game.thinker.verdict import Verdict


class AttemptState(Enum):
    """Where an attempt stands: waiting for a move, waiting for its verdict, or judged."""

    TRYING = auto()
    JUDGING = auto()
    WRONG = auto()
    RIGHT = auto()


class Help(IntEnum):
    """How much has been given away about the move that is to be found."""

    NONE = 0
    IDEA = 1
    TILE = 2
    MOVE = 3


class Attempt:
    """One attempt at an exercise. Call `update` often.

    The person has the seat that is to move, and computers have the rest. A move is judged before
    it is played. `comparison` explains the last one that was tried, and `punishment` is what would
    follow a wrong one. `advice` is about the right move, once help has been asked for.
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
        self.comparison: Comparison | None = None
        self.punishment: list[Foreseen] = []
        self.advice: Comparison | None = None
        self.help, self.is_flawless, self.saw_a_solution = Help.NONE, True, False
        self._judging: Task | None = None
        self._foreseeing: Task | None = None
        self._advising: Task | None = None

    @property
    def is_first_move(self) -> bool:
        return len(self._match.record.moves) == len(self.exercise.record.moves)

    @property
    def solution(self) -> Move | None:
        """The right move, once it has been given away."""
        return self.advice.better.move if self.advice and self.help == Help.MOVE else None

    def try_move(self, move: Move) -> None:
        """Start judging the person's move. The verdict comes in a later `update`."""
        best = self.exercise.solution_near(move) if self.is_first_move else None
        self.state = AttemptState.JUDGING
        self._judging = self._thinker.start(Judge(self._match.position.view(), move, best))

    def ask_for_help(self) -> None:
        """Take the next step: the idea, then the tile, then the move."""
        self.try_again()
        self._miss()
        self.help = Help(min(self.help + 1, Help.MOVE))
        self.saw_a_solution |= self.help == Help.MOVE
        if not (self.advice or self._advising):
            view, best = self._match.position.view(), self.exercise.solution()
            job = Judge(view, best, best) if best and self.is_first_move else Advise(view)
            self._advising = self._thinker.start(job)

    def update(self) -> bool:
        """Take in the thinker's answers. Returns whether there was any."""
        if self._judging and self._judging.done:
            verdict, self._judging = self._judging.result, None
            self._judge(verdict)
        elif self._foreseeing and self._foreseeing.done:
            self.punishment, self._foreseeing = builds_in(self._foreseeing.result)[1:], None
            self.state = AttemptState.WRONG
        elif self._advising and self._advising.done:
            found, self._advising, view = self._advising.result, None, self._match.position.view()
            card = (
                of_advice(view, found, ())[0]
                if isinstance(found, Advice)
                else self._compared(found)
            )
            self.advice = card._replace(stance=Stance.ADVISES)
        else:
            return False
        self.update()
        return True

    def succeed(self) -> None:
        """The right move was found or, in an exercise that is played out, the game has ended."""
        self.state = AttemptState.RIGHT
        if not self.saw_a_solution:
            self.exercise.solved()

    def try_again(self) -> None:
        self._thinker.cancel(self._judging)
        self._thinker.cancel(self._foreseeing)
        self.state, self._judging, self._foreseeing = AttemptState.TRYING, None, None

    def close(self) -> None:
        self.try_again()
        self._thinker.cancel(self._advising)

    def _compared(self, verdict: Verdict) -> Comparison:
        return on_theme(self._match.position.view(), verdict, self.exercise.topics)

    def _miss(self) -> None:
        self.is_flawless = False
        self.exercise.missed()

    def _judge(self, verdict: Verdict) -> None:
        view = self._match.position.view()
        self.verdict, self.comparison = verdict, self._compared(verdict)
        if self.exercise.has_goal and not self.exercise.accepts(verdict, self.is_first_move):
            self._miss()
            threat = nudges.threat(self.comparison) if verdict.margin is None else None
            if threat:
                self.state, self.punishment = AttemptState.WRONG, [threat]
            else:
                self._foreseeing = self._thinker.start(Foresee(view, verdict.played))
        elif self.exercise.plays_out:
            self._thinker.cancel(self._advising)
            self.state, self.help = AttemptState.TRYING, Help.NONE
            self.advice = self._advising = None
            self.host.submit(verdict.played)
        else:
            self.succeed()
