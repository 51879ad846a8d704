"""The list of keys."""

from collections.abc import Hashable

from game.i18n import _, later
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.paper import footer, paint_panel

PANEL = Box.around(SCREEN.centre, 720, 640)
KEYS = (
    (later("Arrows, Tab"), later("Move the focus")),
    (later("Enter, Space"), later("Choose, or skip an animation")),
    (later("Esc, right-click"), later("Take a step back, or open the menu")),
    ("1, 2, 3", later("Choose a tile from your hand")),
    ("H", later("Hint")),
    ("T", later("Tile tracker")),
    ("Z, Y", later("Undo and redo")),
    (later("Page up, down"), later("Scroll the log")),
    ("L", later("All moves so far")),
    ("M", later("Menu")),
    ("F11", later("Full screen")),
    ("F1", later("This list")),
)


class Keys(Scene):
    overlay = True

    def controls(self) -> list[Control]:
        return [Button("back", footer(PANEL).inset(220, 0), self.back, _("Close"), primary=True)]

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, PANEL, _("Keys"))
        for index, (keys, effect) in enumerate(KEYS):
            row = PANEL.row(92 + 38.5 * index, 32, 70)
            canvas.frame("field", row._replace(w=190))
            canvas.text(_(keys), row._replace(w=190).inset(8, 2), theme.LABEL)
            canvas.text(_(effect), row.part(214, 0, row.w - 214, row.h), theme.BODY, LEFT)
