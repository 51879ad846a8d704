"""The map: what the board file prints on it, and the pieces that stand on it."""

import math
from functools import partial

from game.i18n import _
from game.rules.board import District, Offer, Reward
from game.rules.scoring import CRANE_POINTS
from game.rules.tiles import Tile
from game.session.record import Plaque
from game.ui import theme
from game.ui.characters import portrait
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, Point, arch, clamp, ease, moved
from game.ui.table import layout
from game.ui.table.layout import DistrictLayout
from game.ui.table.shown import Shown
from game.ui.table.wording import LANDMARKS

DISTRICT_NAME = theme.NAME.sized(15)
FIGURE = theme.NAME.sized(14)
SHIELD = 20


def paint_map(canvas: Canvas, shown: Shown) -> None:
    table, plaques = shown.table, shown.plaques
    canvas.backdrop("walnut")
    canvas.backdrop("board", layout.BOARD)
    canvas.text(table.board.name, layout.cartouche(), theme.ASIDE.tinted(theme.INK), may_cut=True)
    for number, place in enumerate(layout.districts(table.board)):
        owner = None if (seat := table.raised[number]) is None else plaques[seat]
        rising = shown.rising[1] if shown.rising and shown.rising[0] == number else 1
        state = table.board.districts[number], place, table.built[number], owner, rising
        canvas.layer(partial(_district, canvas, *state), place.key, state)
    for seat, address, points in shown.marks:
        paint_mark(canvas, layout.plot(table.board, address), shown, seat, points)
    _markers(canvas, shown)


def paint_mark(canvas: Canvas, place: layout.Place, shown: Shown, seat: int, points: int) -> None:
    """A frame around a built tile, with who built it and what it scored."""
    plaque = shown.plaques[seat]
    canvas.sprite(f"ring-{plaque}", place.at, angle=place.angle)
    canvas.sprite(portrait(shown.players[seat], seat), moved(place.at, -16, 18), 0.23)
    paint_badge(canvas, f"+{points}", moved(place.at, 11, 20), plaque)


def paint_badge(canvas: Canvas, text: str, at: Point, plaque: Plaque | None = None) -> None:
    canvas.sprite(f"badge-{plaque}" if plaque else "badge", at, 1.15 if len(text) > 2 else 1)
    style = theme.SMALL.tinted(theme.ink_on(plaque) if plaque else theme.CREAM)
    canvas.text(text, Box.around(at, 28, 16), style)


def paint_price(canvas: Canvas, price: int, at: Point, width: float) -> None:
    canvas.sprite("coin-blank", at, width / 24)
    canvas.text(str(price), Box.around(at, width), theme.NAME.sized(max(13, round(width * 0.68))))


def paint_offers(canvas: Canvas, offers: tuple[Offer, ...], at: Point) -> None:
    canvas.sprite("offer-ribbon" if len(offers) == 1 else "offer-ribbon-wide", at)
    for index, offer in enumerate(offers):
        centre = moved(at, 39 * (index - (len(offers) - 1) / 2), 0)
        paint_price(canvas, offer.cost, moved(centre, -10, 0), 16)
        reward = f"+{CRANE_POINTS}" if offer.reward == Reward.FOUR else "×2"
        canvas.text(reward, Box.around(moved(centre, 9, 0), 22, 16), FIGURE)


def _district(
    canvas: Canvas,
    district: District,
    place: DistrictLayout,
    built: tuple[Tile | None, ...],
    owner: Plaque | None,
    rising: float,
) -> None:
    _label(canvas, district, place)
    _landmark(canvas, district, place, owner, rising)
    for printed, tile, (at, angle) in zip(district.plots, built, place.plots, strict=True):
        if tile:
            canvas.tile(tile, at, layout.PLOT, angle)
        else:
            canvas.sprite(f"plot-{district.colour}-{printed}", at, angle=angle)


def _label(canvas: Canvas, district: District, place: DistrictLayout) -> None:
    (at, angle), room = place.label, place.label_width - SHIELD
    width = min(room, canvas.width(district.name, DISTRICT_NAME) + 1)
    x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    back = -width / 2 - 1
    canvas.sprite(f"shield-{district.colour}", moved(at, back * x, back * y))
    box = Box.around(moved(at, SHIELD / 2 * x, SHIELD / 2 * y), width, 17)
    canvas.text(district.name, box, DISTRICT_NAME, angle=angle, may_cut=True)


def _landmark(
    canvas: Canvas, district: District, place: DistrictLayout, owner: Plaque | None, t: float
) -> None:
    """`t` runs from 0 to 1 while the crane arrives and swings, and the landmark rises."""
    if owner is None or t < 0.7:
        canvas.sprite(f"landmark-{place.key}-pale", place.landmark)
    if owner is None:
        paint_offers(canvas, district.cranes, place.offers)
    else:
        risen = clamp((t - 0.25) / 0.45, 0, 1)
        if risen:
            size = 0.4 + 0.6 * ease(risen) + 0.12 * arch(clamp((t - 0.5) / 0.4, 0, 1))
            canvas.sprite(f"landmark-{place.key}-raised", place.landmark, size, alpha=risen)
        foot = moved(place.crane, 0, -30 * (1 - ease(min(1, t * 5))))
        swing = round(9 * math.sin(t * 3 * math.pi) * (1 - t))
        canvas.sprite(f"crane-{owner}", foot, angle=swing, alpha=min(1, t * 6))
        if t < 1:
            hook = moved(foot, 18 + swing * 0.6, -38 + swing * 0.3)
            canvas.sprite("crane-load", hook, angle=-3 * swing, alpha=min(1, 6 * arch(t)))
            for index in range(6 * (t > 0.55)):
                burst, angle = (t - 0.55) / 0.45, index * math.tau / 6
                at = moved(
                    place.landmark, 48 * burst * math.cos(angle), 40 * burst * math.sin(angle) - 26
                )
                canvas.sprite("spark", at, alpha=1 - burst**2)
    canvas.text(_(LANDMARKS[place.key]), place.caption, theme.SMALL)


def _markers(canvas: Canvas, shown: Shown) -> None:
    cells = [points % layout.LAP for points in shown.markers]
    for seat, points in enumerate(shown.markers):
        # Markers on one space stand side by side, so that each can be seen.
        fan = cells[:seat].count(cells[seat]) - (cells.count(cells[seat]) - 1) / 2
        x, y = layout.track(points)
        spread = (cells.count(cells[seat]) - 1) * 8.5
        x = clamp(x, 19 + spread, layout.BOARD.right - 6 - spread) + 17 * fan
        at = x, max(y, 24) - 7 * arch(points % 1)
        canvas.sprite(f"marker-{shown.plaques[seat]}", at)
        style = theme.SMALL.tinted(theme.ink_on(shown.plaques[seat]))
        initial = shown.players[seat].name[0].upper()[0]
        canvas.text(initial, Box.around(moved(at, 0, 1), 18), style, may_cut=True)
        if laps := int(points // layout.LAP):
            canvas.sprite("lap", moved(at, 11, -13), 1.1)
            canvas.text(str(laps), Box.around(moved(at, 11, -13), 14), theme.SMALL)
