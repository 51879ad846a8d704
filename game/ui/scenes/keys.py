"""The list of keys."""

from collections.abc import Hashable

from game.i18n import _, translatable
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.paper import footer, paint_panel

PANEL = Box.around(SCREEN.centre, 720, 640)
KEYS = (
    (translatable("Arrows, Tab"), translatable("Move the focus")),
    (translatable("Enter, Space"), translatable("Choose, or skip an animation")),
    (translatable("Esc, right-click"), translatable("Take a step back, or open the menu")),
    ("1, 2, 3", translatable("Choose a tile from your hand")),
    ("H", translatable("Hint")),
    ("T", translatable("Tile tracker")),
    ("Z, Y", translatable("Undo and redo")),
    (translatable("Page up, down"), translatable("Scroll the log")),
    ("L", translatable("All moves so far")),
    ("M", translatable("Menu")),
    ("F11", translatable("Full screen")),
    ("F1", translatable("This list")),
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
