"""What is worked out once a game is over: its review and, for a daily deal, a stand-in's score."""

from game.session.jobs import ReviewGame, StandIn
from game.session.kinds import kind_of
from game.session.match import Match
from game.session.thinker import Task, Thinker


class Analysis:
    def __init__(self, match: Match, thinker: Thinker, with_rival: bool = True) -> None:
        self.match, self._thinker, record = match, thinker, match.record
        self.review = thinker.start(ReviewGame(record))
        self.rival: Task | None = None
        played_out = record.people and record.resigned is None
        if with_rival and played_out and kind_of(record).has_stand_in:
            self.rival = thinker.start(StandIn(record, record.people[0]))

    def keep_losses(self) -> None:
        """The statistics need each player's loss, which takes too long to derive each time."""
        record = self.match.record
        if self.review.done and not record.losses:
            seats = range(len(record.players))
            self.match.note_losses([self.review.result.loss(seat) for seat in seats])

    def close(self) -> None:
        for task in (self.rival, self.review):
            self._thinker.cancel(task)
