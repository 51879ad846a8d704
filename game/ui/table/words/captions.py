"""The table's captions and prompts. No sentence needs an article before a district's name."""

from collections.abc import Sequence

from game.play.draft import Draft, Step
from game.play.history import SeatHistory
from game.play.player import Player
from game.play.tile_names import short_name, short_names, tile_name
from game.rules.board import Offer, Plot, Reward
from game.rules.events import Built, CraneRaised, Event, Taken
from game.rules.moves import Move, Refusal, move_points
from game.rules.table import Table
from game.rules.tiles import Picture
from game.text.locale_formats import listed, with_colon
from game.text.translation import _, ngettext, translatable
from game.ui.table.state.shown import Shown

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
    # Translators: the railway station.
    "purple-5": translatable("Station"),
    "purple-6": translatable("Adler Works"),
    "blue-4": translatable("Gerbermühle"),
    "blue-5": translatable("Racecourse"),
    "blue-6": translatable("Städel"),
}
PICTURES = {
    Picture.HOUSE: translatable("House"),
    Picture.VILLA: translatable("Villa"),
    Picture.PARK: translatable("Park"),
}
PLOTS = {
    Plot.PLAIN: translatable("plain plot"),
    Plot.POINTS: translatable("plot with 2 points"),
    Plot.COIN: translatable("plot with a coin"),
}


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def cranes(count: int) -> str:
    """How many cranes are left, in words."""
    return ngettext("{count} crane left", "{count} cranes left", count).format(count=count)


def round_name(table: Table) -> str:
    # Not by `table.over`: the disc is also empty while the tiles are being dealt.
    if table.round == table.rounds:
        return _("Last round") if table.turns_left else _("Game over")
    return _("Round {round} of {rounds}").format(round=table.round, rounds=table.rounds)


def in_the_bag(table: Table) -> str:
    words = ngettext("{count} tile in the bag", "{count} tiles in the bag", table.in_bag)
    return words.format(count=table.in_bag)


def prompt(draft: Draft) -> str:
    """The sentence that tells the person what to do next."""
    if draft.lifted is not None:
        return _("Choose the tile again to take it.")
    match draft.step:
        case Step.TILE:
            return _("Choose a tile from your hand.")
        case Step.PLOT:
            return _("Build it on one of the blueprints.")
        case Step.CRANE:
            return _("Raise a crane?")
    if len(draft.takes(draft.crane)) == 1:
        return _("Take the free tile from the disc.")
    return _("Take a tile from the disc, free or for coins.")


def no_crane(draft: Draft) -> str:
    """The sentence that says why no crane can be raised this turn, or "" if there is none."""
    match draft.why_no_crane(), draft.address:
        case Refusal.DISTRICT_HAS_CRANE, _:
            return _("No crane this turn: the district already has one.")
        case Refusal.NO_CRANE_LEFT, _:
            return _("No crane this turn: you have used all three.")
        case Refusal.CRANE_TOO_DEAR, (district, _plot):
            cost = min(draft.table.board.districts[district].cranes).cost
            return ngettext(
                "No crane this turn: it costs {count} coin here, and you have {coins}.",
                "No crane this turn: it costs {count} coins here, and you have {coins}.",
                cost,
            ).format(count=cost, coins=draft.table.seats[draft.view.seat].coins)
    return ""


def next_name(shown: Shown) -> str:
    """The short name of the player after the mover."""
    return short_name(shown.players[(shown.table.mover + 1) % len(shown.players)].name)


def narrate(event: Event, shown: Shown) -> str:
    """The caption to show while an event is animated, or "" if it has none."""
    if not isinstance(event, Built | CraneRaised | Taken):
        return ""
    name = short_name(shown.players[event.seat].name)
    if isinstance(event, Built):
        district = shown.table.board.districts[event.district].name
        return built_line(name, district, event.build.points)
    if isinstance(event, CraneRaised):
        return ngettext(
            "{name} raises a crane for {count} more point.",
            "{name} raises a crane for {count} more points.",
            event.points,
        ).format(name=name, count=event.points)
    if not event.price:
        return _("{name} takes the free tile.").format(name=name)
    return ngettext(
        "{name} buys a tile for {count} coin.", "{name} buys a tile for {count} coins.", event.price
    ).format(name=name, count=event.price)


def built_line(name: str, district: str, count: int) -> str:
    """The sentence that says who scored how much in which district."""
    return ngettext(
        "{district}: {name} scores {count} point.",
        "{district}: {name} scores {count} points.",
        count,
    ).format(name=short_name(name), district=short_name(district), count=count)


def scored(table: Table, move: Move) -> str:
    """A move's points in words, and whether it raised a crane."""
    count = move_points(table, move)
    if not move.crane:
        return points(count)
    sentence = ngettext("{count} point, with a crane", "{count} points, with a crane", count)
    return sentence.format(count=count)


def move_name(table: Table, move: Move) -> str:
    """A whole move in words: the district, the tile, its points and the tile taken."""
    # Translators: a whole move, such as "Altstadt: red villa 3, 7 points. Taken: blue park 2."
    return _("{district}: {tile}, {points}. Taken: {taken}.").format(
        tile=tile_name(move.tile),
        district=table.board.districts[move.district].name,
        points=scored(table, move),
        taken=tile_name(table.disc[move.take]),
    )


def last_move(history: SeatHistory) -> str:
    """The sentence about the latest move's points, or "" before the first move."""
    if not history.moves:
        return ""
    table, move = history.tables[-2], history.moves[-1]
    name, district = history.players[table.mover].name, table.board.districts[move.district]
    return built_line(name, district.name, move_points(table, move))


def final_scores_text(players: Sequence[Player], totals: Sequence[int]) -> str:
    each = zip(short_names(players), totals, strict=True)
    figures = listed(with_colon(name, points) for name, points in each)
    return _("With the final hands: {scores}.").format(scores=figures)


def offer_sentence(offer: Offer) -> str:
    if offer.reward == Reward.FOUR:
        sentence = ngettext(
            "A crane here costs {count} coin and scores 4 points.",
            "A crane here costs {count} coins and scores 4 points.",
            offer.cost,
        )
    else:
        sentence = ngettext(
            "A crane here costs {count} coin and doubles your turn's points.",
            "A crane here costs {count} coins and doubles your turn's points.",
            offer.cost,
        )
    return sentence.format(count=offer.cost)


def price_sentence(price: int) -> str:
    if not price:
        return _("Free: the mayor stands here")
    return ngettext("Costs {count} coin", "Costs {count} coins", price).format(count=price)
