"""Set-up's gallery of the seven opponents, weakest first, with your record against each."""

from functools import partial

from game.ai.level_list import LEVELS
from game.progress.career import Career
from game.text.translation import _, translatable
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text
from game.ui.kit.controls import Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Node
from game.ui.kit.theme import Ink
from game.ui.screens.setup.seating import Seating
from game.ui.table.paint.pieces import paint_face
from game.ui.table.words.characters import CHARACTERS, in_quotes

PORTRAIT_SIZE = 164
# Translators: how hard it is to beat each of the seven opponents. Keep them short.
STRENGTHS = (
    translatable("Easiest"),
    translatable("Easy"),
    translatable("Fairly easy"),
    translatable("Medium"),
    translatable("Hard"),
    translatable("Very hard"),
    translatable("Hardest"),
)


def gallery(seating: Seating, career: Career) -> Node:
    """Return the opponents' cards, above the chosen one's greeting."""
    cards = Grid(*(_opponent(level, seating, career) for level in LEVELS), cell=116, gap=4)
    if chair := seating.current:
        character = CHARACTERS[chair.level]
        words = in_quotes(_(character.greeting)), _(character.manner)
    else:
        words = _("A game among people"), _("Choose an opponent to have a computer join you.")
    lines = Text(words[0], theme.SUBHEADING, CENTRE), Text(words[1], theme.NOTE.sized(16), CENTRE)
    bubble = Frame("bubble", Column(*lines, gap=0), pad=(30, 8), width=640)
    return Column(cards, Column(bubble, align=CENTRE), gap=8)


def _opponent(level: str, seating: Seating, career: Career) -> Node:
    character, (wins, games) = CHARACTERS[level], career.against(level)
    seated = [chair.plaque for chair in seating.chairs if chair.computer and chair.level == level]
    current = bool(seating.current and seating.current.level == level)

    def paint(canvas: Canvas, box: Box) -> None:
        if current:
            canvas.sprite("halo", box.centre, box.w / 102, moving=True)
        room = box.inset(
            box.w * (0 if current or (wins and card.lit) else 0.06 if card.lit or wins else 0.1)
        )
        paint_face(canvas, f"portrait-{level}", room, laurel=bool(wins))
        for index, plaque in enumerate(seated):
            canvas.sprite(f"marker-{plaque}", box.at(0.86 - 0.14 * index, 0.86), 1.15)

    if games:
        record = _("{wins} won, {losses} lost").format(wins=wins, losses=games - wins)
    else:
        # Translators: an opponent whom the player has not played yet.
        record = _("not met")
    is_suggested = level == seating.suggested
    column = Column(
        Drawing(paint, (PORTRAIT_SIZE, PORTRAIT_SIZE), least=0.6),
        Text(character.name, theme.SUBHEADING.tinted(Ink.ACCENT if seated else Ink.PLAIN), CENTRE),
        Text(_(character.title), theme.BODY.sized(16), CENTRE),
        Text(_(STRENGTHS[LEVELS.index(level)]), theme.SMALL.tinted(Ink.ACCENT), CENTRE),
        Text(record, theme.NOTE.sized(14), CENTRE) if games or not is_suggested else None,
        Text(_("suggested"), theme.ASIDE.sized(14), CENTRE) if is_suggested else None,
        gap=0,
        align=CENTRE,
    )
    invite = partial(seating.invite, level)
    card = Card(
        f"level.{level}", invite, column, ("", "", ""), (2, 2), chosen=current, group="levels"
    )
    card.description = lambda: _(character.manner)
    return card
