"""The tutorial's lessons to choose from."""

from functools import partial

from game.learning.lessons import lessons
from game.progress.profile import Profile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.layout import Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.routes import ToLesson
from game.ui.widgets.move_list import ROW_LOOKS
from game.ui.widgets.page import VEIL, sheet


class LessonList(Screen):
    """Any lesson can be chosen. Those before the furthest one are ticked."""

    veil = VEIL

    def __init__(self, profile: Profile) -> None:
        self._reached = profile.lesson
        self._is_midway = 0 < profile.lesson < len(lessons())

    def view(self, room: Room) -> Node:
        cards = Grid(*map(self._card, range(len(lessons()))), cell=220, across=3)
        on = Button("continue", _("Continue"), partial(ToLesson, self._reached), primary=True)
        label = _("Start again") if self._reached else _("Teach me")
        again = Button("again", label, partial(ToLesson, 0), primary=not self._is_midway)
        buttons = Button("cancel", _("Cancel"), Back), again, on if self._is_midway else None
        return sheet(_("Tutorial"), cards, *buttons, width=860)

    def focus(self) -> str:
        return "continue" if self._is_midway else "again"

    def _card(self, number: int) -> Node:
        row = Row(
            Text(str(number + 1), theme.NUMBER),
            Text(_(lessons()[number].title), theme.LABEL, grow=1),
            picture("star-on", 20, name=_("done")) if number < self._reached else None,
            gap=10,
        )
        return Card(f"lesson.{number}", partial(ToLesson, number), row, ROW_LOOKS)
