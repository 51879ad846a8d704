"""From a move's events to beats of motion."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from game.i18n import _
from game.rules.board import SLOTS
from game.rules.events import Built, CraneRaised, Event, HandScored, MayorMoved, Refilled, Taken
from game.rules.play import apply
from game.rules.position import PURSE
from game.rules.tiles import Tile
from game.ui.geometry import Point, arch, between, ease, mix, moved, settle
from game.ui.table import layout
from game.ui.table.shown import Flying, Held, Mark, Shown, Tally
from game.ui.table.timeline import Beat
from game.ui.table.wording import narrate

NOTES = 8


class Choreography:
    """`now` is the picture at the end of the beats so far; `gap` is the built tile's place."""

    def __init__(self, start: Shown, gap: int) -> None:
        self.now, self.gap = start, gap
        self.beats: list[Beat] = []

    def add(self, events: Iterable[Event], dropped_at: Point | None = None) -> "Choreography":
        for event in events:
            self._set(caption=narrate(event, self.now) or self.now.caption)
            match event:
                case Built():
                    self._build(event, dropped_at)
                case CraneRaised():
                    self._raise(event)
                case Taken():
                    self._take(event, dropped_at)
                case MayorMoved():
                    self._move_mayor(event)
                case Refilled():
                    self._refill(event)
                case HandScored():
                    self._score_hand(event)
        return self

    def announce_last_round(self) -> None:
        banner = _("Last round"), _("At the end, your hand scores the tiles of its best colour.")
        self._set(table=replace(self.now.table, turn=self.now.table.turn + 1), caption=banner[0])
        self._beat(2.2, lambda t: {"banner": banner}, "bell")

    def _build(self, event: Built, dropped_at: Point | None) -> None:
        board, build, seat = self.now.table.board, event.build, self._seat(event.seat)
        address, coins = (event.district, event.plot), self.now.table.seats[event.seat].coins
        place = layout.plot(board, address)
        self._hold(event.seat, None)
        self._set(marks=tuple(mark for mark in self.now.marks if mark.seat != event.seat))
        start = (dropped_at, layout.PLOT) if dropped_at else (seat.tiles[self.gap], seat.tile_width)
        seconds = 0.08 if dropped_at else 0.3 if event.seat == self.now.viewer else 0.55
        self._fly(event.tile, start, (place.at, layout.PLOT), seconds, "", place.angle)
        self._apply(event)
        self._show_coins(event.seat, coins)
        self._mark(event.seat, address, build.points)

        above = moved(place.at, 0, -40)
        parts = [(address, build.value), *([(address, build.bonus)] if build.bonus else [])]
        parts += [((event.district, match.plot), match.value) for match in build.matches]
        total = 0
        for count, (source, points) in enumerate(parts):
            total += points
            self._set(tally=Tally(total, above))
            tile = self.now.table.built[source[0]][source[1]]
            assert tile
            sound = f"note-{min(count, NOTES)}" if count else "tile"
            self._pulse(tile, layout.plot(board, source), layout.PLOT, 0.28, sound)
        if build.coin:
            purse = seat.coins[min(coins, PURSE - 1)]
            self._fly("coin", (place.at, 1), (purse, seat.token_size / 24), 0.4, "coin")
            self._show_coins(event.seat, build.coins)
            if build.coin_lost:
                self._lose_coin(purse)
        self._walk(event.seat, build.points)

    def _raise(self, event: CraneRaised) -> None:
        district = layout.districts(self.now.table.board)[event.district]
        self._pay(event, event.offer.cost, district.offers)
        for mark in self.now.marks:
            if mark.seat == event.seat:
                self._mark(event.seat, mark.address, mark.points + event.points)
        self._beat(0.95, lambda t: {"rising": (event.district, t)}, "crane")
        self._set(tally=Tally(event.points, moved(district.landmark, 0, -62)))
        self._walk(event.seat, event.points)

    def _take(self, event: Taken, dropped_at: Point | None) -> None:
        seat, front = self._seat(event.seat), self.now.front
        self._pay(event, event.price, layout.price(event.slot, front))
        start = dropped_at or layout.slot(event.slot, front), layout.DISC_TILE
        seconds = 0.12 if dropped_at else 0.4
        self._fly(event.tile, start, (seat.tiles[self.gap], seat.tile_width), seconds, "take")
        self._hold(event.seat, Held(event.tile, True))

    def _move_mayor(self, event: MayorMoved) -> None:
        start = event.origin
        end = start + (event.slot - start) % SLOTS
        self._beat(0.26 * (end - start), lambda t: {"mayor": mix(start, end, t)}, "step")
        self._set(mayor=end)
        self._beat(
            0.4 + 0.15 * (end - start), lambda t: {"front": mix(start, end, settle(t))}, "disc"
        )
        self._apply(event)
        self._set(front=event.slot, mayor=event.slot)

    def _refill(self, event: Refilled) -> None:
        end = layout.slot(event.slot, self.now.front), layout.DISC_TILE
        self._fly(event.tile, (moved(layout.BAG, 0, -24), 14), end, 0.35, "bag")
        self._apply(event)

    def _score_hand(self, event: HandScored) -> None:
        seat, racks = self._seat(event.seat), list(self.now.racks)
        hidden = list(event.hand)
        for held in racks[event.seat]:
            if held and held.tile:
                hidden.remove(held.tile)
        tiles = [held.tile if held and held.tile else hidden.pop(0) for held in racks[event.seat]]
        racks[event.seat] = tuple(Held(tile, True) for tile in tiles)
        self._set(racks=tuple(racks), active=event.seat)
        self._beat(0.5, lambda t: {}, "page")
        total = 0
        for count, (tile, at) in enumerate(zip(tiles, seat.tiles, strict=True), 1):
            if tile.colour == event.best.colour:
                total += tile.value
                self._set(tally=Tally(total, moved(seat.tiles[0], -seat.tile_width / 2 - 34, 0)))
                self._pulse(tile, layout.Place(at, 0), seat.tile_width, 0.45, f"note-{2 * count}")
        self._walk(event.seat, event.best.points)

    def _pay(self, event: CraneRaised | Taken, coins: int, to: Point) -> None:
        """The coins leave the purse, and then the event happens."""
        seat, purse = self._seat(event.seat), self.now.table.seats[event.seat].coins
        before = self.now
        for left in range(purse - 1, purse - coins - 1, -1):
            self._show_coins(event.seat, left)
            self._fly("coin", (seat.coins[left], seat.token_size / 24), (to, 1), 0.26, "coin")
        self.now = before
        self._apply(event)

    def _lose_coin(self, purse: Point) -> None:
        def falling(t: float) -> dict[str, Any]:
            at = moved(purse, -70 * t, 110 * t * t - 70 * t)
            coin, cross = Flying("coin", at, 1, alpha=1 - t**3), Flying("cross", at, 1.2)
            return {"flying": (coin, cross)}

        self._beat(0.8, falling, "lost")

    def _walk(self, seat: int, points: int) -> None:
        markers = self.now.markers

        def after(share: float) -> tuple[float, ...]:
            return tuple(at + points * share * (n == seat) for n, at in enumerate(markers))

        self._beat(min(0.8, 0.2 + 0.04 * points), lambda t: {"markers": after(t)}, "step")
        self._set(markers=after(1), tally=None)

    def _fly(
        self,
        thing: Tile | str,
        start: tuple[Point, float],
        end: tuple[Point, float],
        seconds: float,
        sound: str,
        angle: float = 0,
    ) -> None:
        def frame(t: float) -> dict[str, Any]:
            at = moved(between(start[0], end[0], ease(t)), 0, -60 * seconds * arch(t))
            size = mix(start[1], end[1], ease(t)) * (1 + 0.5 * seconds * arch(t))
            return {"flying": (Flying(thing, at, size, angle * (t > 0.85)),)}

        self._beat(seconds, frame, sound)

    def _pulse(
        self, tile: Tile, place: layout.Place, width: float, seconds: float, sound: str
    ) -> None:
        def frame(t: float) -> dict[str, Any]:
            glow = Flying("tile-glow", place.at, width / 70, alpha=arch(t))
            size = width * (1 + 0.22 * arch(t))
            return {"flying": (glow, Flying(tile, place.at, size, place.angle))}

        self._beat(seconds, frame, sound)

    def _beat(self, seconds: float, changes: Callable[[float], dict[str, Any]], sound: str) -> None:
        now = self.now
        self.beats.append(Beat(seconds, lambda t: replace(now, **changes(t)), sound))

    def _set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def _apply(self, event: Event) -> None:
        self._set(table=apply(self.now.table, event))

    def _seat(self, seat: int) -> layout.SeatLayout:
        return layout.seat(seat, self.now.viewer, len(self.now.players))

    def _show_coins(self, seat: int, coins: int) -> None:
        seats = list(self.now.table.seats)
        seats[seat] = seats[seat]._replace(coins=coins)
        self._set(table=replace(self.now.table, seats=tuple(seats)))

    def _hold(self, seat: int, held: Held | None) -> None:
        racks = [list(rack) for rack in self.now.racks]
        racks[seat][self.gap] = held
        self._set(racks=tuple(map(tuple, racks)))

    def _mark(self, seat: int, address: tuple[int, int], points: int) -> None:
        if seat != self.now.viewer:
            others = (mark for mark in self.now.marks if mark.seat != seat)
            self._set(marks=(*others, Mark(seat, address, points)))
