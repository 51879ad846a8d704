"""Turns a move's events into the beats of its animation."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.play.highlights import fanfare_level
from game.play.history import Held
from game.play.tile_names import short_name
from game.rules.board import SLOTS
from game.rules.events import Built, CraneRaised, Event, MayorMoved, Refilled, Taken
from game.rules.moves import Address
from game.rules.play import apply
from game.rules.tiles import Tile
from game.text.translation import _
from game.ui.kit.geometry import Point, arch, between, ease, mix, moved, settle
from game.ui.table.layout.map_places import Place, quarter
from game.ui.table.layout.places import Layout
from game.ui.table.layout.town import stage_of
from game.ui.table.state.shown import Flying, Mark, Shown, Tally, Where
from game.ui.table.state.timeline import Beat
from game.ui.table.words.captions import narrate

Thing = Tile | str | None
HIGHEST_NOTE = 8
# A beat that only starts a sound takes an instant.
DEAL_SECONDS, COUNTING_SECONDS, INSTANT = 0.12, 0.28, 0.001
SPARKS_PER_LEVEL = 5
# Where a win's fireworks go off, as shares of the map's width and height.
FIREWORKS = ((0.25, 0.3), (0.75, 0.4), (0.5, 0.55))


class Choreography:
    """Builds the list of beats that animates a move.

    `now` is the picture at the end of the beats so far. `gap` is the place in the rack that the
    built tile leaves and the taken tile fills.
    """

    def __init__(self, start: Shown, gap: int) -> None:
        self.now, self.gap = start, gap
        self.beats: list[Beat] = []

    def add(self, events: Iterable[Event], dropped_at: Point | None = None) -> "Choreography":
        """Add the beats for these events, and return self.

        `dropped_at` is where a person let go of a dragged tile, which then flies from there.
        """
        for event in events:
            self._set(caption=narrate(event, self.now) or self.now.caption)
            match event:
                case Built():
                    self._build(event, dropped_at)
                case CraneRaised():
                    self._raise_crane(event)
                case Taken():
                    self._take(event, dropped_at)
                case MayorMoved():
                    self._move_mayor(event)
                case Refilled():
                    self._refill(event)
        return self

    def deal(self) -> None:
        """Fly the disc's tiles and the hands out of the bag, in quick succession."""
        full, bag = self.now, _scaled(lambda layout: layout.disc.bag, 0.3)
        self._set(racks=tuple((None,) * len(rack) for rack in full.racks))
        for slot in range(SLOTS + 1):
            disc = (*full.table.disc[:slot], *[None] * (SLOTS - slot))
            self._set(table=full.table._replace(disc=disc))
            if slot < SLOTS:
                self._fly(full.table.disc[slot], bag, self._slot(slot), DEAL_SECONDS, "deal")
        for self.gap in range(len(full.racks[0])):
            dealt = [(seat, rack[self.gap]) for seat, rack in enumerate(full.racks)]
            flights = [(held and held.tile, bag, self._rack(seat)) for seat, held in dealt]
            self._fly_together(flights, 2 * DEAL_SECONDS, "deal")
            for seat, held in dealt:
                self._fill_gap(seat, held)

    def announce_lead(self, seat: int) -> None:
        name = short_name(self.now.players[seat].name)
        self._set(caption=_("{name} takes the lead.").format(name=name))
        self._burst(lambda layout: layout.seats[seat].pennant, 2, "lead")

    def celebrate_win(self, seat: int) -> None:
        """Add fireworks at the winner's score, and then over the city."""
        self._burst(lambda layout: layout.seats[seat].pennant, 3, "")
        for across, down in FIREWORKS:
            self._burst(partial(_over_the_city, across, down), 3, "flourish-1")

    def announce_last_round(self) -> None:
        words = _("Last round"), _("At the end, your hand scores the tiles of its best colour.")
        self._set(table=self.now.table._replace(turn=self.now.table.turn + 1), announcement=words)
        self._add_beat(2.2, lambda t: {}, "bell")

    def _build(self, event: Built, dropped_at: Point | None) -> None:
        seat, build, address = event.seat, event.build, (event.district, event.plot)
        plot, coins = self._plot(address), self.now.table.seats[seat].coins
        stage = stage_of(self.now.table.built[event.district])
        self._fill_gap(seat, None)
        self._set(marks=tuple(mark for mark in self.now.marks if mark.seat != seat))
        start = _moved_to(plot, dropped_at) if dropped_at else self._rack(seat)
        seconds = 0.08 if dropped_at else 0.3 if seat == self.now.viewer else 0.55
        self._fly(event.tile, start, plot, seconds, "")
        self._apply(event)
        self._show_coins(seat, coins)
        if seat != self.now.viewer:
            self._set(marks=(*self.now.marks, Mark(seat, address)))

        parts = [(address, build.value), *([(address, build.bonus)] if build.bonus else [])]
        parts += [((event.district, match.plot), match.value) for match in build.matches]
        total = 0
        for count, (source, points) in enumerate(parts):
            total += points
            self._set(tally=Tally(total, plot))
            if count:
                self._add_plot_beat("hopping", source, f"note-{min(count, HIGHEST_NOTE)}")
            else:
                self._add_beat(INSTANT, lambda t: {"growing": (address, 0)}, "tile")
                self._add_plot_beat("growing", address, "rise")
        if (grown := stage_of(self.now.table.built[event.district])) > stage:
            self._add_beat(INSTANT, lambda t: {}, f"town-{grown}")
        self._celebrate(plot, build.points)
        if build.coin:
            self._fly("coin", _scaled(plot, 0.5), _purse(seat), 0.4, "coin")
            self._show_coins(seat, build.coins)
            if build.coin_lost:
                self._lose_coin(_purse(seat))
        self._move_marker(seat, build.points)

    def _raise_crane(self, event: CraneRaised) -> None:
        region = quarter(self.now.table.board.districts[event.district])

        def landmark(layout: Layout) -> Place:
            return layout.city.place(Place(moved(region.landmark, 0, -24), 60))

        self._pay(
            event, event.offer.cost, lambda layout: layout.city.place(Place(region.offers, 20))
        )
        self._add_beat(0.95, lambda t: {"rising": (event.district, t)}, "crane")
        self._set(tally=Tally(event.points, landmark))
        self._celebrate(landmark, event.total)
        self._move_marker(event.seat, event.points)

    def _take(self, event: Taken, dropped_at: Point | None) -> None:
        front, slot = self.now.front, self._slot(event.slot)
        self._pay(event, event.price, lambda layout: layout.disc.price(event.slot, front))
        start = _moved_to(slot, dropped_at) if dropped_at else slot
        self._fly(event.tile, start, self._rack(event.seat), 0.12 if dropped_at else 0.4, "take")
        self._fill_gap(event.seat, Held(event.tile, True))

    def _move_mayor(self, event: MayorMoved) -> None:
        start = event.origin
        end = start + (event.slot - start) % SLOTS
        self._add_beat(0.26 * (end - start), lambda t: {"mayor": mix(start, end, t)}, "step")
        self._set(mayor=end)
        seconds = 0.4 + 0.15 * (end - start)
        self._add_beat(seconds, lambda t: {"front": mix(start, end, settle(t))}, "disc")
        self._apply(event)
        self._set(front=event.slot, mayor=event.slot)

    def _refill(self, event: Refilled) -> None:
        bag = _scaled(lambda layout: layout.disc.bag, 0.3)
        self._fly(event.tile, bag, self._slot(event.slot), 0.35, "bag")
        self._apply(event)

    def _pay(self, event: CraneRaised | Taken, coins: int, to: Where) -> None:
        """Fly the coins out of the purse one by one, and then apply the event."""
        before, purse = self.now, self.now.table.seats[event.seat].coins
        for left in range(purse - 1, purse - coins - 1, -1):
            self._show_coins(event.seat, left)
            self._fly("coin", _purse(event.seat), to, 0.26, "coin")
        self.now = before
        self._apply(event)

    def _lose_coin(self, purse: Where) -> None:
        def falling(t: float) -> dict[str, Any]:
            where = _shifted(purse, -3 * t, 5 * t * t - 3 * t)
            return {"flying": (Flying("coin", where, 1 - t**3), Flying("cross", where))}

        self._add_beat(0.8, falling, "lost")

    def _celebrate(self, where: Where, points: int) -> None:
        if level := fanfare_level(points):
            self._burst(where, level, f"flourish-{level}")

    def _burst(self, where: Where, level: int, sound: str) -> None:
        """Add a burst of light and sparks, larger and longer the higher the level."""
        count = SPARKS_PER_LEVEL * level

        def frame(t: float) -> dict[str, Any]:
            light = Flying(
                "rays" if level > 1 else "halo", _scaled(where, 1.6 + level), arch(t) * 0.8
            )
            sparks = []
            for index in range(count):
                angle = index * math.tau / count
                reach = (0.6 + 0.55 * level) * (1 - (1 - t) ** 2) * (1 - 0.3 * (index % 2))
                spot = _shifted(where, reach * math.cos(angle), reach * math.sin(angle))
                sparks.append(Flying("spark", _scaled(spot, 0.45), 1 - t**3))
            return {"flying": (light, *sparks)}

        self._add_beat(0.25 + 0.3 * level, frame, sound)

    def _move_marker(self, seat: int, points: int) -> None:
        markers = self.now.markers

        def after(share: float) -> tuple[float, ...]:
            return tuple(at + points * share * (n == seat) for n, at in enumerate(markers))

        self._add_beat(min(0.8, 0.2 + 0.04 * points), lambda t: {"markers": after(t)}, "step")
        self._set(markers=after(1), tally=None)

    def _fly(self, thing: Thing, start: Where, end: Where, seconds: float, sound: str) -> None:
        self._fly_together([(thing, start, end)], seconds, sound)

    def _fly_together(
        self, flights: Sequence[tuple[Thing, Where, Where]], seconds: float, sound: str
    ) -> None:
        def where(start: Where, end: Where, t: float, layout: Layout) -> Place:
            first, last = start(layout), end(layout)
            at = moved(between(first.at, last.at, ease(t)), 0, -60 * seconds * arch(t))
            width = mix(first.width, last.width, ease(t)) * (1 + 0.5 * seconds * arch(t))
            return Place(at, width, last.angle * (t > 0.85))

        def frame(t: float) -> dict[str, Any]:
            flying = (Flying(thing, partial(where, start, end, t)) for thing, start, end in flights)
            return {"flying": tuple(flying)}

        self._add_beat(seconds, frame, sound)

    def _add_plot_beat(self, movement: str, address: Address, sound: str) -> None:
        self._add_beat(COUNTING_SECONDS, lambda t: {movement: (address, t)}, sound)

    def _add_beat(
        self, seconds: float, changes: Callable[[float], dict[str, Any]], sound: str
    ) -> None:
        now = self.now
        self.beats.append(Beat(seconds, lambda t: replace(now, **changes(t)), sound))

    def _set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def _apply(self, event: Event) -> None:
        self._set(table=apply(self.now.table, event))

    def _plot(self, address: Address) -> Where:
        board = self.now.table.board
        return lambda layout: layout.plot(board, address)

    def _slot(self, slot: int) -> Where:
        front = self.now.front
        return lambda layout: layout.disc.slot(slot, front)

    def _rack(self, seat: int) -> Where:
        gap = self.gap
        return lambda layout: layout.seats[seat].tiles[gap]

    def _show_coins(self, seat: int, coins: int) -> None:
        seats = list(self.now.table.seats)
        seats[seat] = seats[seat]._replace(coins=coins)
        self._set(table=self.now.table._replace(seats=tuple(seats)))

    def _fill_gap(self, seat: int, held: Held | None) -> None:
        self.now = self.now.holding(seat, self.gap, held)


def _over_the_city(across: float, down: float, layout: Layout) -> Place:
    return Place(layout.city.box.at(across, down), layout.city.box.w / 14)


def _purse(seat: int) -> Where:
    return lambda layout: layout.seats[seat].purse


def _moved_to(where: Where, at: Point) -> Where:
    return lambda layout: where(layout)._replace(at=at)


def _scaled(where: Where, factor: float) -> Where:
    return lambda layout: (place := where(layout))._replace(width=place.width * factor)


def _shifted(where: Where, across: float, down: float) -> Where:
    """Move a place by multiples of its own width."""

    def shifted(layout: Layout) -> Place:
        at, width, angle = where(layout)
        return Place(moved(at, across * width, down * width), width, angle)

    return shifted
