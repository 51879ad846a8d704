"""Marks a coach's reason on the table, by pinning its figures to what they are about."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.learning.coach.facts import Fact, Topic
from game.learning.coach.reasons import Reason
from game.ui.kit import theme
from game.ui.table import ids
from game.ui.table.state.lights import Lights, Note
from game.ui.table.state.shown import Shown

# The style of a reason's words in the dock. Three lines of it fit beneath a heading.
REASON = theme.BODY.sized(15.5)
# The tile and plot of these facts belong to what follows the worse move.
THREAT_TOPICS = (Topic.ANSWER, Topic.OPENS, Topic.GIFT, Topic.GIFT_LIFTED, Topic.DENIAL)
HAND_TOPICS = (Topic.FINAL_HAND, Topic.LATE_HAND, Topic.LAST_WORD)


def with_reason_marks(lights: Lights, reason: Reason, shown: Shown) -> Lights:
    """Return the lights with a note on each part of the table that the reason is about."""
    found = (
        note for fact in reversed(reason.facts) for note in _notes(fact, reason.praises, shown)
    )
    # Where a tile in the hand glows to be clicked, a frame around the others would mislead.
    hand_is_lit = any(ids.parse(id)[0] == "hand" for id in lights.spotlight)
    kept = (
        note
        for note in found
        if note.figure or not (hand_is_lit and ids.parse(note.id)[0] == "hand")
    )
    return replace(lights, notes=tuple({note.id: note for note in kept}.values()))


def _notes(fact: Fact, praises: bool, shown: Shown) -> Iterator[Note]:
    threat = fact.topic in THREAT_TOPICS
    figure = "" if fact.topic == Topic.COIN_PLOT else str(fact.worse if threat else fact.better)
    note = partial(Note, figure=figure, threat=threat, averted=threat and praises)
    # A threat that is averted is marked only on its tile, since its plot may be the move's own.
    if fact.address and not (threat and praises):
        yield note(ids.plot(fact.address))
    if fact.seat is None:
        return
    tiles = enumerate(shown.tiles_of(fact.seat))
    held = {ids.held(fact.seat, place, shown.viewer): tile for place, tile in tiles if tile}
    if fact.slot is not None:
        yield note(ids.disc(fact.slot))
    elif fact.topic in HAND_TOPICS:
        yield from map(Note, held)
    else:
        yield from (note(id) for id, tile in held.items() if tile == fact.tile)
