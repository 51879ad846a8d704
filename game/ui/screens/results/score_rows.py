"""The final count as a table: where each player's points came from, and their final hand."""

from dataclasses import astuple

from game.play.match import Match
from game.play.player import plaques
from game.play.point_sources import point_sources
from game.play.previews import places_that_count
from game.rules.scoring import scores
from game.text.locale_formats import listed, with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node, Role
from game.ui.table.layout.map_places import Place
from game.ui.table.layout.places import PENNANT
from game.ui.table.paint.pieces import face, paint_pennant, tile_node
from game.ui.table.words import captions
from game.ui.table.words.characters import portrait


def score_text(match: Match, seat: int) -> str:
    points = captions.points(scores(match.position)[seat])
    return with_colon(match.record.players[seat].name, points)


def score_row(match: Match, seat: int, counted: float, won: bool) -> Node:
    """One player's row. Their hand is face down until `counted` rises from 0, and all in at 1."""
    players = match.record.players
    *earned, in_hand = astuple(point_sources(match.events, len(players))[seat])
    figures = [*earned, round(in_hand * counted)]
    # Translators: where points came from. "Matches" are matching pictures. Keep them short.
    labels = _("Tiles"), _("Matches"), _("Plots"), _("Cranes"), _("Hand")
    words = [*map(str, earned), str(figures[-1]) if counted else "?"]
    cells = [
        Column(Text(n, theme.NAME, CENTRE), Text(label, theme.NOTE.sized(14), CENTRE), gap=-2)
        for n, label in zip(words, labels, strict=True)
    ]
    hand = sorted(match.position.hand(seat)) if match.position.table.over else []
    tiles = [
        tile_node(tile if counted else None, 32, 0.3 if counted and n not in counting else 1)
        for counting in [places_that_count(hand)]
        for n, tile in enumerate(hand)
    ]

    def pennant(canvas: Canvas, box: Box) -> None:
        paint_pennant(canvas, plaques(players)[seat], sum(figures), Place(box.centre, box.w))

    name = Text(players[seat].name, theme.SUBHEADING, cut=True, grow=1)
    top = Row(face(portrait(players[seat], seat), 34), name, Row(*tiles, gap=2))
    total = Drawing(pennant, PENNANT, with_text=0.7, name=str(sum(figures)))
    content = Row(Column(top, Grid(*cells, gap=2), gap=1, grow=1), total, gap=10)
    said = listed(map(with_colon, labels, words))
    said = f"{score_text(match, seat) if counted == 1 else players[seat].name}. {said}"
    return Frame(
        "slate-chosen" if won else "slate", content, pad=(14, 7), name=said, role=Role.TEXT
    )
