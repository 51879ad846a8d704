"""Divides the window among the table's parts."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.kit.geometry import Box, clamp
from game.ui.table.layout.map_places import MAP

GAP, DOCK_HEIGHT = 7, 104
MAP_ASPECT = MAP.w / MAP.h
LEAST_MAP_WIDTH = 120
# More room than this would be wasted on the disc, or on a plaque.
AMPLE_DISC_SIZE, TALLEST_PLAQUE = 290, 176


class Arrangement(NamedTuple):
    """The box of each part of the table.

    `own` is the viewer's plaque, and `rivals` are the others' in the order of play. `moves` is the
    room left over for the panel of recent moves, or None if that is too little.
    """

    city: Box
    dock: Box
    header: Box
    rivals: list[Box]
    disc: Box
    own: Box
    moves: Box | None

    @property
    def dock_is_beneath(self) -> bool:
        return abs(self.dock.y - self.city.bottom - GAP) < 1


class Needs(NamedTuple):
    """The least room for each part, at a size of text."""

    header: tuple[float, float]
    plaque: tuple[float, float]  # in one row
    stacked_plaque: tuple[float, float]  # with the tiles beneath the name
    own: float
    own_row: float
    dock: float
    wide_dock: float  # which has room for a prompt in two lines
    narrow_dock: float
    disc: float
    moves: tuple[float, float]  # for a whole round of opponents

    @classmethod
    def at(cls, em: float) -> "Needs":
        extra_em = em - 1
        return cls(
            header=(300 + 130 * extra_em, 38 + 18 * extra_em),
            plaque=(338 + 100 * extra_em, 60 + 22 * extra_em),
            stacked_plaque=(258 + 70 * extra_em, 104 + 40 * extra_em),
            own=148,
            own_row=104,
            dock=DOCK_HEIGHT * em,
            wide_dock=DOCK_HEIGHT + 44 * extra_em,
            narrow_dock=166 + 100 * extra_em,
            disc=244,
            moves=(180 + 130 * extra_em, 140 + 90 * extra_em),
        )


@lru_cache(maxsize=8)
def arrange(window: Box, em: float, players: int) -> Arrangement:
    """Try four arrangements of the window, and return the one with the largest map."""
    ways = (_wide, _very_wide, _squarish, _upright)
    found = [way(window.inset(GAP), Needs.at(em), players - 1) for way in ways]
    return max(found, key=lambda each: each.city.w)


def _map_size(w: float, h: float) -> tuple[float, float]:
    w = max(LEAST_MAP_WIDTH, min(w, h * MAP_ASPECT))
    return w, w / MAP_ASPECT


def _if_moves_fit(box: Box, needs: Needs) -> Box | None:
    return box if box.w >= needs.moves[0] and box.h >= needs.moves[1] else None


def _wide(room: Box, needs: Needs, rivals: int) -> Arrangement:
    """Put the dock beneath the map, and all else in a column beside them."""
    w, h = _map_size(room.w - needs.plaque[0] - GAP, room.h - needs.wide_dock - GAP)
    left, side = room.cut_left(w, GAP)
    city, dock = left.cut_top(h, GAP)
    if moves := _if_moves_fit(side.cut_right(side.w - needs.plaque[0] - GAP)[0], needs):
        side = side.cut_right(moves.w, GAP)[1]
    header, side = side.cut_top(needs.header[1], GAP)
    own, side = side.cut_bottom(needs.own, GAP)
    plaque_height = clamp(
        (side.h - AMPLE_DISC_SIZE) / rivals - GAP, needs.plaque[1], TALLEST_PLAQUE
    )
    plaques, disc = side.cut_top(rivals * (plaque_height + GAP) - GAP, GAP)
    return Arrangement(city, dock, header, plaques.rows(rivals, GAP), disc, own, moves)


def _very_wide(room: Box, needs: Needs, rivals: int) -> Arrangement:
    """Give the map the whole height, and put the rest in two columns above the dock."""
    w, h = _map_size(room.w - needs.plaque[0] - needs.disc - 2 * GAP, room.h)
    room = Box.around(room.centre, min(room.w, w + 3 * needs.plaque[0]), room.h)
    left, side = room.cut_left(w, GAP)
    dock, side = side.cut_bottom(needs.narrow_dock, GAP)
    right, side = side.cut_right(
        max(needs.disc, min(side.w - needs.plaque[0] - GAP, side.w / 2)), GAP
    )
    disc, moves = right.cut_bottom(min(right.w, right.h), GAP)
    if not _if_moves_fit(moves, needs):
        disc = right
    header, side = side.cut_top(needs.header[1], GAP)
    spare = side.h - needs.own - rivals * (needs.plaque[1] + GAP)
    own, plaques = side.cut_bottom(needs.own + clamp(spare / 4, min(0, spare), 60), GAP)
    city = Box.around(left.centre, w, h)
    return Arrangement(
        city, dock, header, plaques.rows(rivals, GAP), disc, own, _if_moves_fit(moves, needs)
    )


def _cut_top_row(room: Box, needs: Needs, rivals: int) -> tuple[Box, list[Box], Box]:
    """Put the header and the rivals across the top. Returns their boxes and the room beneath."""
    beside = room.w - rivals * (needs.plaque[0] + GAP)
    if beside >= needs.header[0]:
        top, room = room.cut_top(needs.plaque[1] + GAP, GAP)
        header, row = top.cut_right(max(needs.header[0], min(beside, top.w / (rivals + 1))), GAP)
    else:
        header, room = room.cut_top(needs.header[1], GAP)
        row, room = room.cut_top((needs.plaque if beside >= -GAP else needs.stacked_plaque)[1], GAP)
    return header, row.columns(rivals, GAP), room


def _squarish(room: Box, needs: Needs, rivals: int) -> Arrangement:
    """Put the rivals above the map, and beneath it the hand over the dock, the disc beside both."""
    spare = room.w - rivals * (needs.plaque[0] + GAP)
    row, room = room.cut_top((needs.plaque if spare >= -GAP else needs.stacked_plaque)[1], GAP)
    band = needs.own_row + GAP + needs.dock
    w, h = _map_size(room.w - needs.moves[0] - GAP, room.h - band - GAP)
    middle, room = room.cut_top(h, GAP)
    city, moves = middle.cut_left(w, GAP)
    disc, left = room.cut_right(min(room.h, AMPLE_DISC_SIZE), GAP)
    own, dock = left.cut_top(needs.own_row + (room.h - band) / 2, GAP)
    if spare >= needs.header[0]:
        header, row = row.cut_right(max(needs.header[0], min(spare, row.w / (rivals + 1))), GAP)
    else:
        header, own = own.cut_left(needs.header[0], GAP)
    return Arrangement(
        city, dock, header, row.columns(rivals, GAP), disc, own, _if_moves_fit(moves, needs)
    )


def _upright(room: Box, needs: Needs, rivals: int) -> Arrangement:
    """Give the map the whole width, and put the hand and the disc beneath the dock."""
    header, plaques, room = _cut_top_row(room, needs, rivals)
    w, h = _map_size(room.w, room.h - needs.dock - needs.disc - 2 * GAP)
    band, room = room.cut_top(h, GAP)
    extra = clamp((room.h - needs.dock - AMPLE_DISC_SIZE) / 3, 0, needs.dock / 2)
    dock, room = room.cut_top(needs.dock + extra, GAP)
    disc, left = room.cut_right(min(room.h, room.w * 0.45), GAP)
    own, moves = left.cut_bottom(
        clamp(left.h - needs.moves[1] - GAP - 1, needs.own - 20, needs.own + 20), GAP
    )
    if not _if_moves_fit(moves, needs):
        own = left
    city = Box.around(band.centre, w, h)
    return Arrangement(city, dock, header, plaques, disc, own, _if_moves_fit(moves, needs))


def room_for_tall_card(parts: Arrangement) -> Box:
    """What the map shares with a card that is too tall for the dock."""
    return Box.spanning([parts.city, parts.dock]) if parts.dock_is_beneath else parts.city


def with_tall_card(parts: Arrangement, height: float) -> Arrangement:
    """Shrink the map, so that a card of that height has room beneath it. Nothing else moves."""
    room = room_for_tall_card(parts)
    dock, above = room.cut_bottom(min(height, room.h - LEAST_MAP_WIDTH), GAP)
    return parts._replace(city=Box.around(above.centre, *_map_size(above.w, above.h)), dock=dock)
