"""The menu during a game."""

from functools import partial

from game.play.kinds import kind_of
from game.play.match import Match
from game.progress.challenges import challenge_of
from game.progress.rated_games import is_rated
from game.storage.games import Games
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation import routes
from game.ui.navigation.routes import Ask, Choice, cancel
from game.ui.widgets.challenge_goals import goals
from game.ui.widgets.labels import kind_words
from game.ui.widgets.page import VEIL, sheet


class Pause(Screen):
    """The pause menu, which also says whether the game is saved and offers to give up."""

    veil = VEIL

    def __init__(self, match: Match, games: Games) -> None:
        self._match, self._games = match, games

    def view(self, room: Room) -> Node:
        match = self._match
        if match.name in self._games.unsaved:
            text = _("This game is not saved: {reason}. Under Share you can copy its record.")
            note = Text(text.format(reason=self._games.failure), theme.ASIDE, CENTRE)
        else:
            text = _("The game is saved. You can leave and continue later.")
            note = Text(text, theme.NOTE, CENTRE)
        share = partial(routes.ToSharing, match.record, lambda: match)
        may_give_up = len(match.record.people) == 1 and not match.over
        challenge = challenge_of(match.record)
        column = Column(
            Text(labels, theme.LABEL, CENTRE) if (labels := kind_words(match.record)) else None,
            goals(challenge, 0) if challenge else None,
            Button("resume", _("Back to the table"), Back, "play", primary=True, keys=("m",)),
            Button("rules", _("Rules"), routes.ToRules, "book"),
            Button("settings", _("Settings"), routes.ToSettings, "gear"),
            Button("share", _("Share"), share, "export"),
            Button("give up", _("Give up"), self._ask_to_give_up, "close") if may_give_up else None,
            Button("title", _("Main menu"), routes.ToTitle, "door"),
            note,
            gap=12,
        )
        return sheet(_("Pause"), column, width=560 if challenge else 420, room=room)

    def focus(self) -> str:
        return "resume"

    def _ask_to_give_up(self) -> Route:
        if is_rated(self._match.record):
            text = _("This game is rated. Giving up counts as a loss and lowers your rating.")
        elif kind_of(self._match.record).for_the_calendar:
            text = _("This is your first try at this daily deal. If you give up, it is used up.")
        else:
            text = _("The game ends here and counts as a loss. It is not rated.")
        choices = Choice("give up", _("Give up"), self._give_up), cancel(primary=True)
        return Ask(_("Give up?"), text, choices)

    def _give_up(self) -> Route:
        self._match.resign(self._match.record.people[0])
        return Back()
