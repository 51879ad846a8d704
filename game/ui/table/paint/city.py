"""Painting the map by day: the city as far as it has grown, and what is lit on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.play.player import Plaque
from game.rules.moves import Address
from game.rules.table import Table
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.table.layout.map_places import City, cartouche, quarter
from game.ui.table.layout.town import town
from game.ui.table.paint.buildings import paint_built
from game.ui.table.paint.district import DistrictState, paint_district, paint_ground
from game.ui.table.paint.pieces import figure
from game.ui.table.paint.scenery import paint_scenery
from game.ui.table.state.lights import Lights
from game.ui.table.state.shown import Shown

# How far the districts of other colours are darkened while a tile is chosen.
RECEDING = 0.3


def districts_at_rest(table: Table, plaques: tuple[Plaque, ...]) -> list[DistrictState]:
    each = zip(table.board.districts, table.built, table.raised, strict=True)
    return [DistrictState(d, built, None if by is None else plaques[by]) for d, built, by in each]


def paint_city(canvas: Canvas, city: City, table: Table, plaques: tuple[Plaque, ...]) -> None:
    """Paint the city at rest, with nothing lit."""
    _paint_districts(canvas, city, table.board.name, districts_at_rest(table, plaques))


def paint_map(canvas: Canvas, city: City, shown: Shown, lights: Lights) -> None:
    """Paint the city with its movements, its lights and its scenery."""
    table, zoom = shown.table, city.zoom
    districts = table.board.districts

    def paint() -> None:
        _paint_districts(canvas, city, table.board.name, _district_states(shown, lights))

    moving = shown.rising, shown.growing, shown.hopping
    canvas.layer(paint, "city", (city, table, shown.plaques, shown.marks, moving, lights))
    paint_scenery(canvas, city, table)
    if lights.live and lights.tile and not lights.spotlight:
        lit = (each for each in districts if each.colour == lights.tile.colour)
        holes = tuple(town().grounds[quarter(each).key].outline_on_map for each in lit)
        canvas.shade(city.box, holes, RECEDING)
    if move := lights.ghost:
        paint_built(canvas, move.tile, city.plot(districts[move.district], move.plot))
        if move.crane:
            foot = city.point(quarter(districts[move.district]).crane)
            canvas.sprite(f"crane-{shown.plaques[table.mover]}", foot, zoom)


def _paint_districts(
    canvas: Canvas, city: City, board_name: str, states: Sequence[DistrictState]
) -> None:
    canvas.backdrop("board", city.box)
    place, style = city.place(cartouche()), figure(15 * city.zoom, theme.ASIDE.tinted(theme.BROWN))
    name = _("Frankfurt") if board_name == "Frankfurt" else board_name
    canvas.label(canvas.cut(name, style, place.width), place.at, style)
    # All the ground comes first, since a roof or a name may reach over a district's border.
    for part in (paint_ground, paint_district):
        for number, state in enumerate(states):
            canvas.layer(partial(part, canvas, city, state), (part, number), (city, state))


def _district_states(shown: Shown, lights: Lights) -> list[DistrictState]:
    states, lit = districts_at_rest(shown.table, shown.plaques), lights.matches | lights.glowing
    for number, state in enumerate(states):
        totals = {at[1]: build for at, build in lights.totals.items() if at[0] == number}
        hopping = _within(number, shown.hopping)
        matches = {at[1] for at in (*lit, *lights.framed) if at[0] == number}
        aimed = lights.aimed and lights.aimed[0] == number and lights.aimed
        states[number] = replace(
            state,
            risen=shown.rising[1] if shown.rising and shown.rising[0] == number else 1,
            growing=_within(number, shown.growing),
            hopping=hopping,
            totals=totals,
            live=lights.live and bool(totals),
            matches=frozenset(matches | {hopping[0]} if hopping else matches),
            aimed=(aimed[1], lights.tile) if aimed and lights.tile else None,
            marks=tuple((at[1], shown.plaques[by]) for by, at in shown.marks if at[0] == number),
            offers_lit=lights.offering == number,
        )
    return states


def _within(district: int, movement: tuple[Address, float] | None) -> tuple[int, float] | None:
    """The plot and the progress of a movement, if it is in that district."""
    return (movement[0][1], movement[1]) if movement and movement[0][0] == district else None
