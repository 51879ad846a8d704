"""“Show me”: a move and the builds that are likely to follow, drawn over the table."""

from dataclasses import replace

from game.learning.coach.foreseen import Foreseen, builds_in, final_scores
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker
from game.thinker.jobs import Foresee
from game.ui.kit import theme
from game.ui.kit.content import Text, icon
from game.ui.kit.controls import Button
from game.ui.kit.layout import Column, Reserved, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.routes import ToForecast
from game.ui.navigation.services import Speaker
from game.ui.table.cards.dock import DockCard
from game.ui.table.cards.header import header
from game.ui.table.paint.pieces import face, tile_node
from game.ui.table.state.lights import Lights
from game.ui.table.state.unfolding import Unfolding
from game.ui.table.view import Scene, TableView
from game.ui.table.words import captions, speech
from game.ui.table.words.characters import ADVISER, portrait


class ForecastScreen(Screen):
    """No score, coin or tile changes here, so that nobody takes it for real play."""

    def __init__(
        self, route: ToForecast, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        self._history, self._thinker, self._settings = route.history, thinker, settings
        self.shown, self._sound = replace(route.start, marks=(), reaction=None), sound
        self._task = thinker.start(Foresee(route.view, route.move))
        self.unfolding = Unfolding((), sound.play)

    @property
    def moving(self) -> bool:
        return self.unfolding.is_running

    def view(self, room: Room) -> Node:
        builds, heading = self.unfolding.builds, _("A forecast: none of this is played")
        buttons = (
            Button("back", _("Back"), Back, "left", primary=True, small=True, keys=("s",)),
            Button("again", _("Once more"), self._unfold if builds else None, "undo", small=True),
        )
        steps = (Reserved(self._step(each), each in self.unfolding.shown) for each in builds)
        body = Column(Row(*steps, gap=14, wraps=True), Text(self._note(), theme.NOTE), gap=2)
        moves = (speech.events_told(events, self._history) for events in self._task.result or ())
        said = speech.joined(heading, *moves, self._note()) if builds else ""
        card = DockCard("forecast", heading, body, buttons, ADVISER, lit=True, said=said)
        lights = Lights(forecast=self.unfolding.shown)
        scene = Scene(self._history, self.shown, header(self.shown.table), card, lights)
        return TableView(room, scene)

    def focus(self) -> str:
        # An Enter that is meant to skip the moves must not also leave.
        return "back" if self.unfolding.builds and not self.moving else ""

    def update(self, seconds: float) -> bool:
        if arrived := self._task.done and not self.unfolding.builds:
            self._unfold()
        return self.unfolding.advance(seconds, self._settings.now.pace) or arrived

    def skip(self) -> bool:
        return self.unfolding.skip()

    def close(self) -> None:
        self._thinker.cancel(self._task)

    def _unfold(self) -> None:
        self.unfolding = Unfolding(builds_in(self._task.result), self._sound.play)

    def _step(self, build: Foreseen) -> Node:
        player, few = self._history.players[build.seat], len(self.unfolding.builds) < 4
        district = self.shown.table.board.districts[build.address[0]].name
        return Row(
            face(portrait(player, build.seat), 28),
            tile_node(build.tile, 28),
            icon("token-ebony", 20) if build.has_crane else None,
            Text(f"+{build.points}", theme.NAME),
            Text(district, theme.NOTE, cut=True) if few else None,
            gap=3,
            name=captions.built_line(player.name, district, build.points),
        )

    def _note(self) -> str:
        if totals := final_scores(self.shown.table, self._task.result or ()):
            return captions.final_scores_text(self._history.players, totals)
        return _("New tiles from the bag may change it.")
