"""The dock's buttons for raising a crane or not.

Each choice is equally prominent, and shows the turn's total and what the player has left.
"""

from collections.abc import Callable

from game.play.draft import Draft
from game.play.tile_names import tile_name
from game.rules.board import Reward
from game.text.locale_formats import listed
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.controls import Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node
from game.ui.table import ids
from game.ui.table.paint.pieces import tile_node
from game.ui.table.spots import Handling
from game.ui.table.words import captions
from game.ui.table.words.speech import joined

CAPTION_STYLE = theme.NOTE.sized(14)
CARD_LOOKS = ("button", "button-hover", "primary")


def crane_offer(draft: Draft, handle: Callable[[str], Handling], lit: str) -> Node:
    """Build a card for each crane on offer, and one for no crane.

    `lit` is the id of the choice that a hint or a lesson points at.
    """
    rewards = [*(offer.reward for offer in draft.offers), None]
    cards = []
    for reward in rewards:
        id, (points, coins, cranes, slots) = ids.crane(reward), draft.outcome(reward)
        title = _title(reward, points)
        tiles = [draft.table.disc[slot] for slot in slots]
        price = next((offer.cost for offer in draft.offers if offer.reward == reward), 0)
        # Translators: the coins and cranes that are left follow, as pictures with numbers.
        keep = _("Pay {count}, keep").format(count=price) if price else _("Keep")
        remaining = Row(
            Text(keep, CAPTION_STYLE),
            Row(icon("coin", 21), Text(str(coins), theme.LABEL), gap=1),
            # Not in the player's colour, since ebony would vanish on these buttons.
            Row(icon("token-ivory", 21), Text(str(cranes), theme.LABEL), gap=1),
            gap=5,
            justify=CENTRE,
        )
        # Translators: pictures follow, of the tiles on the disc that can then be afforded.
        caption, row = (
            Text(_("Can take"), CAPTION_STYLE),
            Row(*(tile_node(tile, 23) for tile in tiles), gap=1),
        )
        takes = Row(caption, row, gap=4, wraps=True, justify=CENTRE)
        words = Column(Text(title, theme.NAME, CENTRE), remaining, takes, gap=1, justify=CENTRE)
        reach = _("In reach: {tiles}").format(tiles=listed(map(tile_name, tiles)))
        cost = captions.price_sentence(price) if price else ""
        kept = _("You keep: {coins}, {cranes}.").format(
            coins=captions.coins(coins), cranes=captions.cranes(cranes)
        )
        name = joined(title, cost, kept, reach)
        action, refusal, _counts = handle(id)
        card = Card(
            id, action, words, CARD_LOOKS, (6, 5), name=name, refusal=refusal, group="cranes"
        )
        card.chosen = id == lit
        cards.append(card)
    return Grid(*cards, cell=120, gap=6, grow=1)


def _title(reward: Reward | None, points: int) -> str:
    if reward is None:
        sentence = _("No crane: {points}")
    elif reward == Reward.FOUR:
        sentence = _("Crane +4: {points}")
    else:
        sentence = _("Crane ×2: {points}")
    return sentence.format(points=captions.points(points))
