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
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.table.paint.pieces import face
from game.ui.table.words.speech import joined

PAD = (14, 9)
FACE = 78
# In ems of the text setting. Narrower, it has no room for a face and the steps.
ROOMY = 560
# A dock that is narrower than this and taller than that has its buttons beneath its words.
LONG, TALL = 760, 130
# From this size the dock needs its room for its words: its heading and its buttons give way.
LARGE_TEXT = 1.5
WORDS = theme.BODY.sized(16.5)


class DockCard(NamedTuple):
    """What the dock holds. `key` is new for each content, which then starts scrolled to its top.

    A listener is told its heading and its body, or else what is `said`.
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


def spoken(card: DockCard) -> str:
    if card.said is not None:
        return card.said
    return joined(card.heading, words_of(card.body, ".") if card.body else "")


def heading_style(em: float) -> theme.Style:
    return theme.SUBHEADING.sized(15) if em >= LARGE_TEXT else theme.SUBHEADING


def dock(card: DockCard, box: Box, em: float) -> Node:
    roomy = box.w / em >= ROOMY
    style = heading_style(em).tinted(Ink.ACCENT if card.urgent else Ink.PLAIN)
    heading = Text(card.heading, style) if card.heading else None
    words = Column(heading, card.body, gap=2, justify=CENTRE)
    speaker = face(card.speaker, FACE) if card.speaker and roomy else None
    main = Row(speaker, Scroll(f"dock.{card.key}", words, grow=1), gap=14, grow=1)
    aside, buttons = card.aside if roomy else None, [each for each in card.buttons if each]
    if not (aside or buttons):
        content: Node = main
    elif box.w / em < LONG and box.h / em >= TALL:
        content = Column(main, Row(aside, spring(), *buttons))
    else:
        group = Row(*buttons, justify=END) if aside else Column(*buttons, gap=6)
        beside = Column(aside, group if buttons else None, align=END, justify=CENTRE)
        content = Row(main, beside, gap=14)
    look = "plaque-active" if card.lit else "plaque"
    return Frame(look, content, pad=PAD)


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
