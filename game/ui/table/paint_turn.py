"""What helps a person through a turn: glowing plots, and what a choice would bring."""

from collections.abc import Mapping, Sequence

from game.i18n import _
from game.rules.moves import free_plots
from game.rules.position import Table
from game.rules.scoring import Build, best_colour, score_build
from game.rules.tiles import Tile
from game.session.advice import next_free_slot
from game.session.draft import Address
from game.ui import theme
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_badge
from game.ui.table.paint_side import paint_tag
from game.ui.table.shown import Shown
from game.ui.table.wording import MATCHING, next_name, price_sentence

CAPTION = theme.SMALL.tinted(theme.CREAM)
TIP_ROW = 28


def builds_for(table: Table, tile: Tile) -> dict[Address, Build]:
    return {address: score_build(table, tile, *address) for address in free_plots(table, tile)}


def paint_plots(canvas: Canvas, table: Table, builds: Mapping[Address, Build], live: bool) -> None:
    """Plots with the points that they would score. They glow only if they can be clicked."""
    for address, build in builds.items():
        at, angle = layout.plot(table.board, address)
        canvas.sprite("plot-lit" if live else "plot-preview", at, angle=angle)
        canvas.text(str(build.points), Box.around(at, 40), theme.NUMBER.sized(24 if live else 21))
    for address, build in builds.items():
        corner = moved(layout.plot(table.board, address).at, 14, -15)
        if build.coin:
            canvas.sprite("coin", corner, 0.75)
        if build.coin_lost and live:
            canvas.sprite("cross", corner, 0.9)
        if build.bonus and live:
            paint_badge(canvas, f"+{build.bonus}", moved(corner, -3, -1))


def paint_sum(canvas: Canvas, box: Box, terms: list[tuple[str, str]]) -> None:
    """Figures with their captions, joined by plus signs. The last one is the total."""
    x = box.x + (box.w - sum_width(canvas, terms)) / 2
    for index, (figure, caption) in enumerate(terms):
        total, width = index == len(terms) - 1, _term_width(canvas, caption)
        if index:
            sign = theme.SUBHEADING.tinted(theme.BRASS)
            canvas.text("=" if total else "+", Box(x - 16, box.y, 16, 30), sign)
        style = theme.NUMBER.sized(28 if total else 22).tinted(theme.GLOW if total else theme.CREAM)
        canvas.text(figure, Box(x, box.y, width, 30), style)
        canvas.text(caption, Box(x, box.y + 30, width, 16), CAPTION)
        x += width + 16


def sum_width(canvas: Canvas, terms: list[tuple[str, str]]) -> float:
    return sum(_term_width(canvas, caption) + 16 for _figure, caption in terms) - 16


def _term_width(canvas: Canvas, caption: str) -> float:
    return max(36, canvas.width(caption, CAPTION) + 2)


def terms_of(tile: Tile, build: Build) -> list[tuple[str, str]]:
    terms = (
        (build.value, _("tile")),
        (build.bonus, _("plot")),
        (build.matched, _(MATCHING[tile.picture])),
    )
    return [(str(n), caption) for n, caption in (*terms, (build.points, _("points"))) if n]


def paint_itemised(
    canvas: Canvas, table: Table, tile: Tile, address: Address, build: Build
) -> None:
    at, angle = layout.plot(table.board, address)
    for match in build.matches:
        other = layout.plot(table.board, (address[0], match.plot))
        canvas.sprite("tile-glow", other.at, layout.PLOT / 84)
        canvas.tile(table.built[address[0]][match.plot], other.at, layout.PLOT, other.angle)
    canvas.sprite("focus", at, angle=angle)
    terms, note = terms_of(tile, build), ""
    if build.coin:
        note = _("The coin is lost: your purse is full.") if build.coin_lost else _("And a coin.")
    width = max(sum_width(canvas, terms), canvas.width(note, theme.TIP)) + 28
    bounds = layout.districts(table.board)[address[0]].bounds
    box = layout.beside((width, 84 if note else 62), bounds, at[1])
    canvas.frame("tooltip", box)
    paint_sum(canvas, box.inset(8, 6), terms)
    if note:
        canvas.text(note, box.row(56, 20, 8), theme.TIP.tinted(theme.GLOW))


def paint_slot_preview(
    canvas: Canvas, shown: Shown, slot: int, kept: list[Tile] | None, avoid: Sequence[Box]
) -> None:
    """A disc tile's price and prospects. `kept` is the rest of the hand, once a tile is built."""
    table, tile = shown.table, shown.table.disc[slot]
    assert tile
    price = table.price(slot)
    rows: list[tuple[Tile | str, str]] = [("coin" if price else "check", price_sentence(price))]
    if table.round < table.rounds:
        builds = builds_for(table, tile)
        paint_plots(canvas, table, builds, live=False)
        best = max(build.points for build in builds.values())
        rows.append((tile, _("Could score {points} later").format(points=best)))
    elif kept is not None:
        points = best_colour([*kept, tile]).points
        rows.append((tile, _("Your hand then scores {points}").format(points=points)))
    if (free := next_free_slot(table, slot)) is not None and (gift := table.disc[free]):
        rows.append((gift, _("Free next, for {name}").format(name=next_name(shown))))
        paint_tag(canvas, _("next"), moved(layout.slot(free, shown.front), 0, 30))
    width = 60 + max(canvas.width(text, theme.TIP) for _picture, text in rows)
    own = [p.bounds for p in layout.districts(table.board) if p.key.startswith(tile.colour)]
    height = 14 + TIP_ROW * len(rows)
    boxes = [Box(layout.BOARD.right - width, y, width, height) for y in (320, 450, 225)]
    box = min(boxes, key=lambda box: [sum(map(box.touches, each)) for each in (avoid, own)])
    canvas.frame("tooltip", box)
    for index, (picture, text) in enumerate(rows):
        row = box.row(7 + TIP_ROW * index, TIP_ROW, 10)
        if isinstance(picture, str):
            canvas.sprite(picture, row.at(13, TIP_ROW / 2), 0.9)
        else:
            canvas.tile(picture, row.at(13, TIP_ROW / 2), 25)
        canvas.text(text, row.part(34, 0, row.w - 34, TIP_ROW), theme.TIP, LEFT)
