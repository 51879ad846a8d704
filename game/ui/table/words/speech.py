"""The table in words, for a screen reader.

It reads from a Shown, so it cannot give away a hidden tile.
"""

from collections import Counter
from collections.abc import Sequence

from game.play.history import SeatHistory
from game.play.previews import best_points
from game.play.tile_names import tile_name
from game.rules.board import District, Plot
from game.rules.events import Built, CraneRaised, Event, HandScored, Taken
from game.rules.scoring import Build
from game.rules.tiles import Colour, Picture, Tile
from game.text.locale_formats import listed, with_colon, with_full_stop
from game.text.translation import _, ngettext, translatable
from game.ui.table import ids
from game.ui.table.state.shown import Shown
from game.ui.table.words import captions

DISTRICT_COLOURS = {
    Colour.GREEN: translatable("green district"),
    Colour.YELLOW: translatable("yellow district"),
    Colour.RED: translatable("red district"),
    Colour.PURPLE: translatable("purple district"),
    Colour.BLUE: translatable("blue district"),
}


def joined(*parts: str) -> str:
    """Join the parts that are not empty as sentences, each with its full stop."""
    return " ".join(with_full_stop(part) for part in parts if part)


def move_told(history: SeatHistory, turn: int) -> str:
    """Describe the move of that turn."""
    return events_told(history.events[turn], history)


def events_told(events: Sequence[Event], history: SeatHistory) -> str:
    """Describe what was built, raised, taken and scored in these events."""
    return joined(*(_event_told(event, history) for event in events))


def _event_told(event: Event, history: SeatHistory) -> str:
    if not isinstance(event, Built | CraneRaised | Taken | HandScored):
        return ""
    name = history.players[event.seat].name
    match event:
        case Built(tile=tile, build=build):
            district = history.table.board.districts[event.district].name
            # Translators: read aloud, as in "Fritz builds red villa 3 in Altstadt: 7 points."
            words = _("{name} builds {tile} in {district}: {points}.")
            if build.coin and not build.coin_lost:
                words = _("{name} builds {tile} in {district}: {points} and a coin.")
            points = captions.points(build.points)
            return words.format(name=name, tile=tile_name(tile), district=district, points=points)
        case CraneRaised(points=more):
            return ngettext(
                "A crane adds {count} point.", "A crane adds {count} points.", more
            ).format(count=more)
        case Taken(tile=tile, price=0):
            return _("Takes {tile} for free.").format(tile=tile_name(tile))
        case Taken(tile=tile, price=price):
            return ngettext(
                "Buys {tile} for {count} coin.", "Buys {tile} for {count} coins.", price
            ).format(tile=tile_name(tile), count=price)
    words = _("Final hand of {name}: {points}.")
    return words.format(name=name, points=captions.points(event.best.points))


def lit_plot(district: District, plot: int, tile: Tile, build: Build) -> str:
    """Describe a plot that the tile can be built on, with the most useful facts first."""
    count = len(build.matches)
    matches = {
        Picture.HOUSE: ngettext("matches {count} house", "matches {count} houses", count),
        Picture.VILLA: ngettext("matches {count} villa", "matches {count} villas", count),
        Picture.PARK: ngettext("matches {count} park", "matches {count} parks", count),
    }[tile.picture].format(count=count)
    parts = captions.points(build.points), district.name, matches * bool(count)
    words = listed(filter(None, (*parts, _(captions.PLOTS[district.plots[plot]]))))
    return joined(words, _("The coin is lost: your purse is full.")) if build.coin_lost else words


def crane_site(shown: Shown, number: int) -> str:
    """Say who has raised a district's crane, or else what one costs and scores."""
    if (owner := shown.table.raised[number]) is not None:
        return _("{name} has raised this district's one crane.").format(
            name=shown.players[owner].name
        )
    return joined(*map(captions.offer_sentence, shown.table.board.districts[number].cranes))


