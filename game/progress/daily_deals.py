"""The daily deals that a person has played."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.progress.summary import Summary

# The calendar goes back this far.
FIRST_DAY = date(2026, 1, 1)


class Day(NamedTuple):
    """A person's first try at one day's deal."""

    date: date
    game: Summary
    seat: int

    @property
    def points(self) -> tuple[int, int]:
        """The person's score and the opponent's."""
        own = self.game.scores[self.seat]
        return own, sum(self.game.scores) - own

    @property
    def won(self) -> bool:
        return self.game.winners == [self.seat]

    @property
    def tied(self) -> bool:
        return len(self.game.winners) > 1

    @property
    def keeps_the_streak(self) -> bool:
        """Whether the game counts for a streak: begun on its own day, and played to the end."""
        return self.game.started.startswith(self.date.isoformat()) and self.game.resigned is None


def day_of(number: int | None) -> date | None:
    """The date that a daily deal's number (YYYYMMDD) stands for, or None if it is no date."""
    if number is not None:
        with suppress(ValueError):
            return date(number // 10_000, number // 100 % 100, number % 100)
    return None


def streak(days: Mapping[date, Day], today: date) -> int:
    """Count the days played in a row up to today or, while today's is still to play, yesterday."""
    kept = {day.date.toordinal() for day in days.values() if day.keeps_the_streak}
    last, count = today.toordinal() - (today not in days), 0
    while last - count in kept:
        count += 1
    return count


def longest_streak(days: Mapping[date, Day]) -> int:
    runs: dict[int, int] = {}
    for number in sorted(day.date.toordinal() for day in days.values() if day.keeps_the_streak):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values(), default=0)
