"""What differs between a puzzle, a retried mistake and a free try: one object for each."""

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
REBUKES = {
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
        """A heading, and the task."""
        return _("Try any move"), _("Make a whole move, and Clara says what it is worth.")

    def solution(self) -> Move | None:
        """Where it is known without a search."""
        return None

    def verdict_on(self, move: Move) -> Verdict | None:
        """Of a first move, where that needs no search."""
        return None

    def accepts(self, verdict: Verdict, first: bool) -> bool:
        return not verdict.slipped

    def rebuke(self, verdict: Verdict) -> tuple[str, Verdict]:
        """For a wrong move: a heading, unless it is to be the loss, and what to explain."""
        return "", verdict

    def missed(self) -> None:
        """A wrong move was tried, or the solution was asked for."""

    def solved(self) -> None:
        """Without having been shown the solution."""


class PuzzleExercise(Exercise):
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
        """The search that made the puzzle was far larger than one that could be made now."""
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
        """At the first step that was wrong, even if a later one cost more."""
        step = next((name for name, part in verdict.parts._asdict().items() if part), "build")
        mended = verdict.mended if step == verdict.parts.worst else verdict.best
        return _(REBUKES[step]), replace(verdict, mended=mended)

    def solved(self) -> None:
        self._progress.add(self.puzzle.id)


class Retry(Exercise):
    """`game` ends with the mistake."""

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
        self._note(found=False)

    def solved(self) -> None:
        self._note(found=True)

    def _note(self, found: bool) -> None:
        """Only the first try counts."""
        if not self._noted:
            self._noted = True
            self._mistakes.note(self._game, found, today())


def worst_moves(record: Record, review: Review, seat: int) -> list[Record]:
    """Each ends with one of the seat's mistakes, in the order of the game."""
    return [
        record.up_to(turn + 1) for turn in sorted(review.costliest(seat, MOST_RETRIES, MISTAKE / 2))
    ]
