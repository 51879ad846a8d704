"""The screen that steps through a reviewed game, move by move."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.learning.coach.reasons import Explainer, Reason
from game.learning.practice.exercises import Exercise
from game.play.tile_names import short_names
from game.play.viewpoint import history_of
from game.progress.new_game import played_on
from game.rules.moves import Move
from game.storage.games import Games
from game.text.translation import _
from game.thinker.verdict import MISTAKE, Grade, Verdict
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, tabs
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.layout import Column, Frame, Reserved, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation import routes, starting
from game.ui.screens.play.hint import show_me
from game.ui.screens.review.lead_graph import lead_curves, lead_description, lead_span
from game.ui.table.cards.dock import LARGE_TEXT, DockCard, heading_style
from game.ui.table.state.lights import Lights, move_ids
from game.ui.table.state.reason_marks import REASON, with_reason_marks
from game.ui.table.state.shown import shown_at
from game.ui.table.view import Scene, TableView
from game.ui.table.words import captions
from game.ui.table.words.speech import joined
from game.ui.widgets.grade_badges import badge, grade_name, split
from game.ui.widgets.graph import Graph

STEPS_BY_KEY = {"left": -1, "right": 1, "home": -999, "end": 999}


class ReviewedMove(Screen):
    """Shows the table before one move, with the move that was made or the better one.

    The seats and the dock's buttons stay where they are from move to move.
    """

    def __init__(self, route: routes.ToReviewedMove, games: Games) -> None:
        self._match, self._review, self._games = route.match, route.review, games
        self._seat, self._names = route.seat, short_names(route.match.record.players)
        self._go_to(route.turn)

    def view(self, room: Room) -> Node:
        shown, move = self._shown, self._move
        lights = Lights(ghost=move, spotlight=move_ids(shown, move)[1:])
        # The tile lies on the map, so it is not in the hand as well.
        shown = shown.holding(shown.table.mover, shown.place_of(move.tile), None)
        lights = with_reason_marks(lights, self._reason, shown)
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

    @property
    def _move(self) -> Move:
        return self._verdict.best if self._shows_better else self._verdict.played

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
        verdict, table, match = self._verdict, self._shown.table, self._match
        grade = Grade.BEST if self._shows_better else verdict.grade
        words = (
            _("Round {round}: the better move")
            if self._shows_better
            else _("Round {round}, {name}: {grade}")
        )
        heading = words.format(
            round=table.round, name=self._names[table.mover], grade=grade_name(grade)
        )
        cost = (
            Text(split(verdict), theme.ASIDE)
            if verdict.slipped and not self._shows_better
            else None
        )
        top = Row(
            badge(grade, 23) if room.em < LARGE_TEXT else None,
            Text(heading, heading_style(room.em)),
            cost,
            wraps=True,
            gap=8,
        )
        words = self._reason.text
        said = Text(words, REASON, name=f"{captions.move_name(table, self._move)} {words}")

        choices = {"played": (_("Played"), False), "better": (_("Better"), True)}
        both = tabs(choices, self._shows_better, self._choose_move)
        switch = (
            Row(*both, gap=6, justify=1) if room.em < LARGE_TEXT else both[not self._shows_better]
        )
        forecast = partial(
            routes.ToForecast,
            self._history,
            self._shown,
            match.positions[self.turn].view(),
            self._move,
        )
        attempt = partial(routes.ToExercise, [partial(Exercise, match.record.up_to(self.turn))])
        actions = Row(
            show_me(forecast, room.em),
            Button("try", "", attempt, "pencil", name=_("Try any move"), keys=("t",)),
            Button("play on", "", self._play_on, "play", name=_("Play on from here")),
            gap=6,
        )
        buttons = Reserved(switch, verdict.slipped), actions
        told = joined(heading, cost.name if cost else "", said.name)
        return DockCard(
            f"{self.turn}.{self._shows_better}", "", Column(top, said, gap=2), buttons, said=told
        )

    def _next_mistake(self) -> int | None:
        """Return the turn of the reviewed seat's next mistake, if any, wrapping at the end."""
        every = self._review.costliest(self._seat, len(self._review.verdicts), MISTAKE)
        turns = sorted(every or self._review.costliest(self._seat))
        return next((turn for turn in turns if turn > self.turn), turns[0] if turns else None)

    def _open_move_list(self) -> Route:
        return routes.ToReviewedMoves(self._match, self._review, self.turn, self._go_to)

    def _choose_move(self, better: bool) -> None:
        self._shows_better, verdict = better, self._verdict
        explainer = Explainer(self._match.positions[self.turn].view(), self._names)
        self._reason: Reason = (
            explainer.praise(verdict.best, [verdict.played])
            if better
            else explainer.of_verdict(verdict)
        )

    def _go_to(self, turn: int) -> None:
        """Show the table before that turn, with the mover's hand face up."""
        self.turn = int(clamp(turn, 0, len(self._review.verdicts) - 1))
        mover = self._match.positions[self.turn].table.mover
        self._history = history_of(self._match, self._seat, [mover])
        self._shown = replace(shown_at(self._history, self.turn), marks=())
        self._choose_move(better=False)

    def _play_on(self) -> Route:
        return starting.begin(self._games, played_on(self._match.record, self.turn))
