"""“Show me”: a move and the turns that are likely to follow, played out on the table."""

from dataclasses import replace

from game.play.history import Held
from game.play.tile_names import short_names
from game.rules.events import Built, CraneRaised, Event, HandScored
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker
from game.thinker.jobs import Foresee
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.routes import ToForecast
from game.ui.navigation.services import Speaker
from game.ui.table.cards.dock import DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.choreography import Choreography
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import REASON
from game.ui.table.state.shown import Shown
from game.ui.table.state.timeline import Beat, Timeline
from game.ui.table.view import Scene, TableView
from game.ui.table.words import captions, speech
from game.ui.table.words.characters import ADVISER


class ForecastScreen(Screen):
    """Animates a move and its likely continuation. Nothing here is played in the match."""

    def __init__(
        self, route: ToForecast, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        self._history, self._thinker, self._settings = route.history, thinker, settings
        self._start = self._end = replace(route.start, marks=(), reaction=None, leader=None)
        self._task = thinker.start(Foresee(route.view, route.move))
        self._timeline = Timeline(sound.play)
        self._beats: list[Beat] = []
        self.line: list[tuple[Event, ...]] = []

    @property
    def shown(self) -> Shown:
        return self._timeline.frame() if self._timeline else self._end

    @property
    def moving(self) -> bool:
        return bool(self._timeline)

    def view(self, room: Room) -> Node:
        over = bool(self.line and not self._timeline)
        buttons = (
            Button("back", _("Back"), Back, "left", primary=True, small=True, keys=("s",)),
            Button("again", _("Once more"), self._play if self.line else None, "undo", small=True),
        )
        words = Text(self._summary() if over else self.shown.caption, REASON)
        card = DockCard("line", _("What is likely to follow"), words, buttons, ADVISER, lit=True)
        card = card._replace(said=self._spoken_line() if self.line else "")
        built = [events[0] for events in self.line if over and isinstance(events[0], Built)]
        lights = Lights(glowing=frozenset((each.district, each.plot) for each in built))
        scene = Scene(self._history, self.shown, header(self._start.table), card, lights)
        return TableView(room, replace(scene, busy=self.moving, motion=lambda: self.shown))

    def focus(self) -> str:
        # An Enter that is meant to skip the moves must not also leave.
        return "back" if self.line and not self.moving else ""

    def update(self, seconds: float) -> bool:
        before = self.moving, self.shown.caption
        self._timeline.advance(seconds, self._settings.now.pace)
        if self._task.done and not self.line:
            self._animate_line(self._task.result)
            return True
        return before != (self.moving, self.shown.caption)

    def skip(self) -> bool:
        was_moving = self.moving
        self._timeline.skip()
        return was_moving

    def close(self) -> None:
        self._thinker.cancel(self._task)

    def _animate_line(self, line: list[tuple[Event, ...]]) -> None:
        self.line = line
        for events in line:
            built = events[0]
            assert isinstance(built, Built)
            rack, own = self._end.racks[built.seat], Held(built.tile, built.was_seen)
            # In an exact ending, a tile that lies face down can be told from all the others.
            gap = rack.index(own if own in rack else Held(None, False))
            staged = Choreography(replace(self._end, active=built.seat), gap).add(events)
            self._beats += staged.beats
            self._end = staged.now
        self._play()

    def _play(self) -> None:
        self._timeline.play(self._beats, self._settings.now.pace)

    def _spoken_line(self) -> str:
        moves = (speech.events_told(events, self._history) for events in self.line)
        return speech.joined(_("What is likely to follow"), *moves, self._summary().split("\n")[-1])

    def _summary(self) -> str:
        names, board, steps = short_names(self._history.players), self._start.table.board, []
        for built, *rest in self.line:
            assert isinstance(built, Built)
            points = built.build.points + sum(e.points for e in rest if isinstance(e, CraneRaised))
            steps.append(f"{names[built.seat]} +{points} ({board.districts[built.district].name})")
        totals = [
            self._end.table.seats[each.seat].score + each.best.points
            for each in self.line[-1]
            if isinstance(each, HandScored)
        ]
        if totals:
            note = captions.final_scores_text(self._history.players, totals)
        else:
            note = _(
                "Points that are saved for later do not show here, and the draws may change it."
            )
        return f"{' · '.join(steps)}\n{note}"
