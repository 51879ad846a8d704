"""One theme's puzzles to choose from, each marked with how it went."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.learning.practice.exercises import THEMES, PuzzleExercise, difficulty_name
from game.learning.practice.puzzle_rating import next_puzzle
from game.learning.practice.puzzles import Puzzle, Theme, puzzles
from game.learning.practice.solved import Solved
from game.play.player import Player
from game.text.locale_formats import listed
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise
from game.ui.widgets.page import page, slate

MOST_ACROSS = 13


def by_rating(among: Sequence[Puzzle], solver: Player, solved: Solved) -> Route:
    """The route to one puzzle after another, each picked by the player's puzzle rating."""

    def pick() -> PuzzleExercise:
        return PuzzleExercise(next_puzzle(solved, among), solver, solved)

    return ToExercise([pick], endless=True)


class PuzzleList(Screen):
    """Numbered from easy to hard."""

    def __init__(self, kind: Theme, solved: Solved, solver: Player) -> None:
        self._kind, self._solved, self._solver = kind, solved, solver
        self._puzzles = [each for each in puzzles() if each.theme == kind]

    def view(self, room: Room) -> Node:
        groups = []
        for name, numbered in groupby(enumerate(self._puzzles), lambda e: difficulty_name(e[1])):
            cards = (self._card(*each) for each in numbered)
            groups.append(
                slate(name, Grid(*cards, cell=70, gap=6, across=MOST_ACROSS, justify=0), gap=6)
            )
        key = [
            Row(picture(sign, 18), Text(words, theme.NOTE), gap=4)
            for sign, words in _marks().items()
        ]
        start = partial(by_rating, self._puzzles, self._solver, self._solved)
        first = Button("next puzzle", _("Next puzzle"), start, "play", primary=True)
        content = Column(*groups, Row(*key, gap=18, justify=CENTRE, wraps=True), gap=10)
        return page(room, _(THEMES[self._kind].name), content, first)

    def focus(self) -> str:
        return "next puzzle"

    def _card(self, number: int, puzzle: Puzzle) -> Node:
        first_try, sign = self._solved.first_tries.get(puzzle.id), ""
        if puzzle.id in self._solved.ids:
            sign = "star-on" if first_try else "check"
        elif first_try is not None:
            sign = "cross"
        series = [
            partial(PuzzleExercise, each, self._solver, self._solved) for each in self._puzzles
        ]
        face = Row(
            Text(str(number + 1), theme.NAME),
            picture(sign, 18) if sign else None,
            gap=3,
            justify=CENTRE,
        )
        name = listed(filter(None, [str(number + 1), difficulty_name(puzzle), _marks().get(sign)]))
        card = Card(
            f"puzzle.{number}", partial(ToExercise, series, number), face, pad=(4, 8), name=name
        )
        card.group, card.tab_stop = "puzzles", not number
        return card


def _marks() -> dict[str, str]:
    """By sprite, what each mark on a puzzle means."""
    return {
        "star-on": _("solved at the first try"),
        "check": _("solved"),
        "cross": _("not solved yet"),
    }
