"""Decides which seat the screen shows a game from, and which tiles that seat may see."""

from collections.abc import Callable, Collection
from dataclasses import replace

from game.play.history import Awaited, Held, SeatHistory
from game.play.host import Host
from game.play.match import Match
from game.rules.events import Built, Taken
from game.rules.scoring import scores
from game.rules.tiles import Tile


def history_of(match: Match, seat: int, open_seats: Collection[int] = ()) -> SeatHistory:
    """Build the match's history as that seat has seen it.

    Only the starting tiles of the `open_seats` are face up.
    """
    rows = [
        [
            Held(tile, False)
            for tile in (dealt if owner == seat else _starting_tiles_as_built(match, owner))
        ]
        for owner, dealt in enumerate(match.positions[0].hidden)
    ]

    def hands() -> tuple[tuple[Held, ...], ...]:
        return tuple(
            tuple(held if held.seen or owner in open_seats else Held(None, False) for held in row)
            for owner, row in enumerate(rows)
        )

    by_turn, gaps = [hands()], []
    for events in match.events:
        for event in events:
            if isinstance(event, Built):
                gaps.append(rows[event.seat].index(Held(event.tile, event.was_seen)))
            elif isinstance(event, Taken):
                rows[event.seat][gaps[-1]] = Held(event.tile, True)
        by_turn.append(hands())
    return SeatHistory(
        seat,
        match.record.players,
        tuple(position.table for position in match.positions),
        tuple(by_turn),
        tuple(map(scores, match.positions)),
        match.record.moves,
        tuple(match.events),
        tuple(gaps),
        Awaited.NOTHING if match.over else Awaited.OTHERS_MOVE,
    )


def _starting_tiles_as_built(match: Match, owner: int) -> list[Tile]:
    """A seat's starting tiles in the order of building.

    In the order of the deal, a built tile's place would give away something of those beside it.
    """
    builds = (events[0] for events in match.events[owner :: len(match.record.players)])
    played = [each.tile for each in builds if isinstance(each, Built) and not each.was_seen]
    return [*played, *match.position.hidden[owner]]


class Viewpoint:
    """Passes the one screen from person to person, with a curtain between them if that is wanted.

    With a `watched` seat, nobody here plays, and the screen shows that seat's hand.
    """

    def __init__(
        self, host: Host, wants_curtain: Callable[[], bool], watched: int | None = None
    ) -> None:
        self._match, self._people, self._wants_curtain = host.match, host.people, wants_curtain
        self._own_seats = host.people if watched is None else [watched]
        self._seat, self._curtain_is_open = next(iter(self._own_seats), 0), False

    @property
    def moves_made(self) -> int:
        return len(self._match.record.moves)

    def pass_on(self) -> None:
        """Give the screen to the person whose turn it is, if it is a person's."""
        self._curtain_is_open = False
        if self._is_a_persons_turn:
            self._seat = self._match.position.table.mover

    def open_curtain(self) -> None:
        self._curtain_is_open = True

    def history(self) -> SeatHistory:
        """The history to show now, with only the hands that the screen may reveal."""
        position, seat = self._match.position, self._seat
        if position.table.over:
            return history_of(self._match, seat, range(len(position.hidden)))
        secret = len(self._people) > 1 and self._wants_curtain()
        if not (self._is_a_persons_turn and position.table.mover == seat):
            return history_of(self._match, seat, () if secret else {seat} & {*self._own_seats})
        if secret and position.hidden[seat] and not self._curtain_is_open:
            return replace(history_of(self._match, seat), awaited=Awaited.CURTAIN)
        return replace(history_of(self._match, seat, [seat]), awaited=Awaited.OWN_MOVE)

    @property
    def _is_a_persons_turn(self) -> bool:
        return not self._match.over and self._match.position.table.mover in self._people
