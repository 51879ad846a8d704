"""The screen for choosing a puzzle or a mistake to retry."""

from collections.abc import Callable
from functools import partial

from game.learning.practice.exercises import THEMES, Retry
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.puzzle_rating import puzzle_rating
from game.learning.practice.puzzles import Theme, puzzles
from game.learning.practice.solved import Solved
from game.play import clock
from game.play.player import Player
from game.text.translation import _, ngettext
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid, Row, centred
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToPuzzleList, ToRules
from game.ui.screens.learn.puzzle_list import by_rating
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import ADVISER
from game.ui.widgets.page import page

# Each theme's sprite, and its width.
THEME_SPRITES = {
    Theme.BLOCK: ("tile-back", 74),
    Theme.SET_UP: ("landmark-red-5-raised", 100),
    Theme.CRANE_TIMING: ("crane-rose", 70),
    Theme.DISC: ("mayor", 62),
    Theme.FINAL_HAND: ("bag", 78),
    Theme.ENDING: ("crown", 74),
}


class PuzzlesScreen(Screen):
    """Lists the puzzles by theme, and the mistakes that are due again."""

    def __init__(self, solved: Callable[[], Solved], mistakes: Mistakes, solver: Player) -> None:
        self._read_solved, self._mistakes, self._solver = solved, mistakes, solver
        self.resumed()

    def resumed(self) -> None:
        self._today, self._solved = clock.today(), self._read_solved()
        self._rating = puzzle_rating(self._solved)
        self._due = self._mistakes.due(self._today)

    def update(self, seconds: float) -> bool:
        if changed := self._today != clock.today():
            self.resumed()
        return changed

    def view(self, room: Room) -> Node:
        content = Column(self._retries(), Grid(*map(self._card, Theme), cell=330, gap=14), gap=14)
        advice = Button("principles", _("How to play well"), partial(ToRules, True), "book")
        start = partial(by_rating, puzzles(), self._solver, self._solved)
        first = Button("next puzzle", _("Next puzzle"), start, "play", primary=True)
        words = _("Puzzle rating {rating}").format(rating=round(self._rating.value))
        rating = Text(words, theme.NAME, live=True) if self._solved.first_tries else None
        return page(room, _("Puzzles"), content, rating, advice, first)

    def focus(self) -> str:
        return "retry" if self._due else "next puzzle"

    def _retries(self) -> Node | None:
        if not (count := len(self._due)):
            return None
        words = ngettext(
            "{count} mistake from your own games is due for another try.",
            "{count} mistakes from your own games are due for another try.",
            count,
        )
        series = [partial(Retry, game, self._mistakes) for game in self._due]
        button = Button("retry", _("Retry"), partial(ToExercise, series), "undo", primary=True)
        row = Row(face(ADVISER, 64), Text(words.format(count=count), grow=1), button, gap=16)
        return Frame("plaque-active", row, pad=(20, 12))

    def _card(self, kind: Theme) -> Node:
        listed = [each for each in puzzles() if each.theme == kind]
        done = sum(each.id in self._solved.ids for each in listed)
        count = _("{solved} of {count} solved").format(solved=done, count=len(listed))
        words = Column(
            Text(_(THEMES[kind].name), theme.SUBHEADING.sized(23)),
            Text(_(THEMES[kind].about), theme.NOTE),
            Progress(done / len(listed), 8),
            Text(count, theme.SMALL),
            gap=6,
            justify=CENTRE,
            grow=1,
        )
        sign = Frame("", centred(picture(*THEME_SPRITES[kind])), pad=(0, 0), width=104)
        action = partial(ToPuzzleList, kind)
        return Card(f"theme.{kind.name.lower()}", action, Row(sign, words, gap=14), pad=(18, 22))
