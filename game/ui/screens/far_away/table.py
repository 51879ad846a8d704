"""The table of a game with friends far away. Its dock says where the last move is."""

from dataclasses import replace
from functools import partial

from game.learning.analysis import Analyse
from game.remote.far_game import Delivery, FarGame
from game.remote.message import Cause
from game.remote.seats import has_drifted, host_for
from game.storage.games import Games
from game.storage.settings import SettingsFile
from game.text.translation import _, translatable
from game.thinker.client import Thinker
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room
from game.ui.navigation import far_routes, routes
from game.ui.navigation.services import Desktop, Speaker
from game.ui.screens.far_away.greetings import last_greeting
from game.ui.screens.far_away.menu import copy_code, copy_invitation, finish_here
from game.ui.screens.play.game import GameScreen
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.state.director import Phase
from game.ui.table.words.speech import joined
from game.ui.widgets.far_away import names_of, whose_turn

DELIVERIES = {
    Delivery.UNSAVED: translatable("Your move cannot be saved yet, so it is not sent."),
    Delivery.WAITING: translatable("Your move is waiting to be sent."),
    Delivery.HELD: translatable("A relay holds your move. You can quit and come back later."),
    Delivery.BY_CODE: translatable("No relay can be reached. Send a code, and paste the answer."),
    Delivery.ANSWERED: translatable("Your last move has arrived."),
}


class FarTable(GameScreen):
    """An ordinary game's screen, whose other seats are filled from what has been agreed."""

    is_wordy = True

    def __init__(
        self,
        game: FarGame,
        games: Games,
        analyse: Analyse,
        desktop: Desktop,
        thinker: Thinker,
        settings: SettingsFile,
        sound: Speaker,
    ) -> None:
        self.game, self._games, self._desktop = game, games, desktop
        host, game.is_on_show = host_for(game), True
        super().__init__(analyse(host.match), thinker, settings, sound, host)
        # What the last press on a copy button did, and how far the game was at that time.
        self._copied, self._seen_changes = ("", self._progress), -1

    @property
    def _progress(self) -> tuple[int, int]:
        """Changes with each move, and as each friend joins."""
        return len(self.game.agreement.moves), len(self.game.absent)

    def aid_buttons(self) -> list[Node]:
        greet = partial(far_routes.ToGreetings, self.game)
        return [
            Button("remote.greet", "", greet, "people", name=_("Send a greeting"), keys=("g",)),
            Button(
                "remote.copy",
                "",
                self._copy_code,
                "copy",
                name=_("Copy the latest code"),
                keys=("command+c",),
            ),
        ]

    def menu(self) -> Route:
        return far_routes.ToFarMenu(self.game)

    def dock_card(self, room: Room) -> DockCard:
        game, director, card = self.game, self.director, super().dock_card(room)
        if game.agreement.is_broken_off and director.phase != Phase.SHOWING:
            return self._broken_off_card()
        if director.phase == Phase.THINKING and game.awaited not in (None, game.party):
            card = self.with_refusal(card._replace(heading=whose_turn(game)))
        turn = director.turn
        if turn and not game.may_move:
            return DockCard("fetching", _("Fetching the latest moves…"), speaker=card.speaker)
        is_plain = card.key in ("turn", "thinking", "showing") and not (turn and turn.draft.tile)
        if not is_plain or room.notice or not (body := self._news()):
            return card
        said = joined(card.said or card.heading * (card.key == "thinking"), self._words())
        return card._replace(body=body, said=said * (card.key != "showing"), aside=None)

    def why_not(self, id: str) -> str:
        if self.game.agreement.is_broken_off:
            return _("Play has stopped.")
        if self.director.turn and not self.game.may_move:
            return _("Fetching the latest moves…")
        return super().why_not(id)

    def focus(self) -> str:
        return "take over" if self.game.agreement.is_broken_off else super().focus()

    def poll(self, covered: bool) -> bool:
        return self._follow_the_agreement() | super().poll(covered)

    def close(self) -> None:
        super().close()
        self.game.is_on_show = False

    def _follow_the_agreement(self) -> bool:
        """Take over what has changed besides the moves. Returns whether anything had."""
        game, match, director = self.game, self.match, self.director
        if director.phase == Phase.OVER and game.stored.is_listed:
            game.keep(is_listed=False)
        if director.phase == Phase.SHOWING:
            return False
        if has_drifted(game, match):
            match.reset(game.record)
        elif self._seen_changes == game.changes:
            return False
        elif match.record.players == game.players or (director.turn and director.turn.draft.tile):
            game.notice_greetings()
            # A new name waits for the end of a half-made move, which it would undo.
            self._seen_changes = game.changes if match.record.players == game.players else -1
            return self._seen_changes >= 0
        else:
            match.reset(replace(match.record, players=game.players))
        self.reset_to_match()
        return True

    def _words(self) -> str:
        """What the dock says beneath its heading, or "" if the usual words will do."""
        game, (copied, when) = self.game, self._copied
        if copied and when == self._progress:
            return copied
        delivery, is_our_turn = game.delivery, self.director.turn is not None
        says_where = delivery in DELIVERIES and not (is_our_turn and delivery == Delivery.ANSWERED)
        words = [last_greeting(game), _(DELIVERIES[delivery]) if says_where else ""]
        if game.absent and (not says_where or not game.agreement.moves):
            words[1] = _("Not heard from yet: {name}.").format(name=names_of(game, game.absent))
        return " ".join(filter(None, words))

    def _news(self) -> Node | None:
        game, words = self.game, self._words()
        buttons = [
            Button(
                f"remote.invite.{seat}",
                _("Invite {name}").format(name=names_of(game, [seat])),
                partial(self._copy_invitation, seat),
                "copy",
                primary=True,
                small=True,
            )
            for seat in game.absent
            if game.can_invite(seat)
        ]
        if game.reach.is_cut_off and not self.director.turn:
            buttons += [
                Button("remote.code", _("Copy the code"), self._copy_code, "copy", small=True),
                Button("remote.paste", _("Paste a code"), routes.Paste, "paste", small=True),
            ]
        row = Row(*buttons, gap=6, wraps=True) if buttons else None
        return Column(Text(words, WORDS), row, gap=3) if words else None

    def _broken_off_card(self) -> DockCard:
        game, agreement = self.game, self.game.agreement
        twice = [each.seat for each in agreement.endings(Cause.FORKED).values()]
        if twice or agreement.other:
            words = _("Two different games have come from {name}, perhaps from two computers.")
            words = words.format(name=names_of(game, twice[:1] or None))
        else:
            left = [each.seat for each in agreement.endings(Cause.LEFT).values()]
            words = _("{name} has left this game, or has gone on with a computer in your seat.")
            words = words.format(name=names_of(game, left[:1]))
        finish = partial(finish_here, game, self._games)
        buttons = [Button("take over", _("Finish here"), finish, primary=True, small=True)]
        if agreement.other:
            other = partial(finish, other_history=True)
            buttons.append(Button("other", _("Finish the other one"), other, small=True))
        return DockCard("stopped", _("Play has stopped."), Text(words, WORDS), buttons, urgent=True)

    def _copy_invitation(self, seat: int) -> None:
        said = copy_invitation(self.game, seat, self._desktop)
        self._copied = said, self._progress

    def _copy_code(self) -> Route | None:
        said = copy_code(self.game, self._desktop)
        self._copied, turn = (said, self._progress), self.director.turn
        has_room = self.director.phase in (Phase.THINKING, Phase.SHOWING) or (
            turn and not turn.draft.tile
        )
        return None if has_room else routes.Ask(_("Copy the code"), said)
