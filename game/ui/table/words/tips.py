"""The tooltips of the table's pieces."""

from collections.abc import Sequence

from game.play.previews import best_points, next_free_slot, preview_take
from game.play.tile_names import short_name, tile_name
from game.rules.scoring import Build
from game.rules.tiles import Picture, Tile
from game.text.locale_formats import listed, with_colon
from game.text.translation import _, ngettext, translatable
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.geometry import CENTRE, START
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node
from game.ui.kit.theme import Ink
from game.ui.table.paint.pieces import tile_node
from game.ui.table.state.shown import Shown
from game.ui.table.words import captions
from game.ui.table.words.speech import joined

# Translators: beneath the value of one tile that has the same picture.
MATCH_CAPTIONS = {
    Picture.HOUSE: translatable("a house"),
    Picture.VILLA: translatable("a villa"),
    Picture.PARK: translatable("a park"),
}
TIP_STYLE = theme.NOTE.tinted(Ink.PLAIN)


def sum_of(terms: Sequence[tuple[int, str]], total: int) -> Node:
    """Show a sum as figures over their captions, joined by plus signs."""

    def term(sign: str, value: int, caption: str, ink: Ink = Ink.PLAIN) -> Node:
        number = Text(str(value), theme.NUMBER.tinted(ink), CENTRE)
        words = Column(number, Text(caption, theme.SMALL, CENTRE), gap=0)
        return Row(Text(sign, theme.NUMBER.tinted(Ink.SOFT)) if sign else None, words, align=START)

    parts = [term("+" if index else "", *each) for index, each in enumerate(terms)]
    whole = term("=", total, ngettext("point", "points", total), Ink.ACCENT)
    said = " + ".join(with_colon(caption, value) for value, caption in terms)
    return Row(*parts, whole, wraps=True, justify=CENTRE, name=f"{said} = {captions.points(total)}")


def itemised(tile: Tile, build: Build) -> Node:
    """The tip for a plot: a build's points, term by term.

    Each matching tile is a term of its own, so that no sum can be taken for a count.
    """
    terms = [(build.value, _("your tile"))] + [(build.bonus, _("plot"))] * bool(build.bonus)
    terms += [(match.value, _(MATCH_CAPTIONS[tile.picture])) for match in build.matches]
    note = _("The coin is lost: your purse is full.") if build.coin_lost else _("Plus a coin.")
    coin = Text(note, theme.NOTE.tinted(Ink.ACCENT), CENTRE) if build.coin else None
    return Row(sum_of(terms, build.points), coin, gap=12, wraps=True)


def slot_tip(shown: Shown, slot: int, previews: bool) -> Node:
    """The tip for a disc tile: its price, what it is worth, and which tile is then free."""
    price = shown.table.price(slot)
    rows = [(icon("coin" if price else "check", 22), captions.price_sentence(price))]
    rows += [(tile_node(tile, 22), words) for tile, words in _prospects(shown, slot, previews)]
    parts = (Row(sign, Text(words, TIP_STYLE), gap=5) for sign, words in rows)
    return Row(*parts, gap=10, wraps=True)


def slot_told(shown: Shown, slot: int, previews: bool) -> str:
    """A disc tile's tip for a screen reader, without the price, which its name already has."""
    rows = _prospects(shown, slot, previews)
    last = len(rows) - 1 if next_free_slot(shown.table, slot) is not None else None
    told = (
        with_colon(words, tile_name(tile)) if n == last else words
        for n, (tile, words) in enumerate(rows)
    )
    return joined(*told)


def _prospects(shown: Shown, slot: int, previews: bool) -> list[tuple[Tile | None, str]]:
    table, tile = shown.table, shown.table.disc[slot]
    hand = [each for each in shown.tiles_of(shown.viewer) if each]
    built = len(hand) < len(shown.racks[shown.viewer])
    _price, later, final, free, gift = preview_take(table, slot, hand if built else None)
    rows: list[tuple[Tile | None, str]] = []
    if later is not None:
        worth = ngettext(
            "Could score {count} point later", "Could score up to {count} points later", later
        )
        rows.append((tile, worth.format(count=later)))
    elif final is not None:
        worth = ngettext(
            "Your hand then scores {count} point", "Your hand then scores {count} points", final
        )
        rows.append((tile, worth.format(count=final)))
    if free is not None:
        leaves = _("Then free for {name}")
        if previews and gift is not None:
            leaves = ngettext(
                "Then free for {name}, who could score {count} point with it",
                "Then free for {name}, who could score up to {count} points with it",
                gift,
            )
        words = leaves.format(name=captions.next_name(shown), count=gift)
        rows.append((table.disc[free], words))
    return rows


def held_tip(shown: Shown, seat: int, tile: Tile | None, previews: bool) -> str:
    """The tip for a tile in an opponent's hand. `tile` is None if it is hidden."""
    name = short_name(shown.players[seat].name)
    if tile is None:
        return _("Only {name} knows this tile.").format(name=name)
    if not previews:
        return _("Everyone saw {name} take this tile.").format(name=name)
    best = best_points(shown.table, [tile])
    return ngettext(
        "{name} could score {count} point with this tile.",
        "{name} could score up to {count} points with this tile.",
        best,
    ).format(name=name, count=best)


def landmark_tip(shown: Shown, number: int, key: str) -> str:
    """The tip for a landmark: its district, its name, and the crane's offer or owner.

    It has the whole names, which the map cuts short or leaves out.
    """
    district, owner = shown.table.board.districts[number], shown.table.raised[number]
    if owner is None:
        lines = [captions.offer_sentence(offer) for offer in district.cranes]
    else:
        sentence = _("{name} has raised this district's one crane.")
        lines = [sentence.format(name=short_name(shown.players[owner].name))]
    return "\n".join([f"{district.name} · {_(captions.LANDMARKS[key])}", *lines])


def seat_tip(shown: Shown, number: int) -> str:
    seat = shown.table.seats[number]
    points = captions.points(int(shown.markers[number]))
    facts = listed((points, captions.coins(seat.coins), captions.cranes(seat.cranes)))
    return f"{shown.players[number].name}\n{facts}"
