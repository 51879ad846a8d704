"""The end of a game with friends far away: a rematch that needs no new invitation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.remote.far_game import Delivery, FarGame
from game.remote.far_games import FarGames
from game.text.translation import _
from game.ui.kit.controls import Button
from game.ui.kit.node import Node, Route
from game.ui.navigation.far_routes import ToFarTable, ToGreetings
from game.ui.navigation.routes import Ask
from game.ui.screens.far_away.greetings import last_greeting
from game.ui.screens.far_away.menu import copy_code
from game.ui.screens.results.epilogues import Epilogue
from game.ui.widgets.far_away import names_of


@dataclass(kw_only=True)
class FarEpilogue(Epilogue):
    """It also says if the friends have yet to hear of the end."""

    game: FarGame
    far_games: FarGames

    def notes(self) -> list[str]:
        game, name = self.game, names_of(self.game)
        asking = [n for n, each in game.agreement.statements.items() if each.wants_rematch]
        seats = [game.terms.seats_of(party)[0] for party in asking if party != game.party]
        untold = {
            Delivery.WAITING: _("Your move is waiting to be sent."),
            Delivery.BY_CODE: _("Send {name} one more code, with the end of the game."),
        }
        notes = (
            last_greeting(game),
            _("{name} would like a rematch.").format(name=names_of(game, seats)) if seats else "",
            untold.get(game.delivery, "").format(name=name),
        )
        return [note for note in notes if note]

    def buttons(self) -> Sequence[Node]:
        greet = partial(ToGreetings, self.game)
        return (
            Button("rematch", _("Rematch"), self._rematch, "play", primary=True),
            Button("remote.greet", "", greet, "people", name=_("Send a greeting")),
            Button("remote.copy", "", self._copy, "copy", name=_("Copy the latest code")),
        )

    def _rematch(self) -> Route:
        return ToFarTable(self.far_games.rematch(self.game))

    def _copy(self) -> Route:
        return Ask(_("Copy the code"), copy_code(self.game, self.desktop))
