"""Runs a game's review in the background, one move at a time, while the game is played.

For a daily deal it also has the architect play the same deal from the person's seat.
"""

from collections.abc import Callable

from game.ai.level_list import LEVELS
from game.learning.review import Review
from game.learning.review_cache import ReviewCache
from game.play.kinds import kind_of
from game.play.match import Match
from game.play.record import Record
from game.rules.moves import Move
from game.thinker.client import Task, Thinker
from game.thinker.jobs import ReviewMove, StandIn


class Analysis:
    """The review of one match, built up as its moves are made.

    Call `update` often. There is no `review` before the game is over. With `with_stand_in`, `rival`
    then becomes the task in which the architect plays a daily deal from the person's seat.
    """

    def __init__(
        self, match: Match, thinker: Thinker, review_cache: ReviewCache, with_stand_in: bool = False
    ) -> None:
        self.match, self._thinker, self._with_stand_in = match, thinker, with_stand_in
        self._cache = review_cache.of(match.record)
        self.review: Review | None = None
        self.stand_in: Task | None = None
        self._task: Task | None = None
        self._synced_to: tuple[tuple[Move, ...], bool] | None = None
        self._keys: list[str] = []
        self._missing: list[int] = []
        self.update()

    @property
    def progress(self) -> float:
        """The share of the positions so far that have been reviewed, from 0 to 1."""
        return 1 - len(self._missing) / max(1, len(self._keys))

    def update(self) -> bool:
        """Collect results and start the next job. Returns whether the review just became ready."""
        if self.review:
            return False
        if self._synced_to != (self.match.record.moves, self.match.over):
            self._sync_with_match()
        while self._missing:
            turn, moves = self._missing[0], self.match.record.moves
            job = ReviewMove(self.match.positions[turn], moves[turn] if turn < len(moves) else None)
            self._task = self._task or self._thinker.start(job, background=not self.match.over)
            if not self._task.done:
                return False
            self._cache.add(self._keys[self._missing.pop(0)], self._task.result)
            self._task = None
        if self.match.over:
            self._finish()
        return self.match.over

    def close(self) -> None:
        """Cancel the running jobs, and save what has been found so far."""
        for task in (self.stand_in, self._task):
            self._thinker.cancel(task)
        self._cache.save()

    def _sync_with_match(self) -> None:
        """Work out which positions still need reviewing after a move, an undo or the end."""
        match, asked = self.match, self._keys[self._missing[0]] if self._missing else None
        self._synced_to = match.record.moves, match.over
        self._keys = self._cache.keys_of(*self._synced_to)
        self._missing = [turn for turn, key in enumerate(self._keys) if key not in self._cache]
        if not self._missing or self._keys[self._missing[0]] != asked:
            self._thinker.cancel(self._task)
            self._task = None
        elif self._task and match.over:
            self._thinker.hurry(self._task)

    def _finish(self) -> None:
        record = self.match.record
        self.review = review = Review([self._cache[key] for key in self._keys])
        self._cache.save()
        if not (record.losses and record.parts):
            # The statistics need these, and must not depend on the cache.
            self.match.note_losses([review.parts(seat) for seat in range(len(record.players))])
        played_out = record.people and record.resigned is None
        if self._with_stand_in and played_out and kind_of(record).has_stand_in:
            # In the background: it takes half a minute, and must not delay the person's requests.
            self.stand_in = self._thinker.start(architect_standing_in(record), background=True)


def architect_standing_in(record: Record) -> StandIn:
    """Return the job of playing the game again, with the architect in the person's seat."""
    return StandIn(record.start(), tuple(player.level or LEVELS[-1] for player in record.players))


# A function that starts the analysis of a match.
Analyse = Callable[[Match], Analysis]
