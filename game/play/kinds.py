"""What differs between the kinds of game. Nothing else looks at a record's origin."""

from dataclasses import dataclass

from game.play.record import Origin, Record
from game.text.translation import translatable


@dataclass(frozen=True)
class GameKind:
    """How games of one origin are treated: in lists, the rating, the statistics and play."""

    label: str = ""  # its name in lists
    may_be_rated: bool = False
    counts: bool = True  # it counts in the statistics
    personal: bool = True  # its people are this household's
    has_aids: bool = True
    is_shared: bool = False  # with other computers: no undo, and no record before the end
    has_stand_in: bool = False  # afterwards the architect plays the person's seat
    one_a_deal: bool = False  # starting its deal again takes up the unfinished game
    for_the_calendar: bool = False
    graded: bool = False
    again: Origin = Origin.NUMBERED  # the origin of a replay of its deal

    @property
    def reveals_deal(self) -> bool:
        """Whether such a game can give away the tiles of a rated game or a daily deal."""
        return not (self.may_be_rated or self.for_the_calendar)


GAME_KINDS: dict[Origin | None, GameKind] = {
    None: GameKind(),
    Origin.FRESH: GameKind(may_be_rated=True),
    Origin.NUMBERED: GameKind(),
    Origin.DAILY: GameKind(
        translatable("daily deal"),
        has_stand_in=True,
        one_a_deal=True,
        for_the_calendar=True,
        again=Origin.DAILY_AGAIN,
    ),
    Origin.DAILY_AGAIN: GameKind(
        translatable("daily deal, played again"),
        counts=False,
        has_stand_in=True,
        one_a_deal=True,
        again=Origin.DAILY_AGAIN,
    ),
    Origin.CHALLENGE: GameKind(
        translatable("challenge"), counts=False, has_aids=False, one_a_deal=True, graded=True
    ),
    Origin.IMPORTED: GameKind(translatable("imported"), counts=False, personal=False),
    # Translators: a game that was taken up from a position in a review.
    Origin.PLAYED_ON: GameKind(translatable("played on"), counts=False),
    # Translators: a game with a friend who plays on another computer.
    Origin.FAR_AWAY: GameKind(translatable("far away"), has_aids=False, is_shared=True),
    Origin.FAR_AWAY_WITH_AIDS: GameKind(translatable("far away"), is_shared=True),
}


def kind_of(record: Record) -> GameKind:
    return GAME_KINDS[record.origin]