def district_told(shown: Shown, number: int) -> str:
    """Describe a district: its colour, tiles, free plots and crane."""
    district, built = shown.table.board.districts[number], shown.table.built[number]
    tiles = listed(tile_name(tile) for tile in sorted(filter(None, built)))
    free = Counter(plot for plot, tile in zip(district.plots, built, strict=True) if not tile)
    plots = listed(with_colon(_(captions.PLOTS[plot]), free[plot]) for plot in Plot if free[plot])
    return joined(
        f"{district.name}, {_(DISTRICT_COLOURS[district.colour])}",
        _("Built: {tiles}.").format(tiles=tiles) if tiles else _("Nothing is built here."),
        _("Still free: {plots}.").format(plots=plots) if plots else "",
        crane_site(shown, number),
    )


def worth(shown: Shown, tile: Tile) -> str:
    """Say the most that a tile could score now."""
    best = best_points(shown.table, [tile])
    return ngettext("Scores {count} point now.", "Scores up to {count} points now.", best).format(
        count=best
    )


def read_out(
    key: str, times: int, history: SeatHistory, shown: Shown, turns: int, focus: str
) -> str:
    """Return the text that a key reads aloud, or "" if it reads nothing.

    `times` is how often it has just been pressed, from 0.
    """
    seats = [(shown.viewer + step) % len(shown.players) for step in range(len(shown.players))]
    match key:
        case "c":
            return _hand_told(shown, shown.viewer)
        case "shift+c":
            return joined(*(_hand_told(shown, seat) for seat in seats[1:]))
        case "d":
            return _disc_told(shown)
        case "p":
            return joined(*(_standing_told(shown, seat) for seat in seats), _progress_told(shown))
        case "b":
            order = _district_order(shown, focus)
            return district_told(shown, order[times % len(order)])
        case "r" if turns:
            return move_told(history, turns - 1 - times % turns)
        case "r":
            return _("No tile has been built yet.")
    return ""


def _hand_told(shown: Shown, seat: int) -> str:
    tiles = listed(tile_name(held.tile) for held in shown.racks[seat] if held)
    return _("{name} holds: {tiles}.").format(name=shown.players[seat].name, tiles=tiles)


def _disc_told(shown: Shown) -> str:
    """List the disc's tiles clockwise from the mayor, the order in which they become free."""
    table = shown.table
    slots = [(table.mayor + step) % len(table.disc) for step in range(len(table.disc))]
    return joined(*(slot_name(shown, slot) for slot in slots if table.disc[slot])) or _(
        "The game is over."
    )


def slot_name(shown: Shown, slot: int) -> str:
    tile, price = shown.table.disc[slot], shown.table.price(slot)
    if not tile:
        return _("empty slot")
    return f"{tile_name(tile)}, {captions.coins(price) if price else _('free')}"


def _standing_told(shown: Shown, seat: int) -> str:
    own, points = shown.table.seats[seat], captions.points(int(shown.markers[seat]))
    facts = points, captions.coins(own.coins), captions.cranes(own.cranes)
    return with_colon(shown.players[seat].name, listed(facts))


def _progress_told(shown: Shown) -> str:
    return joined(captions.round_name(shown.table), captions.in_the_bag(shown.table))


def _district_order(shown: Shown, focus: str) -> Sequence[int]:
    """The districts' numbers in the order in which they are read out.

    First comes the one in focus, or those where the tile in focus could go.
    """
    districts, first, tile = shown.table.board.districts, None, None
    match ids.parse(focus):
        case "plot" | "landmark", int(number), *_:
            first = number
        case "hand", int(place):
            tile = shown.tiles_of(shown.viewer)[place]
        case "disc", int(slot):
            tile = shown.table.disc[slot]
    colour = districts[first].colour if first is not None else tile and tile.colour
    return sorted(range(len(districts)), key=lambda n: (n != first, districts[n].colour != colour))
