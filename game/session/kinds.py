"""What differs between the kinds of game. Nothing else looks at a record's origin."""

from dataclasses import dataclass

from game.i18n import translatable
from game.session.record import Origin, Record


@dataclass(frozen=True)
class Kind:
    label: str = ""  # how lists call it
    may_be_rated: bool = False
    own: bool = True  # played here from its first move, so it counts in the statistics
    has_stand_in: bool = False  # afterwards the architect plays the person's seat
    one_a_deal: bool = False  # starting its deal again takes up the unfinished game


KINDS: dict[Origin | None, Kind] = {
    None: Kind(),
    Origin.FRESH: Kind(may_be_rated=True),
    Origin.NUMBERED: Kind(),
    Origin.DAILY: Kind(translatable("daily deal"), has_stand_in=True, one_a_deal=True),
    Origin.IMPORTED: Kind(translatable("imported"), own=False),
    # Translators: a game that was taken up from a position in a review.
    Origin.PLAYED_ON: Kind(translatable("played on"), own=False),
}


def kind_of(record: Record) -> Kind:
    return KINDS[record.origin]
