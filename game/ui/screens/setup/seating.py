"""Who sits at the table, while that is being chosen."""

from dataclasses import dataclass, replace

from game.ai.names import LEVELS
from game.rules.deal import MAX_DEAL
from game.rules.position import PLAYER_COUNTS
from game.session.formats.fields import tidy
from game.session.formats.text import MAX_NAME
from game.session.player import Plaque, Player, plaques
from game.session.storage.settings import Settings
from game.ui.kit.field import Entry
from game.ui.table.characters import CHARACTERS, default_name

NUMERALS = ("", " II", " III", " IV")


@dataclass(eq=False)
class Chair:
    """It keeps both the person and the level, so that switching between them loses nothing."""

    name: Entry
    face: int
    level: str
    computer: bool
    plaque: Plaque


class Seating:
    """The gallery chooses the level of the `current` chair."""

    def __init__(self, settings: Settings, suggested: str) -> None:
        self.suggested = suggested
        players = settings.players or (Player(default_name(0)), Player("", suggested))
        self.chairs = [
            self._chair(players[seat], seat, plaque) for seat, plaque in enumerate(plaques(players))
        ]
        self.starter = settings.starter if (settings.starter or 0) < len(players) else None
        self.deal = Entry("", len(str(MAX_DEAL)), digits=True)
        self._chosen: Chair | None = None

    @property
    def current(self) -> Chair | None:
        computers = [chair for chair in self.chairs if chair.computer]
        return self._chosen if self._chosen in computers else next(iter(computers), None)

    @property
    def full(self) -> bool:
        return len(self.chairs) == max(PLAYER_COUNTS)

    @property
    def has_spare(self) -> bool:
        return len(self.chairs) > min(PLAYER_COUNTS)

    @property
    def number(self) -> int | None:
        return int(self.deal.text) if self.deal.text else None

    def players(self) -> tuple[Player, ...]:
        """Two computers of one level are told apart by a numeral."""
        players: list[Player] = []
        for seat, chair in enumerate(self.chairs):
            player = Player(
                tidy(chair.name.text) or default_name(seat), None, chair.face, chair.plaque
            )
            if chair.computer:
                twins = sum(other.level == chair.level for other in players)
                name = CHARACTERS[chair.level].name + NUMERALS[twins]
                player = replace(player, name=name, level=chair.level, portrait=None)
            players.append(player)
        return tuple(players)

    def select(self, seat: int) -> None:
        self._chosen = self.chairs[seat]

    def invite(self, level: str) -> None:
        """Among people alone, the computer joins them or, at a full table, takes the last chair."""
        if not (self.current or self.full):
            self.add()
        chair = self.current or self.chairs[-1]
        chair.level, chair.computer = level, True

    def add(self) -> None:
        taken = {chair.level for chair in self.chairs if chair.computer}
        near = sorted(LEVELS, key=lambda n: abs(LEVELS.index(n) - LEVELS.index(self.suggested)))
        player = Player("", next(level for level in near if level not in taken))
        plaque = plaques((*self.players(), player))[-1]
        self.chairs.append(self._chair(player, len(self.chairs), plaque))
        self.select(-1)

    def remove(self, seat: int) -> None:
        del self.chairs[seat]
        self.starter = None

    def recolour(self, seat: int, plaque: Plaque) -> None:
        """Whoever had that colour gets this seat's old one."""
        for other in self.chairs:
            if other.plaque == plaque:
                other.plaque = self.chairs[seat].plaque
        self.chairs[seat].plaque = plaque

    def _chair(self, player: Player, seat: int, plaque: Plaque) -> Chair:
        name = "" if player.level or player.name == default_name(seat) else player.name
        level = player.level if player.level in LEVELS else self.suggested
        face = player.portrait or seat + 1
        return Chair(Entry(name, MAX_NAME), face, level, bool(player.level), plaque)
