"""A computer with a folder of its own, whose person plays at random."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.formats.record_file import load_record
from game.play.player import Player
from game.play.record import Record, digest
from game.remote.carrier import Carrier
from game.remote.far_game import FarGame
from game.remote.far_games import FarGames
from game.remote.files import FarFiles
from game.remote.invitation import Invitation
from game.remote.relays import Relays
from game.rules.dice import Dice
from game.rules.moves import legal_moves
from game.storage.games import Games
from game.storage.home import Home
from game.storage.settings import SettingsFile
from tools.inline_thinker import InlineThinker


class Machine:
    """One installation of the game. `start` is also how it comes back after being killed."""

    def __init__(
        self, name: str, folder: Path, make_carrier: Callable[[], Carrier] | None = None
    ) -> None:
        self.person, self.folder = Player(name, portrait=2, profile=digest(name)), folder
        self._make_carrier = make_carrier or (lambda: Relays(lambda: None))
        self.start()

    def start(self) -> None:
        self.home = home = Home(self.folder)
        services = Games(home), SettingsFile(home), InlineThinker()
        self.games = FarGames(FarFiles(home), *services, self._make_carrier)

    def quit(self) -> None:
        self.games.close()

    @property
    def game(self) -> FarGame:
        """The newest one."""
        return list(self.games.all.values())[-1]

    def invite(
        self, others: Sequence[Player], board: str = "frankfurt", starter: int = 0
    ) -> list[str]:
        """Begin a game, and return the invitation of each friend."""
        game = self.games.begin((self.person, *others), starter, board, aids=False)
        return [game.invitation(seat) for seat in game.absent]

    def paste(self, text: str) -> None:
        if isinstance(found := self.games.open_text(text), Invitation):
            self.games.join(found, [self.person])

    def move(self, dice: Dice) -> bool:
        """Poll, and make the person's move if it is due. Returns whether one was made."""
        self.games.poll()
        if is_due := self.game.is_our_turn and self.game.may_move:
            self.game.play(dice.choice(legal_moves(self.game.agreement.position.view())))
            self.games.poll()
        return is_due

    def archived(self) -> Record:
        return load_record(self.folder / "archive" / self.game.file_name)


def friends(count: int) -> list[Player]:
    return [Player(f"Friend {number + 1}", far=True) for number in range(count)]


def shared_part(record: Record) -> object:
    """What must be equal everywhere. The times and the profiles are each computer's own."""
    players = [(each.name, each.level, each.portrait, each.plaque) for each in record.players]
    return record.id, record.board, record.deal, record.moves, record.resigned, players
