"""The tabs of a page. `page` puts them under its heading, and nowhere else."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, Unpack

from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Card
from game.ui.kit.devices.pad import TAB_GROUP
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, END, Box
from game.ui.kit.layout import Row
from game.ui.kit.node import Action, Node, Options

T = TypeVar("T")
LOOKS = ("divider", "divider-hover", "tab")


class TabBar(Row):
    """A row of tabs that stand on a brass rail."""

    def __init__(self, *tabs: Node) -> None:
        super().__init__(*tabs, gap=4, align=END, justify=CENTRE)

    def paint(self, canvas: Canvas) -> None:
        canvas.stretched("tab-rail", Box(self.box.x, self.box.bottom - 1, self.box.w, 4))
        super().paint(canvas)


def tab(
    id: str, label: str, action: Action, sign: Node | None = None, **options: Unpack[Options]
) -> Node:
    """Return one tab. One with a `sign` is a player's, whose name is cut if it is too long."""
    words = Text(label, theme.NAME, CENTRE, cut=bool(sign))
    row = Row(sign, words, gap=6, justify=CENTRE)
    card = Card(id, action, row, LOOKS, (18, 4) if sign else (26, 7), **options)
    card.group = TAB_GROUP
    return card


def tab_bar(choices: Mapping[str, tuple[str, T]], now: T, choose: Callable[[T], None]) -> TabBar:
    """Return a tab for each choice. `choices` maps each id to its label and value."""
    return TabBar(
        *(
            tab(id, label, partial(choose, value), chosen=value == now)
            for id, (label, value) in choices.items()
        )
    )
