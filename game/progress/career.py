"""All that one person has achieved. It is derived from the finished games, and never stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from datetime import date

from game.ai.level_list import LEVELS
from game.play.player import Player
from game.progress.daily_deals import Day, day_of
from game.progress.rating import RATING_METHOD, Rating, Result
from game.progress.summary import Summary, score_against
from game.text.normalising import fold

Whose = Callable[[str], str | None]


class Career:
    """One person's statistics, rating, ladder, daily deals and challenge stars.

    `games` are in the order of finishing. `whose` follows a profile's id through merges.
    """

    def __init__(
        self, games: Iterable[Summary], person: str, whose: Whose, method: int = RATING_METHOD
    ) -> None:
        self._method = method
        self.games = self.wins = 0
        # The ids of the games that `games` leaves out, such as challenges.
        self.left_out: set[str] = set()
        # By level: how often the person finished level with it or ahead, and how often they met.
        self._by_level: dict[str, tuple[int, int]] = {}
        # Wins and games alone against computers, by the strongest of them and the table's size.
        self.tally: dict[tuple[str | None, int], tuple[int, int]] = {}
        self.best: dict[int, int] = {}
        # By other person: how many games ended with each score (1, 0.5 or 0) against them.
        self.meetings: dict[str, Counter[float]] = defaultdict(Counter)
        # The friends far away among them, by their key there. They have no profiles.
        self.friends: dict[str, Player] = {}
        self.losses: list[float] = []
        self.parts: list[list[float]] = []
        self.days: dict[date, Day] = {}
        self.stars: dict[str, int] = {}
        # By game id: its first ending, the rating after it, and the wins that climbed the ladder.
        self.counted: dict[str, Summary] = {}
        self.ratings: dict[str, Rating] = {}
        self.steps: list[str] = []
        self.rating: Rating | None = None
        for game in games:
            people = [owner and whose(owner) for owner in game.owners]
            # After a merge, a game may have been against oneself.
            again = game.id in self.counted or game.id in self.left_out
            if people.count(person) == 1 and not again:
                self._add(game, people.index(person), people)

    @property
    def next_rung(self) -> str | None:
        """The level to beat next on the ladder."""
        return LEVELS[len(self.steps)] if len(self.steps) < len(LEVELS) else None

    def against(self, level: str) -> tuple[int, int]:
        """Count the wins over that level and the games with it, of any size and kind."""
        return self._by_level.get(level, (0, 0))

    def rating_change(self, id: str) -> tuple[Rating | None, Rating] | None:
        """The rating before and after that game, or None if the game has not moved it."""
        if id not in self.ratings:
            return None
        return [None, *self.ratings.values()][list(self.ratings).index(id)], self.ratings[id]

    def _add(self, game: Summary, seat: int, people: list[str | None]) -> None:
        if game.challenge:
            self.stars[game.challenge] = max(game.stars, self.stars.get(game.challenge, 0))
        self._count_levels(game, seat)
        day = day_of(game.day)
        if not game.counts or day in self.days:
            self.left_out.add(game.id)
            return
        self.counted[game.id] = game
        if day:
            self.days[day] = Day(day, game, seat)
        self._count(game, seat, people)
        if game.results:
            self._rate(game, seat)

    def _count_levels(self, game: Summary, seat: int) -> None:
        behind = {
            level
            for other, level in enumerate(game.levels)
            if level and not score_against(game.scores, game.resigned, seat, other)
        }
        for level in filter(None, set(game.levels)):
            wins, games = self.against(level)
            self._by_level[level] = wins + (level not in behind), games + 1

    def _count(self, game: Summary, seat: int, people: list[str | None]) -> None:
        won, size = seat in game.winners, len(people)
        self.games += 1
        self.wins += won
        self.best[size] = max(self.best.get(size, 0), game.scores[seat])
        if game.levels.count(None) == 1:
            wins, games = self.tally.get((game.strongest, size), (0, 0))
            self.tally[game.strongest, size] = wins + won, games + 1
        for other, person in enumerate(people):
            if friend := game.friends[other]:
                name, portrait = str(friend[0]), int(friend[1])
                person = f"far away {fold(name)}"
                self.friends[person] = Player(name, portrait=portrait or None, far=True)
            if person and other != seat:
                self.meetings[person][score_against(game.scores, game.resigned, seat, other)] += 1
        if game.losses:
            loss, *parts = game.losses[seat]
            self.losses.append(loss)
            self.parts += [parts] if parts else []

    def _rate(self, game: Summary, seat: int) -> None:
        before = self.rating or Rating()
        after = before.after([Result(*each) for each in game.results], self._method)
        # Second of four is no win, but an aid must not earn points that way either.
        if game.assisted and (seat in game.winners or after.value > before.value):
            return
        self.rating = self.ratings[game.id] = after
        if game.winners == [seat] and len(game.scores) == 2 and game.strongest == self.next_rung:
            self.steps.append(game.id)
