"""Two moves as rows of pieces, with the figures in which they differ and the deciding one lit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.learning.coach.after_move import Prospect
from game.learning.coach.columns import FigureColumn, columns_of
from game.learning.coach.comparison import CRANE, TAKE, Comparison, Stance
from game.learning.coach.facts import Measure
from game.play.player import Player
from game.play.tile_names import short_name, tile_name
from game.rules.board import Plot, Reward
from game.rules.moves import Move
from game.rules.scoring import CRANE_POINTS, PLOT_POINTS
from game.rules.table import Table
from game.text.locale_formats import with_colon
from game.text.numbers import signed
from game.text.translation import _, pgettext
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, START, Box
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node, Role, Spot, Stop
from game.ui.kit.theme import Ink
from game.ui.table import ids
from game.ui.table.cards.dock import step_names
from game.ui.table.paint.pieces import face, tile_node
from game.ui.table.words import captions
from game.ui.table.words.characters import portrait

# At 100% text: the heights of the heading and of a row, and a tile's width.
HEAD, ROW, TILE = 26, 31, 29
CAPTION, FIGURE = theme.NOTE.sized(14), theme.NUMBER.sized(19)
LIT = (255, 216, 110)
DEEP_GREEN = (30, 92, 36)


class Labels(NamedTuple):
    """What the table's corner and its two rows are called."""

    corner: str
    worse: str
    better: str


class Cell(Row):
    """One cell. All in a row have the same height, whatever they hold."""

    def __init__(self, *children: Node | None, head: bool = False, justify: float = CENTRE) -> None:
        super().__init__(*children, gap=3, justify=justify)
        self._height = HEAD if head else ROW

    def measure_height(self, canvas: Canvas, w: float) -> float:
        return self._height * (0.5 + 0.5 * canvas.em)


class Highlight(Frame):
    """A tint beneath its content."""

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box, LIT)
        super().paint(canvas)


class RowOnTheTable(Frame):
    """The row whose move lies on the table."""

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.box.inset(-3, 1), Ink.RULE, 0.45)
        super().paint(canvas)


class Ruled(Row):
    """Columns with a line under the heading and between the two rows."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        scale = 0.5 + 0.5 * canvas.em
        right = max(child.box.right for child in self.children)
        top = self.children[0].box.y
        for y in (HEAD * scale, (HEAD + ROW) * scale):
            canvas.fill(Box(self.box.x, top + y, right - self.box.x, 1), Ink.RULE)


def move_table(
    comparison: Comparison,
    players: Sequence[Player],
    labels: Labels,
    shows_worse: bool = False,
    choose: Callable[[bool], None] | None = None,
) -> Node:
    """With `choose`, a click on a row says whether the worse move is to be shown on the table."""
    table, made = comparison.view.table, comparison.steps_made
    rows = {"better": (labels.better, comparison.better.move)}
    if comparison.worse:
        rows = {"worse": (labels.worse, comparison.worse.move)} | rows
    moves = [move for _label, move in rows.values()]
    names = Column(*(_label(row, label) for row, (label, _move) in rows.items()), gap=0)
    builds: list[Node] = []
    for row, (label, move) in rows.items():
        content, said = _build(table, move), with_colon(label, captions.move_name(table, move))
        if choose:
            worse = row == "worse"
            # The ids say which move it is: the one that was played, or the better one.
            played = worse == (comparison.stance == Stance.CORRECTS)
            id, shown = "played" if played else "better", worse == shows_worse
            content = RowOnTheTable("", content, pad=(0, 0)) if shown else content
            builds.append(
                Spot(
                    id,
                    partial(choose, worse),
                    content,
                    name=said,
                    role=Role.OPTION,
                    chosen=shown,
                    group="figures",
                )
            )
        else:
            builds.append(_stop(ids.figure(row, "move"), content, said, first=not builds))
    corner = Cell(Text(labels.corner, CAPTION, cut=True), head=True, justify=START)
    left = Column(corner, Row(names, Column(*builds, gap=0, grow=1), gap=6), gap=0, grow=1)
    parts: list[Node] = [left]
    if made > CRANE and any(move.crane for move in moves):
        parts.append(_pieces(step_names()[CRANE], [_crane(move.crane) for move in moves]))
    if made > TAKE:
        taken = [tile_node(table.disc[move.take], TILE, name="") for move in moves]
        parts.append(_pieces(step_names()[TAKE], taken))
    for number, column in enumerate(columns_of(comparison)):
        parts.append(figures := _figures(comparison, players, labels, column, number))
        for node in figures.walk() if choose else ():
            # In a review the arrows go from move to move, so only Tab can get here.
            node.tab_stop = True
    return Ruled(*parts, gap=10, align=START)


def _label(row: str, label: str) -> Node:
    style = theme.LABEL.sized(14).tinted(DEEP_GREEN if row == "better" else Ink.PLAIN)
    return Cell(Text(_unbroken(label), style, name=""), justify=START)


def _unbroken(text: str) -> str:
    """A cell has one line. Where room is short, the district's name is cut instead."""
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _build(table: Table, move: Move) -> Node:
    district = table.board.districts[move.district]
    bonus = {
        Plot.PLAIN: None,
        Plot.COIN: icon("coin", 16),
        Plot.POINTS: Text(f"+{PLOT_POINTS}", theme.SMALL),
    }[district.plots[move.plot]]
    place = Text(district.name, theme.BODY.sized(14), cut=True)
    return Cell(tile_node(move.tile, TILE), place, bonus, justify=START)


