"""The parts of the table that can be pointed at."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from game.i18n import _
from game.session.draft import Address
from game.ui.characters import short
from game.ui.controls import Control
from game.ui.geometry import Box
from game.ui.table import layout
from game.ui.table.shown import Shown
from game.ui.table.wording import offer_sentence


def pieces(
    shown: Shown, lit: Collection[Address], act: Callable[[Hashable], None]
) -> list[Control]:
    """The hand, the plots and the disc. Of the plots, the keyboard visits only the lit ones."""

    def spot(key: Hashable, box: Box, focusable: bool = True) -> Control:
        return Control(key, box, partial(act, key), focusable=focusable)

    rack = layout.seat(shown.viewer, shown.viewer, len(shown.players))
    spots = [spot(("hand", n), Box.around(at, 88, 96)) for n, at in enumerate(rack.tiles)]
    for number, district in enumerate(layout.districts(shown.table.board)):
        for plot, (at, _angle) in enumerate(district.plots):
            address = number, plot
            spots.append(spot(("plot", address), Box.around(at, layout.PLOT + 3), address in lit))
    for slot, tile in enumerate(shown.table.disc):
        box = Box.around(layout.slot(slot, shown.table.mayor), layout.DISC_TILE + 10)
        spots.append(spot(("slot", slot), box, tile is not None))
    return spots


def explanations(shown: Shown) -> list[Control]:
    """Parts that only explain themselves."""
    table, spots = shown.table, []
    for number, place in enumerate(layout.districts(table.board)):
        if (owner := table.raised[number]) is None:
            tip = "\n".join(map(offer_sentence, table.board.districts[number].cranes))
        else:
            tip = _("{name} has raised this district's one crane.")
            tip = tip.format(name=short(shown.players[owner].name))
        # The whole name, which the map may have cut short.
        tip = f"{table.board.districts[number].name}\n{tip}"
        spots.append(Control(("landmark", number), place.address, focusable=False, tip=tip))
    for number, seat in enumerate(table.seats):
        tip = _("Points: {points}. Coins: {coins} of 3. Cranes left: {cranes}.")
        tip = tip.format(points=int(shown.markers[number]), coins=seat.coins, cranes=seat.cranes)
        if number != shown.viewer:
            tip += "\n" + _("Tiles that were taken from the disc lie face up.")
        plaque = layout.seat(number, shown.viewer, len(table.seats)).plaque
        spots.append(Control(("seat", number), plaque, focusable=False, tip=tip))
    return spots
