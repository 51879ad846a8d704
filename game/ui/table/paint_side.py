"""The sidebar: the round, the plaques, the disc, the bag and the hand."""

from collections.abc import Collection

from game.i18n import _
from game.rules.board import SLOTS
from game.session.record import Plaque
from game.ui import theme
from game.ui.characters import CHARACTERS, portrait
from game.ui.drawing.canvas import LEFT, RIGHT, TILE, Canvas
from game.ui.geometry import Box, Point, arch, moved
from game.ui.table import layout
from game.ui.table.paint_map import paint_price
from game.ui.table.shown import Shown

RAISED = 9
DIAMONDS_A_ROW = 14


def paint_header(canvas: Canvas, shown: Shown) -> None:
    table, box = shown.table, layout.HEADER
    if table.over or table.round == table.rounds:
        text, colour = _("Game over") if table.over else _("Last round"), theme.GLOW
    else:
        text = _("Round {round} of {rounds}").format(round=table.round, rounds=table.rounds)
        colour = theme.CREAM
    canvas.text(text, box.part(2, 0, 128, box.h), theme.NAME.tinted(colour), LEFT)
    rows = -(-table.rounds // DIAMONDS_A_ROW)
    each = -(-table.rounds // rows)
    for index in range(table.rounds):
        row, column = divmod(index, each)
        at = box.at(-5 - (each - 1 - column) * 9.2, box.h / 2 + (row - (rows - 1) / 2) * 12)
        canvas.sprite("diamond-on" if index < table.round else "diamond-off", at)


def paint_seat(canvas: Canvas, shown: Shown, number: int, chosen: Collection[int] = ()) -> None:
    """`chosen` are the places in its rack that stand out."""
    place = layout.seat(number, shown.viewer, len(shown.players))
    player, seat = shown.players[number], shown.table.seats[number]
    canvas.frame("plaque-active" if number == shown.active else "plaque", place.plaque)
    canvas.sprite(portrait(player, number), place.portrait, place.portrait_size / 96)
    style = theme.SUBHEADING if place.status else theme.NAME
    status = _(CHARACTERS[player.level].title) if player.level in CHARACTERS else ""
    if number == shown.viewer == shown.active and not player.level and not shown.table.over:
        status = _("your turn")
    aside = theme.ASIDE.sized(14).tinted(theme.SOFT_INK if player.level else theme.RED)
    name = place.name
    if place.status:
        canvas.text(status, place.status, aside.sized(16), LEFT)
    elif status:
        canvas.text(status, name, aside, RIGHT)
        name = name._replace(w=name.w - canvas.width(status, aside) - 5)
    canvas.text(player.name, name, style, LEFT, may_cut=True)
    for index, at in enumerate(place.coins):
        canvas.sprite("coin" if index < seat.coins else "coin-empty", at, place.token_size / 24)
    for index, at in enumerate(place.cranes):
        icon = "crane-icon" if index < seat.cranes else "crane-icon-spent"
        canvas.sprite(icon, at, place.token_size / 18)
    paint_pennant(canvas, shown.plaques[number], int(shown.markers[number]), place.pennant)

    if number == shown.viewer:
        canvas.sprite("rack", layout.RACK.at(layout.RACK.w / 2, -5))
    for index, (held, at) in enumerate(zip(shown.racks[number], place.tiles, strict=True)):
        if held and index in chosen:
            at = moved(at, 0, -RAISED)
            canvas.sprite("tile-glow", at, place.tile_width / TILE)
        if held:
            canvas.tile(held.tile, at, place.tile_width)


def paint_pennant(canvas: Canvas, plaque: Plaque, points: int, at: Point) -> None:
    canvas.sprite(f"pennant-{plaque}", at)
    style = theme.NUMBER.tinted(theme.ink_on(plaque))
    canvas.text(str(points), Box.around(moved(at, 0, -3), 34, 26), style)


def paint_disc(
    canvas: Canvas, shown: Shown, lit: Collection[int] = (), lifted: int | None = None
) -> None:
    table, front = shown.table, shown.front
    canvas.sprite("disc-shadow", layout.DISC)
    if front % 1:
        canvas.spinning("disc", layout.DISC, -front * 360 / SLOTS)
    else:
        canvas.sprite("disc", layout.DISC, angle=-front % SLOTS * 360 / SLOTS)
    for number, tile in enumerate(table.disc):
        at, width = layout.slot(number, front), layout.DISC_TILE
        if number == lifted:
            at, width = moved(at, 0, -RAISED), width + 10
        if tile and number in lit:
            canvas.sprite("tile-glow", at, width / TILE)
        if tile:
            canvas.tile(tile, at, width, alpha=0.45 if lit and number not in lit else 1)
    at_rest = front == shown.mayor == table.mayor
    for number, price in enumerate(table.board.disc):
        if not (at_rest and number == table.mayor):
            paint_price(canvas, price, layout.price(number, front), 24)
    canvas.sprite("mayor", moved(layout.mayor(shown.mayor, front), 0, -14 * arch(shown.mayor % 1)))
    if at_rest and table.disc[table.mayor]:
        paint_tag(canvas, _("free"), moved(layout.slot(0, 0), 0, 40))
    canvas.sprite("bag", layout.BAG, 0.92)
    count = Box.around(moved(layout.BAG, 0, 9), 36, 24)
    canvas.text(str(table.in_bag), count, theme.NUMBER.sized(20))


def paint_tag(canvas: Canvas, text: str, at: Point) -> None:
    box = Box.around(at, canvas.width(text, theme.ASIDE) + 26, 20)
    canvas.frame("ribbon", box)
    canvas.text(text, box.inset(10, 0), theme.ASIDE)
