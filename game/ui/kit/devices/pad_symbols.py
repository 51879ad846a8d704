"""Paints a gamepad's focus, and its buttons' symbols on the controls that they press."""

import math

from game.ui.kit import theme
from game.ui.kit.devices.pad import SHORTCUTS, PadButton, next_zone, shortcut_node, tabs_of
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point, moved
from game.ui.kit.node import Node
from game.ui.kit.stage import Stage

XBOX, PLAYSTATION, NINTENDO = "xbox", "playstation", "nintendo"
SIZE, STROKE = 23, 1.8
BACK_IDS = ("back", "cancel", "leave", "summary")
ROUND = [(5 * math.cos(n * math.tau / 16), 5 * math.sin(n * math.tau / 16)) for n in range(17)]
Symbol = str | list[list[Point]]
CROSS: Symbol = [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]]
TRIANGLE: Symbol = [[(0, -5.5), (5.5, 4), (-5.5, 4), (0, -5.5)]]
SQUARE: Symbol = [[(-4.5, -4.5), (4.5, -4.5), (4.5, 4.5), (-4.5, 4.5), (-4.5, -4.5)]]
THREE_LINES: Symbol = [[(-5, y), (5, y)] for y in (-4, 0, 4)]
TWO_WINDOWS: Symbol = [
    [(-2, 2), (-5, 2), (-5, -4), (2, -4), (2, -1)],
    [(-2, -1), (5, -1), (5, 5), (-2, 5), (-2, -1)],
]
# In the order of PadButton. The Steam Deck's are the Xbox's.
SYMBOLS: dict[str, tuple[Symbol, ...]] = {
    XBOX: ("A", "B", "X", "Y", TWO_WINDOWS, THREE_LINES, "LB", "RB"),
    PLAYSTATION: (CROSS, [ROUND], SQUARE, TRIANGLE, "SHARE", THREE_LINES, "L1", "R1"),
    NINTENDO: ("B", "A", "Y", "X", "−", "+", "L", "R"),
}


def symbols_on(stage: Stage) -> list[tuple[PadButton, Node]]:
    """Each button that would do something now, with the node that shows it."""
    focused, tabs = stage.focused, tabs_of(stage)
    found = {button: shortcut_node(stage, button) for button in SHORTCUTS}
    found[PadButton.BACK] = next((stage.nodes[id] for id in BACK_IDS if id in stage.nodes), None)
    found[PadButton.CHOOSE] = focused
    usable = [(button, node) for button, node in found.items() if node and node.usable]
    sides = (tabs[0], tabs[-1]) if tabs else (next_zone(stage, -1), next_zone(stage, 1))
    shoulders = zip((PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER), sides, strict=True)
    # The later of two on one node is kept.
    by_node = {node: button for button, node in (*shoulders, *usable) if node and node.visible.area}
    return [(button, node) for node, button in by_node.items()]


def paint_pad(canvas: Canvas, stage: Stage, make: str) -> None:
    if (focused := stage.focused) and focused.visible.area:
        # Three rings, to be seen from across the room.
        for reach in (2, 4):
            canvas.frame("focus-frame", focused.visible.inset(-reach))
    for button, node in symbols_on(stage):
        symbol = SYMBOLS[make][list(PadButton).index(button)]
        corner = node.visible.at(button != PadButton.LEFT_SHOULDER, 0)
        canvas.plane += 1
        _paint_symbol(canvas, symbol, corner)


def _paint_symbol(canvas: Canvas, symbol: Symbol, at: Point) -> None:
    zoom = 0.6 + 0.4 * canvas.em
    style = theme.SMALL.exactly(theme.SMALLEST * zoom).tinted(theme.CREAM)
    width = canvas.width(symbol, style) + 10 if isinstance(symbol, str) else 0
    box = Box.around(at, max(SIZE * zoom, width), SIZE * zoom).kept_in(canvas.box.inset(2))
    canvas.fill(box.inset(-1.5), theme.CREAM, rounded=True)
    canvas.fill(box, theme.NIGHT, rounded=True)
    if isinstance(symbol, str):
        canvas.label(symbol, box.centre, style)
        return
    for stroke in symbol:
        points = [moved(box.centre, x * zoom, y * zoom) for x, y in stroke]
        canvas.line(points, theme.CREAM, STROKE * zoom)
