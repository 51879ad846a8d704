"""The dock: the one place for the prompt, the crane offer, hints, lessons and the review."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.draft import Step
from game.text.translation import pgettext
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.geometry import CENTRE, END, Box
from game.ui.kit.layout import Column, Frame, Row, spring
from game.ui.kit.node import Node
from game.ui.kit.outline import words_of
from game.ui.kit.screen import Room
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.table.paint.pieces import face
from game.ui.table.words.speech import joined

PADDING, TIGHT_PADDING = (14, 9), (14, 7)
# A coach's card has room for her portrait only in a dock this wide.
PORTRAIT_FROM_WIDTH = 1080
FACE_WIDTH = 78
# The least width, at 100% text, at which the dock has room for a face and the steps.
ROOMY_WIDTH = 560
# A dock that is both narrow and tall has its buttons beneath its words.
STACK_BELOW_WIDTH, STACK_FROM_HEIGHT = 760, 130
# From this text size on, the dock's heading and buttons make room for its words.
LARGE_TEXT = 1.5
WORDS = theme.BODY.sized(16.5)


class DockCard(NamedTuple):
    """The content of the dock: a heading, a body, buttons and perhaps a speaker's portrait.

    `key` is new for each content, which then starts scrolled to its top. A screen reader announces
    `said` if it is set, or else the heading and the body. A coach's card has its words in `body`
    and its table in `figures`, and never scrolls: the map makes room for it.
    """

    key: str
    heading: str
    body: Node | None = None
    buttons: Sequence[Node | None] = ()
    speaker: str = ""
    aside: Node | None = None
    urgent: bool = False
    lit: bool = False
    said: str | None = None
    figures: Node | None = None
    shows_tips: bool = False  # its body gives way to the tip of a plot or a slot


def spoken(card: DockCard) -> str:
    """The text that a screen reader announces for a card."""
    if card.said is not None:
        return card.said
    return joined(card.heading, words_of(card.body, ".") if card.body else "")


def heading_style(em: float) -> theme.Style:
    return theme.SUBHEADING.sized(15) if em >= LARGE_TEXT else theme.SUBHEADING


def dock(card: DockCard, box: Box, em: float) -> Node:
    """Lay a card out to suit the dock's box and the text size."""
    roomy = box.w / em >= ROOMY_WIDTH
    style = heading_style(em).tinted(Ink.ACCENT if card.urgent else Ink.PLAIN)
    heading = Text(card.heading, style) if card.heading else None
    words = Column(heading, card.body, gap=2, justify=CENTRE)
    speaker = face(card.speaker, FACE_WIDTH) if card.speaker and roomy else None
    main = Row(speaker, Scroll(f"dock.{card.key}", words, grow=1), gap=14, grow=1)
    aside, buttons = card.aside if roomy else None, [each for each in card.buttons if each]
    if not (aside or buttons):
        content: Node = main
    elif box.w / em < STACK_BELOW_WIDTH and box.h / em >= STACK_FROM_HEIGHT:
        content = Column(main, Row(aside, spring(), *buttons))
    else:
        group = Row(*buttons, justify=END) if aside else Column(*buttons, gap=6)
        beside = Column(aside, group if buttons else None, align=END, justify=CENTRE)
        content = Row(main, beside, gap=14)
    look = "plaque-active" if card.lit else "plaque"
    return Frame(look, content, pad=PADDING)


def lowest_layout(card: DockCard, width: float, room: Room) -> tuple[Node, float]:
    """A card with figures, laid out as low as it can be at that width, and its height."""
    buttons, words = [each for each in card.buttons if each], Column(card.body, grow=1, width=200)
    stack = Column(*buttons, gap=6)
    ways = [
        Row(words, card.figures, stack, gap=12),
        Column(Row(words, stack, gap=12), card.figures, gap=4, justify=CENTRE),
        Column(words, Row(card.figures, spring(), stack, gap=6), gap=4, justify=CENTRE),
    ]
    if card.speaker and width / room.em > PORTRAIT_FROM_WIDTH:
        ways[0] = Row(face(card.speaker, FACE_WIDTH), words, card.figures, stack, gap=14)
    look = "plaque-active" if card.lit else "plaque"
    framed = [Frame(look, way, pad=TIGHT_PADDING) for way in ways]
    return min(((way, room.height_of(way, width)) for way in framed), key=lambda each: each[1])


def step_names() -> tuple[str, str, str]:
    return pgettext("step", "Build"), pgettext("step", "Crane"), pgettext("step", "Take")


def step_tabs(step: Step) -> Node:
    """The three steps of a turn, with the current one marked."""
    current = {Step.TILE: 0, Step.PLOT: 0, Step.CRANE: 1, Step.TAKE: 2}[step]
    tabs = []
    for index, name in enumerate(step_names()):
        look, ink = ("step-on", theme.CREAM) if index == current else ("step-off", theme.BROWN)
        tabs.append(Frame(look, Text(name, theme.NAME.sized(14).tinted(ink)), pad=(18, 4)))
    return Row(*tabs, gap=-8, name=step_names()[current])
