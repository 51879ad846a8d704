"""The screen for choosing a puzzle or a mistake to retry."""

from collections.abc import Sequence
from functools import partial

from game.learning.practice.exercises import THEMES, PuzzleExercise, Retry
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.puzzles import Puzzle, Theme, puzzles
from game.learning.practice.solved import Solved
from game.play import clock
from game.play.player import Player
from game.text.translation import _, ngettext
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Grid, Row, centred
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToRules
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

    def __init__(self, solved: Solved, mistakes: Mistakes, solver: Player) -> None:
        self._solved, self._mistakes, self._solver = solved, mistakes, solver
        self.resumed()

    def resumed(self) -> None:
        self._today = clock.today()
        self._due = self._mistakes.due(self._today)

    def update(self, seconds: float) -> bool:
        if changed := self._today != clock.today():
            self.resumed()
        return changed

    def view(self, room: Room) -> Node:
        content = Column(self._retries(), Grid(*map(self._card, Theme), cell=330, gap=14), gap=14)
        advice = Button("principles", _("How to play well"), partial(ToRules, True), "book")
        start = partial(self._open, puzzles())
        first = Button("next puzzle", _("Next puzzle"), start, "play", primary=True)
        return page(room, _("Puzzles"), content, advice, first)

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
        action = partial(self._open, listed)
        return Card(f"theme.{kind.name.lower()}", action, Row(sign, words, gap=14), pad=(18, 22))

    def _open(self, listed: Sequence[Puzzle]) -> Route:
        """Return the route to these puzzles, starting at the easiest that is not solved yet."""
        series = [partial(PuzzleExercise, each, self._solver, self._solved) for each in listed]
        unsolved = (n for n, each in enumerate(listed) if each.id not in self._solved.ids)
        return ToExercise(series, next(unsolved, 0))
