"""The two shapes of a menu: a page that fills the window, and a sheet over another screen."""

from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid, Row, centred
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.widgets.ledger import Book
from game.ui.widgets.notices import notice
from game.ui.widgets.tabs import TabBar

# How far a sheet darkens the screen beneath.
VEIL = 0.62
MARGIN = (26, 14)


def page(
    room: Room,
    heading: str,
    content: Node,
    *buttons: Node | None,
    width: float = 1180,
    key: str = "",
    tabs: TabBar | None = None,
    backdrop: str = "dusk",
) -> Node:
    """Build a menu that fills the window, with content that scrolls.

    Back is on the left of its foot, and the buttons on the right. The tabs stay in sight under the
    heading. A `Book` lies on the desk, and does its own scrolling.
    """
    back = Button("back", _("Back"), Back, "left")
    foot = Row(back, Row(*buttons, wraps=True, justify=1, grow=1), gap=16)
    if isinstance(content, Book):
        body: Node = content
        backdrop = "walnut"
    else:
        padded = Frame("", Column(content, justify=CENTRE), pad=(0, 8))
        body = Scroll(f"page{key}", padded, grow=1)
    title = Text(heading, theme.HEADING, CENTRE)
    column = Column(title, notice(room), Column(tabs, body, gap=0, grow=1), foot, grow=1)
    wide = Row(Frame("", column, pad=(0, 0), width=width), align=None, justify=CENTRE)
    return Backdrop(backdrop, Frame("", wide, pad=MARGIN, name=heading))


def sheet(
    heading: str,
    content: Node,
    *buttons: Node | None,
    width: float = 560,
    room: Room | None = None,
    bound: bool = False,
) -> Node:
    """Build a panel that lies over another screen. With `room`, it also shows the notices.

    A `bound` one is a page of the ledger.
    """
    column = Column(
        Text(heading, theme.HEADING.sized(28), CENTRE),
        notice(room, "card") if room else None,
        Scroll("sheet", Frame("", content, pad=(0, 6))),
        Row(*buttons, gap=12, wraps=True, justify=CENTRE) if buttons else None,
        gap=12,
    )
    panel = (
        Book(column, spread=False, width=width, name=heading)
        if bound
        else Frame("panel", column, pad=(40, 30), width=width, name=heading)
    )
    return Frame("", centred(panel), pad=MARGIN)


def slate(heading: str, *content: Node | None, gap: float = 12) -> Node:
    """A framed group of content on a page, under its own heading."""
    title = Text(heading, theme.SUBHEADING.tinted(Ink.ACCENT)) if heading else None
    return Frame("slate", Column(title, *content, gap=gap), pad=(20, 14), name=heading)


def side_by_side(*parts: Node, least: float = 440) -> Node:
    """Put parts in columns at least `least` wide, wrapping where there is no room."""
    return Grid(*parts, cell=least, gap=16)


def close_button(*keys: str) -> Node:
    return Button("back", _("Close"), Back, primary=True, keys=keys, width=160)
