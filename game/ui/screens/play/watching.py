"""The screen for watching the architect, or a stored game, play a person's seat."""

from dataclasses import replace

from game.ai.level_list import LEVELS
from game.play.host import Host
from game.play.match import Match
from game.play.player import PORTRAIT_COUNT, Player
from game.play.seats import Gate, Gated, Script, controllers_for
from game.progress.challenges import challenge_of
from game.rules.scoring import scores
from game.storage.settings import SettingsFile
from game.text.translation import _, pgettext
from game.thinker.client import Thinker
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room
from game.ui.navigation.routes import ToWatching
from game.ui.navigation.services import Speaker
from game.ui.screens.play.table_screen import TableScreen
from game.ui.screens.play.turn_cards import waiting_card
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.director import Phase
from game.ui.table.words import captions
from game.ui.table.words.characters import CHARACTERS, portrait
from game.ui.widgets.challenge_goals import standing

# A pause, so that each move can be followed even with no animation.
SECONDS_BETWEEN_MOVES = 1.2


class Watching(TableScreen):
    """Plays a game for the person to watch, pause and step through. Nothing is saved."""

    def __init__(
        self, route: ToWatching, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        game, self._seat = route.record, route.record.people[0]
        self._own_positions = [] if route.moves else game.replay()[0]
        players, level = list(game.players), LEVELS[-1]
        stand_in = Player(CHARACTERS[level].name, level)
        if route.moves:
            # Translators: the name of whoever shows how a challenge is done. Keep it short.
            stand_in = Player(_("Guild member"), portrait=PORTRAIT_COUNT)
        players[self._seat] = replace(stand_in, plaque=players[self._seat].plaque)
        match = Match(replace(game if route.moves else game.up_to(0), players=tuple(players)))
        seats = controllers_for(players, thinker)
        seats = [Script(route.moves)] * len(players) if route.moves else seats
        self._gate = Gate()
        host = Host(match, [Gated(each, self._gate) for each in seats])
        super().__init__(host, settings, sound, remarks=not route.moves, watched=self._seat)
        self._running, self._seconds_waited = True, 0.0

    def header(self) -> Node:
        leave = Button("leave", _("Leave"), Back, "door", small=True)
        return header(self.director.shown.table, leave)

    def dock_card(self, room: Room) -> DockCard:
        director, words = self.director, Text(self._comparison(), WORDS)
        if director.phase == Phase.OVER:
            back = Button("back", _("Back"), Back, "left", primary=True)
            heading = captions.final_scores_text(
                self.match.record.players, scores(self.match.position)
            )
            return DockCard("over", heading, words, [back])
        label, symbol = (
            (pgettext("button", "Pause"), "pause") if self._running else (_("Go on"), "play")
        )
        buttons = (
            Button("pause", label, self._toggle, symbol, small=True, width=130),
            Button("step", _("Next move"), self._step, "next", small=True, counts_clicks=True),
        )
        card = waiting_card(director, room._replace(notice=""))._replace(buttons=buttons)
        if director.phase == Phase.THINKING and self.match.record.moves and not self._gate.is_open:
            last = (self.match.position.table.turn - 1) % len(director.shown.players)
            speaker = portrait(director.shown.players[last], last)
            card = card._replace(heading=captions.last_move(director.history), speaker=speaker)
        return card._replace(body=words, said="")

    def why_not(self, id: str) -> str:
        return _("You are only watching.")

    def focus(self) -> str:
        return "back" if self.director.phase == Phase.OVER else "pause"

    def update(self, seconds: float) -> Route | bool:
        waiting = self.director.phase == Phase.THINKING and not self._gate.is_open
        self._seconds_waited = self._seconds_waited + seconds if waiting and self._running else 0
        if self._seconds_waited >= SECONDS_BETWEEN_MOVES:
            self._gate.is_open, self._seconds_waited = True, 0
        return super().update(seconds) or (waiting and self._running)

    def _toggle(self) -> None:
        self._running = not self._running

    def _step(self) -> None:
        self._running, self._gate.is_open = False, True

    def _comparison(self) -> str:
        turn = self.director.shown.table.turn
        if challenge := challenge_of(self.match.record):
            return standing(challenge, self.match)
        if not 0 < turn < len(self._own_positions):
            return ""
        points = scores(self._own_positions[turn])
        words = _("At this point of your own game you had {own} against {other}.")
        return words.format(own=points[self._seat], other=sum(points) - points[self._seat])
