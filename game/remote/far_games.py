"""All of this computer's games with friends far away, kept going whichever screen is on top.

This module loads the cryptography, so it is imported only when there is such a game.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.formats.parsing import FileError
from game.play import clock
from game.play.player import Player
from game.play.seats import Computer
from game.remote.addresses import own_relays, relays_for
from game.remote.agreement import Agreement
from game.remote.carrier import Carrier, Reach
from game.remote.far_game import FarGame
from game.remote.files import FarFiles, Stored
from game.remote.invitation import Invitation, read_invitation, split_code
from game.remote.lines import Kind, Line, find_lines
from game.remote.terms import new_terms
from game.remote.wire import UnusableError
from game.rules.board import Board
from game.storage.games import Games
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker


class FarGames:
    """Begins, joins and opens games, moves our computers, and feeds the carrier. Call `poll` often.

    The carrier is made only once a game has a relay to connect to.
    """

    def __init__(
        self,
        files: FarFiles,
        games: Games,
        settings: SettingsFile,
        thinker: Thinker,
        make_carrier: Callable[[], Carrier],
    ) -> None:
        self._files, self._games, self._settings, self._thinker = files, games, settings, thinker
        self._make_carrier = make_carrier
        self._carrier: Carrier | None = None
        self._computers: dict[str, tuple[int, Computer]] = {}
        self._state: object = None
        self.all: dict[str, FarGame] = {}
        for stored in files.read_all():
            self._load(stored.id)

    def begin(
        self, players: Sequence[Player], starter: int | None, board: Board | str, aids: bool
    ) -> FarGame:
        """Begin a game as the inviter. The players who are `far` get invitations."""
        terms, key = new_terms(players, starter, board, own_relays(self._settings.now.relays), aids)
        by_name = {player.name: player.profile or "" for player in players if player.profile}
        profiles = [by_name[terms.players[seat].name] for seat in terms.seats_of(0)]
        game = self._add(Invitation(Agreement(terms), 0, key), profiles)
        game.say()
        return game

    def join(self, invitation: Invitation, people: Sequence[Player]) -> FarGame:
        """Take an invitation's seats, for people who have profiles here."""
        self._load(invitation.agreement.terms.id)
        if game := self.all.get(invitation.agreement.terms.id):
            return game
        game = self._add(invitation, [each.profile or "" for each in people])
        looks = {"name": people[0].name, "portrait": people[0].portrait or 0}
        game.say(**looks if invitation.party else {})
        return game

    def rematch(self, ended: FarGame) -> FarGame:
        """Begin the next game and offer it, or take up the one that a friend has offered."""
        game = self._rematch_of(ended)
        if not ended.agreement.statement_of(ended.party).wants_rematch:
            ended.say(wants_rematch=True)
        return game

    def open_text(self, text: str) -> tuple[FarGame, bool] | Invitation:
        """Take in the lines of a text. Raises FileError if none can be used.

        Returns an invitation that is new here, or else a game and whether the text had news of it.
        """
        old, errors = [], []
        for line in find_lines(text):
            try:
                if isinstance(line, UnusableError):
                    raise line
                found = self._open_line(line)
            except FileError as error:
                errors.append(error)
                continue
            if isinstance(found, Invitation) or found[1]:
                return found
            old.append(found)
        # An old code beside a damaged one is most likely quoted from an earlier mail.
        if errors:
            raise errors[0]
        return old[0]

    def poll(self) -> bool:
        """Do what is due. Returns whether any game has changed."""
        for id, sealed in self._carrier.collect() if self._carrier else ():
            with suppress(FileError, KeyError):
                self.all[id].receive(sealed)
        for game in list(self.all.values()):
            self._take_up_a_rematch(game)
            self._move_computer(game)
        self._serve()
        before, self._state = (
            self._state,
            [(g.changes, g.reach, g.delivery) for g in self.all.values()],
        )
        return before != self._state

    def stop_thinking(self) -> None:
        """Drop the computers' jobs. The next poll asks for them again."""
        while self._computers:
            self._computers.popitem()[1][1].end_turn()

    def close(self) -> None:
        self.stop_thinking()
        if self._carrier:
            self._carrier.close()
            self._carrier = None

    def _serve(self) -> None:
        relays = {
            id: relays_for(game.terms.relays, self._settings.now.relays)
            for id, game in self.all.items()
            if game.is_on_show or not game.stored.is_settled
        }
        channels = [self.all[id].channel(urls) for id, urls in relays.items() if urls]
        if channels:
            self._carrier = self._carrier or self._make_carrier()
        if self._carrier:
            self._carrier.serve(channels)
        for id, game in self.all.items():
            carrier = relays.get(id) and self._carrier
            game.reach = carrier.reach(id) if carrier else Reach(is_caught_up=True)
            game.settle()

    def _move_computer(self, game: FarGame) -> None:
        turn, players = len(game.agreement.moves), game.terms.players
        is_due = game.awaited == game.party and game.may_move
        level = is_due and players[turn % len(players)].level
        if game.id in self._computers and (not level or self._computers[game.id][0] != turn):
            self._computers.pop(game.id)[1].end_turn()
        if level:
            _turn, computer = self._computers.setdefault(
                game.id, (turn, Computer(level, self._thinker))
            )
            if move := computer.move_for(game.agreement.position.view()):
                game.play(move)

    def _open_line(self, line: Line) -> tuple[FarGame, bool] | Invitation:
        if line.kind == Kind.INVITATION:
            invitation = read_invitation(line.data)
            self._load(id := invitation.agreement.terms.id)
            if game := self.all.get(id):
                game.take_in(invitation.agreement.message)
                return game, True
            self._refuse_if_archived(id)
            return invitation
        id, sealed = split_code(line.data)
        self._load(id)
        for ended in [each for each in self.all.values() if each.agreement.is_finished]:
            if id not in self.all and ended.terms.rematch().id == id:
                self._rematch_of(ended)
        if game := self.all.get(id):
            return game, game.receive(sealed, by_code=True)
        self._refuse_if_archived(id)
        raise UnusableError(
            _("This code is for a game that you have not joined here. Paste its invitation first.")
        )

    def _refuse_if_archived(self, id: str) -> None:
        if (self._games.archive_folder / f"far-{id}.json").exists():
            raise UnusableError(_("It is old: that game is over. You find it under Games."))

    def _take_up_a_rematch(self, game: FarGame) -> None:
        offered = any(each.wants_rematch for each in game.agreement.statements.values())
        if offered and not game.stored.has_rematch and game.agreement.is_finished:
            self._rematch_of(game)

    def _rematch_of(self, ended: FarGame) -> FarGame:
        invitation = ended.rematch_invitation()
        if not (game := self.all.get(invitation.agreement.terms.id)):
            # The seats have moved on by one, and so may the order of the people here.
            first = int(0 in ended.seats)
            profiles = ended.stored.profiles[first:] + ended.stored.profiles[:first]
            (game := self._add(invitation, profiles)).say()
        ended.keep(has_rematch=True)
        return game

    def _add(self, invitation: Invitation, profiles: list[str]) -> FarGame:
        stored = Stored(invitation.agreement.terms.id, profiles=profiles, started=clock.local_now())
        self.all[stored.id] = FarGame(invitation, stored, self._files, self._games)
        return self.all[stored.id]

    def _load(self, id: str) -> None:
        """Read a game from the disk, or add what another window or computer has left there."""
        for stored in () if id in self.all else self._files.read_copies(id):
            with suppress(FileError):
                invitation = read_invitation(bytes.fromhex(stored.invitation))
                self.all[id] = FarGame(invitation, stored, self._files, self._games)
                break
        if game := self.all.get(id):
            game.catch_up_with_disk()
            game.keep()
