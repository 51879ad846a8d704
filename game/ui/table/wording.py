"""The table's sentences."""

from game.i18n import _, ngettext, translatable
from game.rules.board import Offer, Reward
from game.rules.events import Built, CraneRaised, Event, HandScored, Taken
from game.rules.moves import Move, move_points
from game.rules.position import Table
from game.rules.tiles import Picture
from game.session.draft import Draft, Step
from game.ui.characters import short
from game.ui.table.shown import Shown

LANDMARKS = {
    "green-4": translatable("Water Tower"),
    "green-5": translatable("Senckenberg"),
    "green-6": translatable("Palmengarten"),
    "yellow-4": translatable("Clock Tower"),
    "yellow-5": translatable("Zoo"),
    "yellow-6": translatable("Holzhausen"),
    "red-4": translatable("Paulskirche"),
    "red-5": translatable("Opera"),
    "red-6": translatable("Saalbau"),
    "purple-4": translatable("Harbour"),
    "purple-5": translatable("Station"),
    "purple-6": translatable("Adler Works"),
    "blue-4": translatable("Gerbermühle"),
    "blue-5": translatable("Racecourse"),
    "blue-6": translatable("Städel"),
}
MATCHING = {
    Picture.HOUSE: translatable("matching houses"),
    Picture.VILLA: translatable("matching villas"),
    Picture.PARK: translatable("matching parks"),
}


def prompt(draft: Draft) -> str:
    """What to do next."""
    if draft.lifted is not None:
        return _("Click the tile again to take it and end your turn.")
    match draft.step:
        case Step.TILE:
            return _("Choose a tile from your hand.")
        case Step.PLOT:
            return _("Place the tile on a glowing plot.")
        case Step.CRANE:
            return _("Raise a crane here, or go on without.")
    if len(draft.takes(draft.crane)) == 1:
        return _("Take the free tile from the disc.")
    return _("Take a tile from the disc, free or for coins.")


def next_name(shown: Shown) -> str:
    """The player after the mover, as a sentence names them."""
    return short(shown.players[(shown.table.mover + 1) % len(shown.players)].name)


def narrate(event: Event, shown: Shown) -> str:
    """What is happening, while it is shown."""
    if not isinstance(event, Built | CraneRaised | Taken | HandScored):
        return ""
    name = short(shown.players[event.seat].name)
    match event:
        case Built():
            district = short(shown.table.board.districts[event.district].name)
            sentence = _("{name} builds in {district} for {points} points.")
            return sentence.format(name=name, district=district, points=event.build.points)
        case CraneRaised():
            sentence = _("{name} raises a crane for {points} more points.")
            return sentence.format(name=name, points=event.points)
        case HandScored():
            sentence = _("{name} scores {points} for the tiles in hand.")
            return sentence.format(name=name, points=event.best.points)
    if not event.price:
        return _("{name} takes the free tile.").format(name=name)
    sentence = ngettext(
        "{name} buys a tile for {count} coin.", "{name} buys a tile for {count} coins.", event.price
    )
    return sentence.format(name=name, count=event.price)


def log_line(table: Table, move: Move, name: str) -> str:
    if move.crane:
        sentence = _("{name} scored {points} in {district}, with a crane.")
    else:
        sentence = _("{name} scored {points} in {district}.")
    district = short(table.board.districts[move.district].name)
    return sentence.format(name=short(name), points=move_points(table, move), district=district)


def offer_sentence(offer: Offer) -> str:
    if offer.reward == Reward.FOUR:
        sentence = ngettext(
            "A crane here costs {count} coin and scores 4 points.",
            "A crane here costs {count} coins and scores 4 points.",
            offer.cost,
        )
    else:
        sentence = ngettext(
            "A crane here costs {count} coin and doubles the build.",
            "A crane here costs {count} coins and doubles the build.",
            offer.cost,
        )
    return sentence.format(count=offer.cost)


def price_sentence(price: int) -> str:
    if not price:
        return _("Free: the mayor stands here")
    return ngettext("Costs {count} coin", "Costs {count} coins", price).format(count=price)
