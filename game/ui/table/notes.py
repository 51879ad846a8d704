"""A reason on the table: its words in the dock, and its figures pinned to what they are about."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.session.coach.facts import Fact, Topic
from game.ui.kit import theme
from game.ui.table import ids
from game.ui.table.lights import Lights, Note
from game.ui.table.shown import Shown

# Three lines of it fit beneath a heading.
REASON = theme.BODY.sized(15.5)
# Their tile and plot are those of the worse move's sequel.
THREATS = (Topic.ANSWER, Topic.OPENS, Topic.GIFT, Topic.DENIAL, Topic.LAST_WORD)
OF_THE_PURSE = (Topic.COINS, Topic.PRICE, Topic.COIN_PLOT, Topic.CRANE_SPENT, Topic.LAST_WORD)


def noting(lights: Lights, facts: Sequence[Fact], shown: Shown) -> Lights:
    notes = {note.id: note for fact in reversed(facts) for note in _notes(fact, shown)}
    return replace(lights, notes=tuple(notes.values()))


def _notes(fact: Fact, shown: Shown) -> Iterator[Note]:
    figure = str(fact.worse if fact.topic in THREATS else fact.better)
    if fact.address:
        yield Note(ids.plot(fact.address), "" if fact.topic == Topic.COIN_PLOT else figure)
    if fact.seat is None:
        return
    held = [
        ids.held(fact.seat, place, shown.viewer) for place in range(len(shown.racks[fact.seat]))
    ]
    if fact.topic in OF_THE_PURSE:
        yield Note(ids.seat(fact.seat))
    if fact.slot is not None:
        yield Note(ids.disc(fact.slot), figure)
    elif fact.tile in (tiles := shown.tiles_of(fact.seat)) and fact.tile:
        yield Note(held[tiles.index(fact.tile)], figure)
    elif fact.topic in (Topic.FINAL_HAND, Topic.LATE_HAND, Topic.LAST_WORD):
        yield from map(Note, held)
