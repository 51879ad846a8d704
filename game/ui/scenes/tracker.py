"""Which tiles are still unseen."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.rules.position import View
from game.rules.tiles import Colour, Picture
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.paper import footer, paint_panel

if TYPE_CHECKING:
    from game.ui.app import App

PANEL = Box.around(SCREEN.centre, 900, 590)


class Tracker(Scene):
    overlay = True

    def __init__(self, app: "App", view: View) -> None:
        super().__init__(app)
        self._view = view

    def controls(self) -> list[Control]:
        return [Button("back", footer(PANEL).inset(310, 0), self.back, _("Close"), primary=True)]

    def shortcut(self, key: int, mod: int) -> bool:
        if key == pygame.K_t:
            self.back()
        return key == pygame.K_t

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, PANEL, _("Tiles still unseen"))
        unseen, tiles = self._view.unseen(), self._view.table.board.tiles()
        note = _("In the bag or hidden in other hands: {count}. Faded tiles have been seen.")
        canvas.text(note.format(count=unseen.total()), PANEL.row(86, 28, 48), theme.BODY)
        for row, colour in enumerate(Colour):
            cells = PANEL.row(126 + 76 * row, 68, 48).columns(len(Picture), 12)
            for cell, picture in zip(cells, Picture, strict=True):
                canvas.frame("card", cell)
                kind = [tile for tile in tiles if tile[:2] == (colour, picture)]
                for index, (tile, box) in enumerate(
                    zip(kind, cell.inset(8).columns(len(kind)), strict=True)
                ):
                    left = kind[:index].count(tile) < unseen[tile]
                    canvas.tile(tile, box.centre, 54 if left else 42, alpha=1 if left else 0.2)