def _crane(reward: Reward | None) -> Node:
    words = {None: "–", Reward.FOUR: f"+{CRANE_POINTS}", Reward.DOUBLE: "×2"}[reward]
    return Text(words, theme.LABEL, CENTRE, name="")


def _pieces(heading: str, pieces: Sequence[Node]) -> Node:
    """A listener has had these with the row's move."""
    head = Cell(Text(heading, CAPTION, name=""), head=True)
    return Column(head, *map(Cell, pieces), gap=0)


def _figures(
    comparison: Comparison,
    players: Sequence[Player],
    labels: Labels,
    column: FigureColumn,
    number: int,
) -> Node:
    seat = comparison.fact.seat if comparison.fact and column.decides else comparison.view.seat
    head, meaning = _heading(column, players, seat)
    cells = []
    for row, label, figure in (
        ("worse", labels.worse, column.worse),
        ("better", labels.better, column.better),
    ):
        ink = DEEP_GREEN if row == "better" else theme.RED
        words = _figure_text(column.measure, figure)
        text = Text(words, FIGURE.tinted(ink) if column.decides else FIGURE, CENTRE)
        has_tile = column.measure in (Measure.NEXT_BUILD, Measure.RIVALS_BUILD) and figure.tile
        tile = tile_node(figure.tile, TILE - 5) if has_tile else None
        what = f"{tile_name(figure.tile)}, {words}" if has_tile else words
        said = with_colon(label, with_colon(meaning, what))
        cells.append(_stop(ids.figure(row, number), Cell(tile, text), said, first=False))
    stack = Column(head, *cells, gap=0)
    return Highlight("", stack, pad=(6, 0)) if column.decides else Frame("", stack, pad=(2, 0))


def _figure_text(measure: Measure, figure: Prospect) -> str:
    if measure == Measure.RESULT:
        return signed(figure.points)
    return "–" if measure == Measure.RIVALS_BUILD and not figure.tile else str(figure.points)


def _heading(column: FigureColumn, players: Sequence[Player], seat: int) -> tuple[Node, str]:
    """A column's heading, and what its figures mean in words."""
    name, sign = short_name(players[seat].name), None
    match column.measure:
        case Measure.POINTS:
            # Translators: the headings of narrow columns of figures. Keep them very short.
            caption = meaning = pgettext("column", "Points")
        case Measure.COINS:
            sign, caption, meaning = icon("coin", 20), "", _("coins left")
        case Measure.CRANES:
            sign, meaning = icon("token-ebony", 20), _("cranes left")
            caption = pgettext("column", "left")
        case Measure.NEXT_BUILD:
            caption, meaning = pgettext("column", "You next"), _("your next build")
        case Measure.ALIKE:
            sign, caption = tile_node(column.better.tile, TILE - 7, name=""), ""
            meaning = _("such tiles in your hand")
        case Measure.HAND:
            caption = meaning = pgettext("column", "Final hand")
        case Measure.RESULT:
            caption = meaning = pgettext("column", "Final lead")
        case _:
            # Translators: follows a portrait, over the points that this opponent could score.
            sign, caption = face(portrait(players[seat], seat), 24), pgettext("column", "next")
            meaning = _("what {name} could score").format(name=name)
    words = Text(_unbroken(caption), CAPTION.tinted(Ink.PLAIN), name="") if caption else None
    return Cell(sign, words, head=True), meaning


def _stop(id: str, content: Node, said: str, first: bool) -> Node:
    return Stop(id, content, name=said, group="figures", tab_stop=first)
