"""The dock's buttons for raising a crane or not.

Each choice is a picture of its landmark, with the turn's total and what it costs or keeps. Pointing
at one shows on the disc which tiles it leaves in reach.
"""

from collections.abc import Callable
from functools import partial

from game.play.draft import Draft
from game.play.player import Plaque
from game.play.tile_names import tile_name
from game.rules.board import Reward
from game.text.locale_formats import listed
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text, icon
from game.ui.kit.controls import Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node
from game.ui.table import ids
from game.ui.table.layout.map_places import quarter
from game.ui.table.spots import Handling
from game.ui.table.words import captions
from game.ui.table.words.speech import joined

CARD_LOOKS = ("card", "card-chosen", "card-chosen")
PICTURE_SIZE = (92, 68)


def crane_offer(draft: Draft, plaque: Plaque, handle: Callable[[str], Handling], lit: str) -> Node:
    """Build a card for each crane on offer, and one for no crane.

    `lit` is the id of the choice that a hint or a lesson points at.
    """
    assert draft.address
    landmark = quarter(draft.table.board.districts[draft.address[0]]).key
    cards = []
    for reward, price in (*((each.reward, each.cost) for each in draft.offers), (None, 0)):
        id, (points, coins, cranes, slots) = ids.crane(reward), draft.outcome(reward)
        title = _title(reward, points)
        # Translators: pictures of coins follow, and after "Keep" one of a crane.
        verb = _("Pay") if reward else _("Keep")
        means = [icon("coin", 22) for _coin in range(price if reward else coins)]
        means += [icon(f"token-{plaque}", 22)]
        terms = Row(Text(verb, theme.NOTE), Row(*means, gap=1), gap=6)
        words = Column(Text(title, theme.NAME), terms, gap=2, justify=CENTRE)
        picture = Drawing(partial(_paint, landmark, plaque if reward else None), PICTURE_SIZE, 0.3)
        picture.grow = 1
        tiles = listed(tile_name(draft.table.disc[slot]) for slot in slots)
        kept = _("You keep: {coins}, {cranes}.").format(
            coins=captions.coins(coins), cranes=captions.cranes(cranes)
        )
        cost = captions.price_sentence(price) if price else ""
        name = joined(title, cost, kept, _("In reach: {tiles}").format(tiles=tiles))
        action, refusal, _counts = handle(id)
        content = Row(picture, words, Node(grow=1), gap=6)
        card = Card(id, action, content, CARD_LOOKS, (8, 6), name=name, refusal=refusal)
        card.chosen, card.group = id == lit, "cranes"
        cards.append(card)
    return Grid(*cards, cell=120, gap=6, grow=1)


def _paint(landmark: str, owner: Plaque | None, canvas: Canvas, box: Box) -> None:
    """The landmark as this choice leaves it: raised by the crane, or still a sketch."""
    zoom = box.w / PICTURE_SIZE[0]
    canvas.sprite(f"landmark-{landmark}-{'raised' if owner else 'pale'}", box.at(0.56, 0.83), zoom)
    if owner:
        canvas.sprite(f"crane-{owner}", box.at(0.17, 0.85), zoom)


def _title(reward: Reward | None, points: int) -> str:
    if reward is None:
        sentence = _("No crane: {points}")
    elif reward == Reward.FOUR:
        sentence = _("Crane +4: {points}")
    else:
        sentence = _("Crane ×2: {points}")
    return sentence.format(points=captions.points(points))
