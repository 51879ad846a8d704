"""The two shapes of a menu: a page over the city at dusk, and a sheet over another screen."""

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
from game.ui.widgets.notices import notice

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
) -> Node:
    """Build a menu that fills the window, with content that scrolls.

    Back is on the left of its foot, and the buttons on the right.
    """
    back = Button("back", _("Back"), Back, "left")
    foot = Row(back, Row(*buttons, wraps=True, justify=1, grow=1), gap=16)
    body = Scroll(f"page{key}", Frame("", Column(content, justify=CENTRE), pad=(0, 8)), grow=1)
    column = Column(Text(heading, theme.HEADING, CENTRE), notice(room), body, foot, grow=1)
    wide = Row(Frame("", column, pad=(0, 0), width=width), align=None, justify=CENTRE)
    return Backdrop("dusk", Frame("", wide, pad=MARGIN, name=heading))


def sheet(
    heading: str, content: Node, *buttons: Node | None, width: float = 560, room: Room | None = None
) -> Node:
    """Build a panel that lies over another screen. With `room`, it also shows the notices."""
    column = Column(
        Text(heading, theme.HEADING.sized(28), CENTRE),
        notice(room, "card") if room else None,
        Scroll("sheet", Frame("", content, pad=(0, 6))),
        Row(*buttons, gap=12, wraps=True, justify=CENTRE) if buttons else None,
        gap=12,
    )
    panel = Frame("panel", column, pad=(40, 30), width=width, name=heading)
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
