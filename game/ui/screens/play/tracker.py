"""The tile tracker, an aid that shows which tiles are still unseen."""

from game.play.tile_names import tile_name
from game.rules.table import View
from game.rules.tiles import Colour, Picture
from game.text.translation import _
from game.ui.kit.content import Text
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.table.paint.pieces import tile_node
from game.ui.widgets.page import VEIL, close_button, sheet


class Tracker(Screen):
    """Shows all tiles by colour and picture, with those that have been seen faded."""

    veil = VEIL

    def __init__(self, view: View) -> None:
        self._unseen, self._tiles = view.unseen(), view.table.board.tiles()

    def view(self, room: Room) -> Node:
        note = _("In the bag or hidden in other hands: {count}. Faded tiles have been seen.")
        rows = [
            Grid(*(self._tiles_of_kind(colour, each, room.em) for each in Picture))
            for colour in Colour
        ]
        content = Column(
            Text(note.format(count=self._unseen.total()), align=CENTRE, live=True), *rows
        )
        return sheet(_("Tiles still unseen"), content, close_button("t"), width=880)

    def focus(self) -> str:
        return "back"

    def _tiles_of_kind(self, colour: Colour, picture: Picture, em: float) -> Node:
        kind = [tile for tile in self._tiles if tile[:2] == (colour, picture)]
        nodes = []
        for index, tile in enumerate(kind):
            left = kind[:index].count(tile) < self._unseen[tile]
            name = tile_name(tile) if left else ""
            nodes.append(tile_node(tile, 48 / (0.6 + 0.4 * em), 1 if left else 0.18, name=name))
        said = ", ".join(node.name for node in nodes if node.name)
        return Frame("card", Row(*nodes, gap=4, justify=CENTRE, name=said), pad=(6, 8))
