"""The kinds of exercise: a puzzle, a retried mistake and a free try."""

from typing import NamedTuple

from game.learning.coach.facts import Topic
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.puzzle_rating import puzzle_rating
from game.learning.practice.puzzles import Puzzle, Theme
from game.learning.practice.solved import Solved
from game.learning.review import Review
from game.play.clock import today
from game.play.player import Player
from game.play.record import Record
from game.play.tile_names import tile_name
from game.rules.moves import Move, move_points
from game.text.translation import _, translatable
from game.thinker.verdict import MISTAKE, Verdict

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
TOPICS: dict[Theme, tuple[Topic, ...]] = {
    Theme.BLOCK: (
        Topic.FILLS_DISTRICT,
        Topic.TAKES_BONUS,
        Topic.NO_MATCH,
        Topic.STOPS_CRANE,
        Topic.HOLDS_DOWN,
    ),
    Theme.SET_UP: (Topic.SET_UP, Topic.WAITS, Topic.KEPT),
    Theme.CRANE_TIMING: (Topic.CRANE_FOR_NEXT_TURN, Topic.CRANE_FOR_LATER),
    Theme.DISC: (
        Topic.GIFT,
        Topic.DENIAL,
        Topic.TAKEN,
        Topic.COIN_BUYS_TILE,
        Topic.COIN_STOPS_RIVAL,
        Topic.DISC_TILE_HELD_DOWN,
    ),
    Theme.FINAL_HAND: (Topic.FINAL_HAND, Topic.LATE_HAND),
    Theme.ENDING: (),
}
DIFFICULTIES = (translatable("easy"), translatable("medium"), translatable("hard"))


class Exercise:
    """A position to try moves in. By itself it is a free try, with nothing to get right."""

    has_goal = False
    topics: tuple[Topic, ...] = ()  # the kinds of reason that it is about
    plays_out = False  # a right move is answered, up to the end of the game

    def __init__(self, record: Record) -> None:
        self.record = record

    def words(self) -> tuple[str, str]:
        """Return the heading and the task to show."""
        return _("Try any move"), _("Make a whole move, and Clara says what it is worth.")

    def solution(self) -> Move | None:
        """Return the best first move, or None if finding it needs a search."""
        return None

    def solution_near(self, move: Move) -> Move | None:
        """Return the known best first move to judge that one by, or None to let a search do it."""
        return None

    def afterwards(self) -> "Exercise":
        """Return the same position as a free try, for when this has been solved."""
        return Exercise(self.record)

    def standing(self) -> str:
        """Return what to say of the player's progress, once it is solved."""
        return ""

    def accepts(self, verdict: Verdict, first: bool) -> bool:
        """Return whether a judged move counts as right. `first` is true for the first move."""
        return not verdict.slipped

    def missed(self) -> None:
        """Record that a wrong move was tried, or that help was asked for."""

    def solved(self) -> None:
        """Record that the exercise was solved without the solution having been shown."""


class PuzzlePosition(Exercise):
    """A shipped puzzle's position as a free try, in which its solutions are the best moves."""

    def __init__(self, puzzle: Puzzle, solver: Player) -> None:
        super().__init__(puzzle.record(solver))
        self.puzzle, self._solver, self.topics = puzzle, solver, TOPICS[puzzle.theme]

    def solution(self) -> Move:
        return self.puzzle.solutions[0]

    def solution_near(self, move: Move) -> Move | None:
        """The search that made the puzzle was far larger than one that could be made now."""
        if self.puzzle.exact:
            return None
        return max(self.puzzle.solutions, key=lambda each: sum(map(each.starts_with, move.steps)))


class PuzzleExercise(PuzzlePosition):
    """A shipped puzzle to solve. The first try and the solving are noted in `progress`."""

    has_goal = True

    def __init__(self, puzzle: Puzzle, solver: Player, progress: Solved) -> None:
        super().__init__(puzzle, solver)
        self._progress, self.plays_out = progress, puzzle.exact

    def words(self) -> tuple[str, str]:
        heading, _about, task = THEMES[self.puzzle.theme]
        rival = next(player for player in self.record.players if not player.is_person)
        return f"{_(heading)} · {difficulty_name(self.puzzle)}", _(task).format(name=rival.name)

    def afterwards(self) -> Exercise:
        return PuzzlePosition(self.puzzle, self._solver)

    def standing(self) -> str:
        return _("Puzzle rating {rating}").format(rating=round(puzzle_rating(self._progress).value))

    def accepts(self, verdict: Verdict, first: bool) -> bool:
        if first:
            return verdict.played in self.puzzle.solutions
        return not verdict.slipped or (
            self.puzzle.theme == Theme.ENDING and (verdict.margin or 0) > 0
        )

    def missed(self) -> None:
        self._progress.note_first_try(self.puzzle.id, solved=False)

    def solved(self) -> None:
        self._progress.note_first_try(self.puzzle.id, solved=True)
        self._progress.add(self.puzzle.id)


def difficulty_name(puzzle: Puzzle) -> str:
    return _(DIFFICULTIES[sum(puzzle.difficulty > most for most in (3, 4))])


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
