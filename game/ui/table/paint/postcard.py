"""Exports the city and the scores as an image."""

import io

import pygame

from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Text
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.compositor import draw
from game.ui.kit.layout import Column, Frame, Row
from game.ui.table.layout.map_places import MAP, City
from game.ui.table.paint.city import paint_city
from game.ui.table.paint.evening import paint_evening
from game.ui.table.paint.pieces import face
from game.ui.table.state.shown import Shown
from game.ui.table.words import captions
from game.ui.table.words.characters import portrait

IMAGE_SIZE = (1600, 1280)
MARGIN, STRIP_HEIGHT = 14, 72


def postcard(shown: Shown) -> bytes:
    """Return a PNG of the city, at dusk if it is finished, and the scores. It shows no hand."""
    canvas = Canvas(IMAGE_SIZE)
    strip, above = canvas.box.inset(MARGIN).cut_bottom(STRIP_HEIGHT, MARGIN)
    Backdrop("walnut").paint(canvas)
    if shown.table.over:
        paint_evening(canvas, above.inset(-MARGIN), shown.table, shown.plaques)
    else:
        paint_city(canvas, City(above.fitting(MAP.w, MAP.h)), shown.table, shown.plaques)
    for seat, box in enumerate(strip.columns(len(shown.players), MARGIN)):
        player, points = shown.players[seat], int(shown.markers[seat])
        won = shown.table.over and points == max(shown.markers)
        words = Column(
            Text(player.name, theme.SUBHEADING, cut=True),
            Text(captions.points(points)),
            gap=0,
            grow=1,
        )
        plaque = Frame("plaque", Row(face(portrait(player, seat), 64, won), words), pad=(14, 4))
        plaque.place(canvas, box)
        plaque.paint(canvas)
    draw(surface := pygame.Surface(IMAGE_SIZE), canvas.blits)
    pygame.image.save(surface, data := io.BytesIO(), "city.png")
    return data.getvalue()
