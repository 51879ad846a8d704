"""The screen for reading the rules and the principles of good play."""

from functools import partial

from game.learning.practice.exercises import PuzzleExercise
from game.learning.practice.principles import PRINCIPLES, Principle
from game.learning.practice.solved import Solved
from game.progress.profile import Profile
from game.text.numbers import decimal
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Spoken, Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE, clamp
from game.ui.kit.layout import Column, Frame
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToLessons, ToRules
from game.ui.navigation.services import Speaker
from game.ui.screens.learn.principle_pictures import PICTURES
from game.ui.screens.learn.rule_pages import RULE_PAGES
from game.ui.widgets.page import page, side_by_side
from game.ui.widgets.tabs import tab_bar

PARAGRAPH_STYLE = theme.BODY.sized(20)


class Rules(Screen):
    """Shows the rules or, as a second chapter, how to play well, a page at a time."""

    def __init__(self, route: ToRules, solved: Solved, profile: Profile, sound: Speaker) -> None:
        self._solved, self._profile, self._sound = solved, profile, sound
        self._principles, self.page = route.principles, 0

    def view(self, room: Room) -> Node:
        shown = PRINCIPLES[self.page] if self._principles else RULE_PAGES[self.page]
        paragraphs = [Text(text, PARAGRAPH_STYLE, live=True) for text in _(shown.text).split("\n")]
        if isinstance(shown, Principle):
            drawn = self._illustration(shown)
            figure = decimal(shown.figure) if shown.figure < 10 else round(shown.figure)
            paragraphs.append(
                Text(_(shown.finding).format(figure=figure), theme.ASIDE.sized(20), live=True)
            )
        else:
            drawn = shown.picture()
        picture = Frame("panel", Column(drawn, justify=CENTRE), pad=(30, 30))
        words = Frame(
            "slate",
            Spoken(_(shown.heading)),
            Column(*paragraphs, gap=20, justify=CENTRE),
            pad=(30, 24),
        )
        # With large text the words come first, or a picture would be all that is in sight.
        parts = (picture, words) if room.em == 1 else (words, picture)
        chapters = {"rules": (_("Rules"), False), "principles": (_("How to play well"), True)}
        foot = (
            Button("tutorial", _("Tutorial"), ToLessons, "cap", small=True),
            Node(width=30),
            self._page_button("previous", _("Previous page"), -1, "left"),
            Text(f"{self.page + 1} / {self._pages}", theme.LABEL),
            self._page_button("next", _("Next page"), 1, "right"),
        )
        key = f".{self._principles}.{self.page}"
        tabs = tab_bar(chapters, self._principles, self._open_chapter)
        content = side_by_side(*parts, least=480)
        return page(room, _(shown.heading), content, *foot, key=key, tabs=tabs)

    def focus(self) -> str:
        return "next" if self.page < self._pages - 1 else "previous"

    def turn_page(self, step: int) -> None:
        if (number := int(clamp(self.page + step, 0, self._pages - 1))) != self.page:
            self.page = number
            self._sound.play("page")

    def _open_chapter(self, principles: bool) -> None:
        self._principles, self.page = principles, 0

    @property
    def _pages(self) -> int:
        return len(PRINCIPLES if self._principles else RULE_PAGES)

    def _illustration(self, principle: Principle) -> Node:
        solver = self._profile.player
        series = [partial(PuzzleExercise, principle.puzzle, solver, self._solved)]
        attempt = Button("try", _("Try it in a puzzle"), partial(ToExercise, series), "puzzle")
        return Column(PICTURES[principle.key](), attempt, align=CENTRE, gap=12)

    def _page_button(self, id: str, name: str, step: int, arrow: str) -> Node:
        turn = partial(self.turn_page, step) if 0 <= self.page + step < self._pages else None
        if step < 0:
            return Button(id, "", turn, arrow, name=name, keys=(arrow,), counts_clicks=True)
        return Button(id, name, turn, primary=True, keys=(arrow,), counts_clicks=True)
