"""A game's review, made move by move while it is played, and a daily deal's stand-in."""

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
    """Call `update` often. There is no `review` before the game is over."""

    def __init__(
        self, match: Match, thinker: Thinker, review_cache: ReviewCache, with_rival: bool = False
    ) -> None:
        self.match, self._thinker, self._with_rival = match, thinker, with_rival
        self._known = review_cache.of(match.record)
        self.review: Review | None = None
        self.rival: Task | None = None
        self._task: Task | None = None
        self._followed: tuple[tuple[Move, ...], bool] | None = None
        self._keys: list[str] = []
        self._missing: list[int] = []
        self.update()

    @property
    def progress(self) -> float:
        return 1 - len(self._missing) / max(1, len(self._keys))

    def update(self) -> bool:
        """Whether the review has just become ready."""
        if self.review:
            return False
        if self._followed != (self.match.record.moves, self.match.over):
            self._follow()
        while self._missing:
            turn, moves = self._missing[0], self.match.record.moves
            job = ReviewMove(self.match.positions[turn], moves[turn] if turn < len(moves) else None)
            self._task = self._task or self._thinker.start(job, background=not self.match.over)
            if not self._task.done:
                return False
            self._known.add(self._keys[self._missing.pop(0)], self._task.result)
            self._task = None
        if self.match.over:
            self._finish()
        return self.match.over

    def close(self) -> None:
        for task in (self.rival, self._task):
            self._thinker.cancel(task)
        self._known.save()

    def _follow(self) -> None:
        """After a move, an undo or the end."""
        match, asked = self.match, self._keys[self._missing[0]] if self._missing else None
        self._followed = match.record.moves, match.over
        self._keys = self._known.keys_of(*self._followed)
        self._missing = [turn for turn, key in enumerate(self._keys) if key not in self._known]
        if not self._missing or self._keys[self._missing[0]] != asked:
            self._thinker.cancel(self._task)
            self._task = None
        elif self._task and match.over:
            self._thinker.hurry(self._task)

    def _finish(self) -> None:
        record = self.match.record
        self.review = review = Review([self._known[key] for key in self._keys])
        self._known.save()
        if not (record.losses and record.parts):
            # The statistics need these, and must not depend on the cache.
            self.match.note_losses([review.parts(seat) for seat in range(len(record.players))])
        played_out = record.people and record.resigned is None
        if self._with_rival and played_out and kind_of(record).has_stand_in:
            # It takes half a minute, and nothing that the person asks for must wait for that.
            self.rival = self._thinker.start(architect_standing_in(record), background=True)


def architect_standing_in(record: Record) -> StandIn:
    """The job of playing that game again, with the architect in the person's seat."""
    return StandIn(record.start(), tuple(player.level or LEVELS[-1] for player in record.players))


# Starts one for a match.
Analyse = Callable[[Match], Analysis]
