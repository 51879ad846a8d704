"""The state of set-up: who sits where, who starts, and on which deal."""

from dataclasses import dataclass

from game.ai.level_list import LEVELS
from game.formats.parsing import MAX_NAME
from game.play.player import Plaque, Player, plaques
from game.progress.profile import Profile, default_name
from game.rules.deal import MAX_DEAL
from game.rules.table import PLAYER_COUNTS
from game.storage.profiles import Profiles
from game.storage.seated_profiles import NUMERALS, last_table, person_meant, with_profiles
from game.storage.settings import Settings
from game.text.normalising import tidy
from game.text.translation import _
from game.ui.kit.entry import Entry
from game.ui.kit.node import Route
from game.ui.table.words.characters import CHARACTERS


@dataclass(eq=False)
class Chair:
    """One seat during set-up, for a person or a computer.

    It keeps both the person and the level, so that switching between them loses nothing. `picked`
    is the profile that it was given. A name that is typed over it may mean another.
    """

    name: Entry
    face: int
    level: str
    computer: bool
    plaque: Plaque
    picked: Profile | None = None
    recoloured: bool = False
    far: bool = False  # a friend on another computer, who is known only by the name typed


class Seating:
    """The seats, the starter and the deal number that are being chosen in set-up."""

    def __init__(self, settings: Settings, profiles: Profiles, suggested: str) -> None:
        self.suggested, self.profiles = suggested, profiles
        players = last_table(settings.players, profiles)
        players = players or (profiles.current.player, Player("", suggested))
        # People get their own colours before any computer does.
        order = sorted(range(len(players)), key=lambda seat: bool(players[seat].level))
        colours = dict(zip(order, plaques([players[seat] for seat in order]), strict=True))
        self.chairs = [
            self._new_chair(each, seat, colours[seat]) for seat, each in enumerate(players)
        ]
        self.starter = settings.starter if (settings.starter or 0) < len(players) else None
        self.deal = Entry("", len(str(MAX_DEAL)), digits=True)
        self._chosen: Chair | None = None

    @property
    def current(self) -> Chair | None:
        """The computer's chair whose level the gallery chooses, or None if there is no computer."""
        computers = [chair for chair in self.chairs if chair.computer]
        return self._chosen if self._chosen in computers else next(iter(computers), None)

    @property
    def full(self) -> bool:
        return len(self.chairs) == max(PLAYER_COUNTS)

    @property
    def has_spare(self) -> bool:
        """Whether a chair can be removed."""
        return len(self.chairs) > min(PLAYER_COUNTS)

    @property
    def number(self) -> int | None:
        """The deal number that was typed, or None for a fresh deal."""
        return int(self.deal.text) if self.deal.text else None

    @property
    def has_friends(self) -> bool:
        return any(chair.far for chair in self.chairs)

    @property
    def can_invite(self) -> bool:
        return not self.full or sum(chair.computer for chair in self.chairs) == 1

    def players(self) -> tuple[Player, ...]:
        """Return the players as they are seated now.

        Namesakes are told apart by a numeral. A person who is new has no profile yet.
        """
        players: list[Player] = []
        for seat, chair in enumerate(self.chairs):
            if chair.computer:
                twins = sum(other.level == chair.level for other in players)
                name = CHARACTERS[chair.level].name + NUMERALS[twins]
                players.append(Player(name, chair.level, None, chair.plaque))
            elif chair.far:
                name = tidy(chair.name.text) or self.placeholder(seat)
                players.append(Player(name, None, chair.face, chair.plaque, far=True))
            else:
                here = [each for each in players if each.is_person and not each.far]
                players.append(self._person(seat, here))
        return tuple(players)

    def sit_down(self) -> tuple[Player, ...]:
        """Give each person a profile, and return the players for the new game."""
        recoloured = [seat for seat, chair in enumerate(self.chairs) if chair.recoloured]
        return with_profiles(self.players(), self.profiles, recoloured)

    def placeholder(self, seat: int) -> str:
        """Return what the person in that seat is called if no name is typed."""
        if self.chairs[seat].far:
            return _("Friend") + NUMERALS[sum(chair.far for chair in self.chairs[:seat])]
        picked = self.chairs[seat].picked
        return picked.called if picked and not picked.name else default_name(max(seat, 1))

    def free_for(self, seat: int) -> list[Profile]:
        """Return the profiles that could take that seat: those who do not sit elsewhere."""
        elsewhere = {player.profile for n, player in enumerate(self.players()) if n != seat}
        return [each for each in self.profiles.all if each.id not in elsewhere]

    def pick(self, seat: int, profile: Profile | None) -> None:
        """Put a profile in a seat, or someone new if `profile` is None."""
        self._assign_profile(self.chairs[seat], profile)
        if profile and all(each.computer for each in self.chairs if each.plaque == profile.plaque):
            self.recolour(seat, profile.plaque)

    def hand_over(self, seat: int, computer: bool) -> None:
        """Switch a seat between a person and a computer.

        A chair that no person has had goes to an existing profile, if one is free.
        """
        chair, free = self.chairs[seat], self.free_for(seat)
        if (chair.computer or chair.far) and not computer and free and chair.picked not in free:
            self.pick(seat, free[0])
        chair.computer, chair.far = computer, False

    def send_far(self, seat: int) -> None:
        """Give a seat to a friend far away."""
        if not (chair := self.chairs[seat]).far:
            chair.computer, chair.far = False, True
            self._assign_profile(chair, None)

    def seat_a_friend(self) -> None:
        """Seat a friend far away, in place of a lone computer or else in a new seat."""
        computers = [seat for seat, chair in enumerate(self.chairs) if chair.computer]
        if len(computers) != 1:
            self.add()
        self.send_far(computers[0] if len(computers) == 1 else len(self.chairs) - 1)

    def select(self, seat: int) -> None:
        """Make that seat the `current` one, for as long as a computer has it."""
        self._chosen = self.chairs[seat]

    def invite(self, level: str) -> None:
        """Give the `current` chair to the computer of that level.

        Among people alone, the computer joins them or, at a full table, takes the last chair.
        """
        if not (self.current or self.full):
            self.add()
        chair = self.current or self.chairs[-1]
        chair.level, chair.computer, chair.far = level, True, False

    def add(self) -> None:
        """Add a computer's chair, of the unused level nearest to the suggested one."""
        taken = {chair.level for chair in self.chairs if chair.computer}
        near = sorted(LEVELS, key=lambda n: abs(LEVELS.index(n) - LEVELS.index(self.suggested)))
        player = Player("", next(level for level in near if level not in taken))
        plaque = plaques((*self.players(), player))[-1]
        self.chairs.append(self._new_chair(player, len(self.chairs), plaque))
        self.select(-1)

    def remove(self, seat: int) -> None:
        del self.chairs[seat]
        self.starter = None

    def recolour(self, seat: int, plaque: Plaque) -> None:
        """Give a seat that colour. Whoever had it gets this seat's old one."""
        for other in self.chairs:
            if other.plaque == plaque:
                other.plaque = self.chairs[seat].plaque
        self.chairs[seat].plaque, self.chairs[seat].recoloured = plaque, True

    def _person(self, seat: int, earlier: list[Player]) -> Player:
        chair = self.chairs[seat]
        typed = tidy(chair.name.text) or self.placeholder(seat)
        picked = chair.picked.id if chair.picked else None
        wish = Player(typed, None, chair.face, chair.plaque, picked)
        return person_meant(wish, earlier, self.profiles)

    def _new_chair(self, player: Player, seat: int, plaque: Plaque) -> Chair:
        level = player.level if player.level in LEVELS else self.suggested
        chair = Chair(Entry("", MAX_NAME), seat + 1, level, bool(player.level), plaque)
        self._assign_profile(chair, self.profiles.get(player.profile))
        return chair

    @staticmethod
    def _assign_profile(chair: Chair, profile: Profile | None) -> None:
        chair.picked, chair.name = profile, Entry(profile.name if profile else "", MAX_NAME)
        chair.face = profile.portrait if profile else chair.face


@dataclass(frozen=True)
class ToSeat(Route):
    """Open the sheet for one seat's details."""

    seating: Seating
    seat: int


@dataclass(frozen=True)
class ToDeal(Route):
    """Open the sheet for the starter and the deal number."""

    seating: Seating
