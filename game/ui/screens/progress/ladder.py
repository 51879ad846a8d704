"""The guild's ladder: the seven opponents on a stair, and how far up a person has come."""

from game.ai.level_list import LEVELS
from game.progress.career import Career
from game.progress.profile import Profile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Text
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box
from game.ui.kit.layout import Column, Frame, Grid
from game.ui.kit.node import Node, Role
from game.ui.kit.theme import Ink
from game.ui.table.paint.pieces import paint_face
from game.ui.table.words.characters import CHARACTERS, in_quotes, portrait

STEP_WIDTH, FACE_SIZE, LOWEST_PLINTH, PLINTH_RISE = 150, 132, 44, 26
STEP_HEIGHT = FACE_SIZE + LOWEST_PLINTH + PLINTH_RISE * (len(LEVELS) - 1)
PLINTH_SPRITE_SIZE = (120, 160)
# Lower than the middle, so that in an upright window too the plinths stand on the floor.
DOWN_THE_HALL = 0.72


def ladder(career: Career, profile: Profile, plates: bool) -> Node:
    """Return the stair of opponents, above the task for the next step.

    With `plates` the names have a dark ground, for when they may scroll over the hall's windows.
    """
    steps = [_step(number, len(career.steps), profile, plates) for number in range(len(LEVELS))]
    if level := career.next_rung:
        words = in_quotes(_(CHARACTERS[level].greeting))
        task = _("To rise, beat {name} in a rated game for two, without aids.")
        task = task.format(name=CHARACTERS[level].name)
    else:
        words = in_quotes(_(CHARACTERS[LEVELS[-1]].partings[1]))
        task = _("You have beaten all seven, and stand at the top of the guild.")
    lines = (
        Text(words, theme.SUBHEADING, CENTRE),
        Text(task, theme.NOTE.sized(16), CENTRE, live=True),
    )
    bubble = Frame("bubble", Column(*lines, gap=0), pad=(30, 10), width=680)
    stair = Grid(*steps, cell=100, gap=0)
    return Column(stair, Column(bubble, align=CENTRE), justify=DOWN_THE_HALL, grow=1)


def _step(number: int, beaten: int, profile: Profile, plate: bool) -> Node:
    level, next_one = LEVELS[number], number == beaten
    name, title = CHARACTERS[level][:2]

    def paint(canvas: Canvas, box: Box) -> None:
        zoom = box.w / STEP_WIDTH
        plinth, above = box.cut_bottom((LOWEST_PLINTH + PLINTH_RISE * number) * zoom)
        size = box.w / PLINTH_SPRITE_SIZE[0]
        with canvas.clipped(plinth):
            canvas.sprite(
                "plinth", (box.centre[0], plinth.y + PLINTH_SPRITE_SIZE[1] * size / 2), size
            )
        canvas.sprite("plinth-foot", plinth.at(0.5, 1), size)
        head = Box.around(above.cut_bottom(FACE_SIZE * zoom)[0].centre, FACE_SIZE * zoom)
        if next_one:
            canvas.sprite("halo", head.centre, head.w / 102, moving=True)
        small = head.inset(0 if number <= beaten else head.w * 0.13)
        small = small._replace(y=head.bottom - small.h)
        paint_face(canvas, f"portrait-{level}", small, laurel=number < beaten)
        if number == min(beaten, len(LEVELS) - 1):
            own = Box.around((box.x + 22 * zoom, plinth.y - 24 * zoom), 56 * zoom)
            paint_face(canvas, portrait(profile.player, 0), own)

    # Translators: an opponent on the guild's ladder. Each is a man, a woman, a boy or a girl.
    state = _("beaten") if number < beaten else _("your next step") if next_one else ""
    lines = (
        Text(name, theme.SUBHEADING.tinted(Ink.ACCENT if next_one else Ink.PLAIN), CENTRE),
        Text(_(title), theme.BODY.sized(16), CENTRE),
        Text(state, theme.ASIDE.sized(14), CENTRE),
    )
    said = ", ".join(line.name for line in lines if line.name)
    drawing = Drawing(paint, (STEP_WIDTH, STEP_HEIGHT), least=0.6)
    caption = Frame("tooltip" * plate, Column(*lines, gap=1), pad=(8, 4) if plate else (0, 0))
    return Column(drawing, caption, gap=10, align=CENTRE, name=said, role=Role.IMAGE)
