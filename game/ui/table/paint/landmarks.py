"""Painting a district's landmark: a sketch with its crane offers, or raised with a crane."""

import math

from game.play.player import Plaque
from game.rules.board import Offer, Reward
from game.rules.scoring import CRANE_POINTS
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Point, arch, clamp, ease, moved
from game.ui.table.layout.map_places import City, Quarter
from game.ui.table.paint.pieces import figure

# Smaller than this, a sign could not hold text of the least size.
LEAST_SIGN_ZOOM = 0.8
SIGN_PITCH = 25
# How far the last coin of a price lies from the first.
COINS_SPAN = 10


def paint_landmark(
    canvas: Canvas, city: City, region: Quarter, owner: Plaque | None, t: float = 1
) -> None:
    """`t` runs from 0 to 1 while the owner's crane arrives and swings, and the landmark rises."""
    zoom, at = city.zoom, city.point(region.landmark)
    if owner is None or t < 0.7:
        canvas.sprite(f"landmark-{region.key}-pale", at, zoom)
    if owner is None:
        return
    if risen := clamp((t - 0.25) / 0.45, 0, 1):
        size = 0.4 + 0.6 * ease(risen) + 0.12 * arch(clamp((t - 0.5) / 0.4, 0, 1))
        canvas.sprite(f"landmark-{region.key}-raised", at, size * zoom, 0, risen, moving=t < 1)
    foot = moved(region.crane, 0, -30 * (1 - ease(min(1, t * 5))))
    swing = round(9 * math.sin(t * 3 * math.pi) * (1 - t))
    canvas.sprite(f"crane-{owner}", city.point(foot), zoom, swing, min(1, t * 6))
    if t < 1:
        hook = city.point(moved(foot, 18 + swing * 0.6, -38 + swing * 0.3))
        canvas.sprite("crane-load", hook, zoom, -3 * swing, min(1, 6 * arch(t)))


def paint_offers(canvas: Canvas, offers: tuple[Offer, ...], at: Point, zoom: float) -> None:
    """Paint a crane with a sign for each offer: its coins, an arrow, and what they buy.

    `at` is the middle of the lowest sign.
    """
    zoom = max(zoom, LEAST_SIGN_ZOOM)
    for index, offer in enumerate(offers):
        centre = moved(at, 0, SIGN_PITCH * zoom * (index + 1 - len(offers)))
        canvas.sprite("offer-sign" if index else "offer-crane", centre, zoom)
        for coin in range(offer.cost):
            across = -17.5 + COINS_SPAN * (coin / (offer.cost - 1) - 0.5 if offer.cost > 1 else 0)
            canvas.sprite("coin", moved(centre, across * zoom, 0), 0.6 * zoom)
        if not offer.cost:
            canvas.label("0", moved(centre, -18 * zoom, 0), figure(16 * zoom))
        canvas.sprite("offer-arrow", moved(centre, -0.5 * zoom, 0), zoom)
        reward = f"+{CRANE_POINTS}" if offer.reward == Reward.FOUR else "×2"
        canvas.label(reward, moved(centre, 16.5 * zoom, 0), figure(17 * zoom))
