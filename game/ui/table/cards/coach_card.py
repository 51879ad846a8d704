"""The coach's card: what to do, one reason, and both moves side by side.

One card serves the hint, the coach, the review, retries and puzzles.
"""

from collections.abc import Callable, Sequence

from game.learning.coach import sentences
from game.learning.coach.comparison import BUILD, TAKE, Comparison, Stance
from game.play.player import Player
from game.play.tile_names import short_names
from game.text.translation import _, pgettext
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.controls import Button
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Action, Node, Role
from game.ui.table.cards.dock import LARGE_TEXT, DockCard, step_names
from game.ui.table.cards.move_table import Labels, move_table
from game.ui.table.paint.pieces import tile_node
from game.ui.table.words.characters import ADVISER
from game.ui.table.words.speech import joined

# Three lines of the reason fit beneath the heading.
HEADING, REASON = theme.SUBHEADING.sized(18), theme.BODY.sized(15.5)
# It marks where the tile's picture goes in a translated heading.
PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


def coach_card(
    comparison: Comparison,
    players: Sequence[Player],
    buttons: Sequence[Node | None],
    caption: str = "",
    mover: str = "",
    shows_worse: bool = False,
    choose: Callable[[bool], None] | None = None,
    title: str = "",
) -> DockCard:
    """`caption` goes in the table's corner. `mover` names a player who is not the reader.

    A `title` takes the place of what to do, where the player has just done it.
    """
    names = short_names(players)
    why = sentences.reason(comparison, names)
    said = joined(title, why) if title else sentences.in_words(comparison, names)
    heading = Text(title, HEADING.tinted(theme.GREEN)) if title else _heading(comparison)
    words = Column(heading, Text(why, REASON), gap=1, name=said, role=Role.TEXT)
    labels = Labels(caption or step_names()[BUILD], *_row_names(comparison.stance, mover))
    figures = move_table(comparison, players, labels, shows_worse, choose)
    key, said = f"coach.{comparison.view.table.turn}", joined(said, caption)
    return DockCard(key, "", words, buttons, ADVISER, lit=True, said=said, figures=figures)


def forecast_button(action: Action, em: float, labelled: bool = True) -> Button:
    """The “Show me” button, which opens a forecast."""
    name = _("Show me")
    label, symbol = (name, "") if labelled and em < LARGE_TEXT else ("", "eye")
    button = Button("show me", label, action, symbol, small=True, name=name, keys=("s",), grow=1)
    button.tip = _("Show what is likely to follow")
    return button


def _heading(comparison: Comparison) -> Node:
    move, table = comparison.better.move, comparison.view.table
    before, picture, after = sentences.heading(comparison, PICTURE).partition(PICTURE)
    tile = table.disc[move.take] if comparison.step == TAKE else move.tile
    crane = comparison.step == BUILD and move.crane
    return Row(
        Text(before.strip(), HEADING) if before.strip() else None,
        tile_node(tile, 30) if picture else None,
        Text(after.strip(), HEADING) if after.strip() else None,
        Row(Text("+", HEADING), icon("token-ebony", 24), gap=1) if crane else None,
        gap=5,
        wraps=True,
    )


def _row_names(stance: Stance, mover: str) -> tuple[str, str]:
    """Of the worse move and the better."""
    # Translators: the names of two rows that each show a move. Keep them very short.
    own = mover or pgettext("row", "Yours")
    if stance == Stance.CORRECTS:
        return own, pgettext("row", "Better")
    return pgettext("row", "Other"), own if stance == Stance.PRAISES else pgettext("row", "Hint")
