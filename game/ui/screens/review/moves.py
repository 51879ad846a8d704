"""The screen that steps through a reviewed game, move by move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.learning.coach.comparison import (
    of_verdict,
)
from game.learning.practice.exercises import Exercise
from game.play.tile_names import short_names
from game.play.viewpoint import history_of
from game.progress.new_game import played_on
from game.storage.games import Games
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.verdict import MISTAKE, Verdict
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.layout import Frame, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation import routes, starting
from game.ui.screens.review.lead_graph import lead_curves, lead_description, lead_span
from game.ui.table.cards.coach_card import coach_card, forecast_button
from game.ui.table.cards.dock import DockCard
from game.ui.table.state.reason_marks import card_lights
from game.ui.table.state.shown import shown_at
from game.ui.table.view import Scene, TableView
from game.ui.widgets.grade_badges import grade_name
from game.ui.widgets.graph import Graph

STEPS_BY_KEY = {"left": -1, "right": 1, "home": -999, "end": 999}


class ReviewedMove(Screen):
    """Shows the table before one move, with the move that was made or the better one.

    The seats and the dock's buttons stay where they are from move to move.
    """

    has_life = True

    def __init__(self, route: routes.ToReviewedMove, games: Games) -> None:
        self._match, self._review, self._games = route.match, route.review, games
        self._seat, self._names = route.seat, short_names(route.match.record.players)
        self._go_to(route.turn)

    def view(self, room: Room) -> Node:
        lights = card_lights(self.comparison, self._shown, room.pointed, self._shows_worse)
        assert lights.ghost
        # The tile lies on the map, so it is not in the hand as well.
        shown = self._shown
        shown = shown.holding(shown.table.mover, shown.place_of(lights.ghost.tile), None)
        scene = Scene(self._history, shown, self._header(), self._card(room), lights)
        return TableView(room, replace(scene, open_moves=self._open_move_list))

    def focus(self) -> str:
        return "later"

    def key(self, key: str) -> bool:
        if key in STEPS_BY_KEY:
            self.turn_page(STEPS_BY_KEY[key])
        return key in STEPS_BY_KEY

    def turn_page(self, step: int) -> None:
        self._go_to(self.turn + step)

    def keep_clear(self, tree: Node) -> Sequence[Box]:
        return tree.targets if isinstance(tree, TableView) else []

    @property
    def _verdict(self) -> Verdict:
        return self._review.verdicts[self.turn]

    def _header(self) -> Node:
        moves = len(self._review.verdicts)

        def stepper(id: str, name: str, step: int, arrow: str) -> Node:
            action = partial(self.turn_page, step)
            return Button(id, "", action, arrow, name=name, counts_clicks=True)

        graph = Graph(
            lead_curves(self._match, self._review, self._seat, faces=False),
            lead_span(self._review),
            28,
            choose=lambda share: self._go_to(round(share * moves)),
            cursor=self.turn / moves,
            name=_("The course of the game"),
            description=partial(lead_description, self._match, self._review, self._seat),
        )
        mistake = self._next_mistake()
        jump = None if mistake is None else partial(self._go_to, mistake)
        return Row(
            stepper("earlier", _("Previous move"), -1, "left"),
            Frame("tooltip", graph, pad=(8, 4), grow=1),
            stepper("later", _("Next move"), 1, "right"),
            Button(
                "mistake", "", jump, "flag", name=_("Next mistake"), keys=("n",), counts_clicks=True
            ),
            Button("moves", "", self._open_move_list, "list", name=_("All moves"), keys=("l",)),
            Button("summary", "", Back, "close", name=_("Back to the summary")),
            gap=5,
        )

    def _card(self, room: Room) -> DockCard:
        comparison, table, match = self.comparison, self._shown.table, self._match
        own = match.record.people == [table.mover]
        words = _("Round {round}: {grade}") if own else _("Round {round}, as {name}: {grade}")
        name, verdict = self._names[table.mover], self._verdict
        caption = words.format(round=table.round, name=name, grade=grade_name(verdict.grade))
        caption += f" {decimal(-verdict.loss)}" * verdict.slipped
        shown = comparison.worse if self._shows_worse and comparison.worse else comparison.better
        forecast = partial(
            routes.ToForecast, self._history, self._shown, comparison.view, shown.move
        )
        attempt = partial(routes.ToExercise, [partial(Exercise, match.record.up_to(self.turn))])
        actions = Row(
            Button("try", "", attempt, "pencil", name=_("Try any move"), keys=("t",), grow=1),
            Button("play on", "", self._play_on, "play", name=_("Play on from here"), grow=1),
            gap=6,
        )
        buttons = forecast_button(forecast, room.em), actions
        choose = partial(setattr, self, "_shows_worse")
        mover = "" if own else name
        return coach_card(
            comparison, match.record.players, buttons, caption, mover, self._shows_worse, choose
        )

    def _next_mistake(self) -> int | None:
        """Return the turn of the reviewed seat's next mistake, if any, wrapping at the end."""
        every = self._review.costliest(self._seat, len(self._review.verdicts), MISTAKE)
        turns = sorted(every or self._review.costliest(self._seat))
        return next((turn for turn in turns if turn > self.turn), turns[0] if turns else None)

    def _open_move_list(self) -> Route:
        return routes.ToReviewedMoves(self._match, self._review, self.turn, self._go_to)

    def _go_to(self, turn: int) -> None:
        """Show the table before that turn, with the mover's hand face up."""
        self.turn = int(clamp(turn, 0, len(self._review.verdicts) - 1))
        mover = self._match.positions[self.turn].table.mover
        self._history = history_of(self._match, self._seat, [mover])
        self._shown = replace(shown_at(self._history, self.turn), marks=())
        self.comparison = of_verdict(self._match.positions[self.turn].view(), self._verdict)
        self._shows_worse = False

    def _play_on(self) -> Route:
        return starting.begin(self._games, played_on(self._match.record, self.turn))
