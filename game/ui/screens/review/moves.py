"""The table before any move of a reviewed game, with the move made and the better one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.rules.moves import Move
from game.session.advice import reason
from game.session.new_game import played_on
from game.session.review import NOTICEABLE
from game.session.storage.games import Games
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Box, clamp
from game.ui.kit.layout import Frame, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.screens import starting
from game.ui.screens.graph import Graph
from game.ui.screens.review.leads import lead_curves, lead_span
from game.ui.screens.routes import ToReviewedMove
from game.ui.screens.words import decimal
from game.ui.table import wording
from game.ui.table.characters import portrait, short
from game.ui.table.dock import WORDS, Docked
from game.ui.table.lights import Lights, move_ids
from game.ui.table.shown import shown_at
from game.ui.table.view import Scene, TableView

JUMPS = {"left": -1, "right": 1, "home": -999, "end": 999}


class ReviewedMove(Screen):
    def __init__(self, route: ToReviewedMove, games: Games) -> None:
        self._match, self._review, self._games = route.match, route.review, games
        self._go_to(route.turn)

    def view(self, room: Room) -> Node:
        move = self._move(self._better)
        lights = Lights(ghost=move, spotlight=move_ids(self._shown, move))
        return TableView(
            room, Scene(self._match, self._shown, self._header(), self._card(), lights)
        )

    def focus(self) -> str:
        return "later"

    def key(self, key: str) -> bool:
        if key in JUMPS:
            self.turn_page(JUMPS[key])
        return key in JUMPS

    def turn_page(self, step: int) -> None:
        self._go_to(self.turn + step)

    def keep_clear(self, tree: Node) -> Sequence[Box]:
        return tree.targets if isinstance(tree, TableView) else []

    def _move(self, better: bool) -> Move:
        return (self._review.best if better else self._match.record.moves)[self.turn]

    def _header(self) -> Node:
        moves = len(self._review.losses)

        def stepper(id: str, name: str, step: int, arrow: str) -> Node:
            action = partial(self.turn_page, step)
            return Button(id, "", action, arrow, name=name, counts_clicks=True)

        graph = Graph(
            lead_curves(self._match, self._review, faces=False),
            lead_span(self._review),
            28,
            choose=lambda share: self._go_to(round(share * moves)),
            cursor=self.turn / moves,
            name=_("The course of the game"),
        )
        return Row(
            stepper("earlier", _("Previous move"), -1, "left"),
            Frame("tooltip", graph, pad=(8, 4), grow=1),
            stepper("later", _("Next move"), 1, "right"),
            Button("summary", "", Back, "close", name=_("Back to the summary")),
            gap=6,
        )

    def _card(self) -> Docked:
        shown, loss = self._shown, self._review.losses[self.turn]
        table, slipped = shown.table, loss >= NOTICEABLE
        player, move = shown.players[table.mover], self._move(self._better)
        if slipped:
            heading = _("Round {round}: {name} gave away {loss} points")
        else:
            heading = _("Round {round}: {name} found the best move")
        heading = heading.format(round=table.round, name=short(player.name), loss=decimal(loss))
        words = wording.move_name(table, move)
        if self._better or not slipped:
            why = reason(self._match.positions[self.turn].view(), move, wording.next_name(shown))
            words = f"{words} {why}"
        choices = [
            Button(id, label, partial(self._choose, better), primary=on, small=True, chosen=on)
            for id, label, better in (("played", _("Played"), False), ("better", _("Better"), True))
            for on in [better == self._better]
        ]
        play_on = Button("play on", _("Play on from here"), self._play_on, small=True)
        buttons = Row(*choices, gap=6, justify=1) if slipped else None, play_on
        speaker = portrait(player, table.mover)
        return Docked(str(self.turn), heading, Text(words, WORDS), buttons, speaker)

    def _choose(self, better: bool) -> None:
        self._better = better

    def _go_to(self, turn: int) -> None:
        """The seats stay where they are, and the mover's hand lies open."""
        self.turn, self._better = int(clamp(turn, 0, len(self._review.losses) - 1)), False
        mover = self._match.positions[self.turn].table.mover
        viewer = next(iter(self._match.record.people), 0)
        self._shown = replace(shown_at(self._match, self.turn, viewer, [mover]), marks=())

    def _play_on(self) -> Route:
        return starting.begin(self._games, played_on(self._match.record, self.turn))
