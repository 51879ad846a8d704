"""The sheet that introduces a challenge before it is played."""

from functools import partial

from game.progress.challenges import MOST_STARS, challenges
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Divider, Text, picture
from game.ui.kit.controls import Button
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation import starting
from game.ui.navigation.routes import ToChallenge, ToWatching
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import portrait
from game.ui.widgets.challenge_goals import goals
from game.ui.widgets.page import VEIL, sheet


class ChallengeSheet(Screen):
    """Shows a challenge's opponents and goals, and offers to play it or to see it done."""

    veil = VEIL

    def __init__(self, route: ToChallenge, games: Games, profiles: Profiles) -> None:
        self._challenge, self._grade = challenges()[route.id], route.grade
        self._games, self._profiles = games, profiles
        self._game = self._challenge.game(profiles.current.player)
        self._under_way = games.under_way(self._game, profiles.resolve_id)

    def view(self, room: Room) -> Node:
        challenge = self._challenge
        rivals = [
            Row(face(portrait(player, seat), 44), Text(player.name, theme.NAME), gap=6)
            for seat, player in enumerate(self._game.players)
            if player.level
        ]
        about = Column(
            Text(_(challenge.about), theme.BODY.sized(18), live=True),
            Row(Text(_("Against"), theme.NOTE), *rivals, gap=14, wraps=True),
            grow=1,
        )
        content = Column(
            Row(picture(f"challenge-{challenge.id}", 120), about, gap=20),
            Divider(),
            goals(challenge, self._grade or 0),
            Text(_("The deal is always the same. There are no hints and no undo."), theme.NOTE),
            gap=12,
        )
        # Watching the solution before a first try would spoil the challenge.
        may_watch = self._grade is not None and self._grade < MOST_STARS
        play = _("Continue") if self._under_way else _("Play")
        start = partial(starting.begin_or_continue, self._games, self._profiles, self._game)
        return sheet(
            _(challenge.name),
            content,
            Button("back", _("Back"), Back, "left"),
            Button("watch", _("See it done"), self._watch, "eye") if may_watch else None,
            Button("play", play, start, "play", primary=True, width=160),
            width=700,
        )

    def focus(self) -> str:
        return "play"

    def _watch(self) -> Route:
        return ToWatching(self._game, self._challenge.model_game.moves)
