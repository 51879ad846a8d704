"""The whole table, what flies over it, and the strip beneath the map."""

from collections.abc import Collection

from game.i18n import _
from game.session.draft import Step
from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_map
from game.ui.table.paint_side import paint_disc, paint_header, paint_seat
from game.ui.table.shown import Shown

STEP_WIDTH = 88


def paint_table(
    canvas: Canvas,
    shown: Shown,
    chosen: Collection[int] = (),
    lit: Collection[int] = (),
    lifted: int | None = None,
) -> None:
    """`chosen` are places in the viewer's rack; `lit` and `lifted` are slots of the disc."""
    paint_map(canvas, shown)
    paint_header(canvas, shown)
    for seat in range(len(shown.players)):
        paint_seat(canvas, shown, seat, chosen if seat == shown.viewer else ())
    paint_disc(canvas, shown, lit, lifted)


def paint_motion(canvas: Canvas, shown: Shown) -> None:
    for thing, at, size, angle, alpha in shown.flying:
        if isinstance(thing, str):
            canvas.sprite(thing, at, size, angle, alpha)
        else:
            canvas.tile(thing, at, size, angle, alpha)
    if shown.tally:
        box = Box.around(shown.tally.at, 56, 32).kept_in(SCREEN)
        canvas.frame("tooltip", box)
        canvas.text(f"+{shown.tally.points}", box, theme.NUMBER.tinted(theme.GLOW))
    if shown.banner:
        canvas.frame("panel", layout.BANNER.inset(-20))
        canvas.text(shown.banner[0], layout.BANNER.row(6, 44), theme.HEADING.tinted(theme.RED))
        canvas.text(shown.banner[1], layout.BANNER.row(54, 26, 14), theme.BODY)


def paint_ribbon(canvas: Canvas, text: str, step: Step | None, warning: bool = False) -> None:
    """The line that says what to do next, with the steps of a turn while one is being made."""
    canvas.frame("ribbon", layout.RIBBON)
    room = layout.RIBBON.inset(18, 2)
    if step:
        current = {Step.TILE: 0, Step.PLOT: 0, Step.CRANE: 1, Step.TAKE: 2}[step]
        for index, name in enumerate((_("Build"), _("Crane"), _("Take"))):
            tab = room.part(index * (STEP_WIDTH - 8), 4, STEP_WIDTH, 26)
            canvas.frame("step-on" if index == current else "step-off", tab)
            style = theme.NAME.sized(14).tinted(theme.CREAM if index == current else theme.INK)
            canvas.text(name, Box.around(moved(tab.centre, 2, 0), tab.w - 24, tab.h), style)
        room = Box(tab.right + 6, room.y, room.right - tab.right - 6, room.h)
    canvas.text(text, room, theme.NAME.tinted(theme.RED if warning else theme.INK))
