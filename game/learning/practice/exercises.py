"""The kinds of exercise: a puzzle, a retried mistake and a free try."""

from dataclasses import replace
from typing import NamedTuple

from game.learning.practice.mistakes import Mistakes
from game.learning.practice.puzzles import Puzzle, Theme
from game.learning.practice.solved import Solved
from game.learning.review import Review
from game.play.clock import today
from game.play.player import Player
from game.play.record import Record
from game.play.tile_names import tile_name
from game.rules.moves import Move, move_points
from game.text.translation import _, translatable
from game.thinker.verdict import MISTAKE, Parts, Verdict

MOST_RETRIES = 5


class ThemeWords(NamedTuple):
    """A puzzle theme's texts: its name, a short description, and the task that it sets."""

    name: str
    about: str
    task: str


THEMES = {
    Theme.BLOCK: ThemeWords(
        translatable("Block"),
        translatable("Stop the big answer."),
        translatable("Look at the tiles that {name} holds, and find the best move."),
    ),
    Theme.SET_UP: ThemeWords(
        translatable("Set up"),
        translatable("Small now, big next."),
        translatable("Find the move that prepares your next build."),
    ),
    Theme.CRANE_TIMING: ThemeWords(
        translatable("Crane timing"),
        translatable("Is this the moment?"),
        translatable("Think of your cranes, and find the best move."),
    ),
    Theme.DISC: ThemeWords(
        translatable("The disc"),
        translatable("What to take, what to leave."),
        translatable("Think of what you take, and of what you leave {name}."),
    ),
    Theme.FINAL_HAND: ThemeWords(
        translatable("The final hand"),
        translatable("Make the last three tiles count."),
        translatable("Your last three tiles will score. Find the best way to finish."),
    ),
    Theme.ENDING: ThemeWords(
        translatable("Win the ending"),
        translatable("Against a perfect defence."),
        translatable("Only one idea wins, and {name} defends perfectly."),
    ),
}
DIFFICULTIES = (translatable("easy"), translatable("medium"), translatable("hard"))
WRONG_STEP_HEADINGS = {
    "build": translatable("There is a better build"),
    "crane": translatable("The right build, but think about the crane"),
    "take": translatable("The right build, but there is a better take"),
}


class Exercise:
    """A position to try moves in. By itself it is a free try, with nothing to get right."""

    has_goal = False
    plays_out = False  # a right move is answered, up to the end of the game

    def __init__(self, record: Record) -> None:
        self.record = record

    def words(self) -> tuple[str, str]:
        """Return the heading and the task to show."""
        return _("Try any move"), _("Make a whole move, and Clara says what it is worth.")

    def solution(self) -> Move | None:
        """Return the best first move, or None if finding it needs a search."""
        return None

    def verdict_on(self, move: Move) -> Verdict | None:
        """Return the verdict on a first move, or None if that needs a search."""
        return None

    def accepts(self, verdict: Verdict, first: bool) -> bool:
        """Return whether a judged move counts as right. `first` is true for the first move."""
        return not verdict.slipped

    def rebuke(self, verdict: Verdict) -> tuple[str, Verdict]:
        """Return the heading for a wrong move, and the verdict to explain.

        With an empty heading, the points lost are shown instead.
        """
        return "", verdict

    def missed(self) -> None:
        """Record that a wrong move was tried, or that the solution was asked for."""

    def solved(self) -> None:
        """Record that the exercise was solved without the solution having been shown."""


class PuzzleExercise(Exercise):
    """A shipped puzzle as an exercise. Solving it is noted in `progress`."""

    has_goal = True

    def __init__(self, puzzle: Puzzle, solver: Player, progress: Solved) -> None:
        super().__init__(puzzle.record(solver))
        self.puzzle, self._progress = puzzle, progress
        self.plays_out = puzzle.exact

    def words(self) -> tuple[str, str]:
        heading, _about, task = THEMES[self.puzzle.theme]
        grade = _(DIFFICULTIES[sum(self.puzzle.difficulty > most for most in (3, 4))])
        rival = next(player for player in self.record.players if player.level)
        return f"{_(heading)} · {grade}", _(task).format(name=rival.name)

    def solution(self) -> Move:
        return self.puzzle.solutions[0]

    def verdict_on(self, move: Move) -> Verdict | None:
        """Judge a first move by the stored solutions, or return None for an exact puzzle.

        The search that made the puzzle was far larger than one that could be made now.
        """
        if self.puzzle.exact:
            return None
        if move in self.puzzle.solutions:
            return Verdict(move, move, move, Parts(0, 0, 0))

        def steps_right(solution: Move) -> int:
            return sum(map(solution.starts_with, move.steps))

        nearest = max(self.puzzle.solutions, key=steps_right)
        step = steps_right(nearest)
        return Verdict(move, nearest, nearest, Parts(*(MISTAKE * (n == step) for n in range(3))))

    def accepts(self, verdict: Verdict, first: bool) -> bool:
        if first:
            return verdict.played in self.puzzle.solutions
        return not verdict.slipped or (
            self.puzzle.theme == Theme.ENDING and (verdict.margin or 0) > 0
        )

    def rebuke(self, verdict: Verdict) -> tuple[str, Verdict]:
        """Point at the first step that was wrong, even if a later one cost more."""
        step = next((name for name, part in verdict.parts._asdict().items() if part), "build")
        mended = verdict.mended if step == verdict.parts.worst else verdict.best
        return _(WRONG_STEP_HEADINGS[step]), replace(verdict, mended=mended)

    def solved(self) -> None:
        self._progress.add(self.puzzle.id)


class Retry(Exercise):
    """An exercise to find a better move than one's own mistake, the last move of `game`."""

    has_goal = True

    def __init__(self, game: Record, mistakes: Mistakes) -> None:
        super().__init__(game.up_to(len(game.moves) - 1))
        self._game, self._mistakes, self._noted = game, mistakes, False

    def words(self) -> tuple[str, str]:
        table, move = self.record.position().table, self._game.moves[-1]
        task = _("You built the {tile} in {district} for {points}, and took the {taken}.").format(
            tile=tile_name(move.tile),
            district=table.board.districts[move.district].name,
            points=move_points(table, move),
            taken=tile_name(table.disc[move.take]),
        )
        return _("Find a better move"), task

    def missed(self) -> None:
        self._note_outcome(found=False)

    def solved(self) -> None:
        self._note_outcome(found=True)

    def _note_outcome(self, found: bool) -> None:
        """Reschedule the mistake by the outcome. Only the first try counts."""
        if not self._noted:
            self._noted = True
            self._mistakes.note(self._game, found, today())


def worst_moves(record: Record, review: Review, seat: int) -> list[Record]:
    """Return a seat's worst mistakes in game order, each as a record that ends with it."""
    return [
        record.up_to(turn + 1) for turn in sorted(review.costliest(seat, MOST_RETRIES, MISTAKE / 2))
    ]
