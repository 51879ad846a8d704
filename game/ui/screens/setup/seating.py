"""Who sits at the table, while that is being chosen."""

from dataclasses import dataclass, replace

from game.ai.level_list import LEVELS
from game.formats.fields import fold, tidy
from game.formats.parsing import MAX_NAME
from game.play.player import Plaque, Player, plaques
from game.progress.profile import Profile, default_name, owners
from game.rules.deal import MAX_DEAL
from game.rules.position import PLAYER_COUNTS
from game.storage.profiles import Profiles
from game.storage.settings import Settings
from game.ui.kit.entry import Entry
from game.ui.table.words.characters import CHARACTERS

NUMERALS = ("", " II", " III", " IV")


@dataclass(eq=False)
class Chair:
    """It keeps both the person and the level, so that switching between them loses nothing.

    `picked` is the profile that it was given. A name that is typed over it may mean another.
    """

    name: Entry
    face: int
    level: str
    computer: bool
    plaque: Plaque
    picked: Profile | None = None
    recoloured: bool = False


class Seating:
    """The gallery chooses the level of the `current` chair."""

    def __init__(self, settings: Settings, profiles: Profiles, suggested: str) -> None:
        self.suggested, self.profiles = suggested, profiles
        players = _remembered(settings.players, profiles)
        players = players or (profiles.current.player, Player("", suggested))
        # People get their own colours before any computer does.
        order = sorted(range(len(players)), key=lambda seat: bool(players[seat].level))
        colours = dict(zip(order, plaques([players[seat] for seat in order]), strict=True))
        self.chairs = [self._chair(each, seat, colours[seat]) for seat, each in enumerate(players)]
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
        """Namesakes are told apart by a numeral. A person who is new has no profile yet."""
        players: list[Player] = []
        for seat, chair in enumerate(self.chairs):
            if chair.computer:
                twins = sum(other.level == chair.level for other in players)
                name = CHARACTERS[chair.level].name + NUMERALS[twins]
                players.append(Player(name, chair.level, None, chair.plaque))
            else:
                players.append(self._person(seat, [each for each in players if not each.level]))
        return tuple(players)

    def sit_down(self) -> tuple[Player, ...]:
        """The players, once each person has a profile. One of them becomes the current one."""
        profiles, players = self.profiles, list(self.players())
        for seat, (player, chair) in enumerate(zip(players, self.chairs, strict=True)):
            if known := profiles.get(player.profile):
                name = known.name or (player.name if player.name != known.called else "")
                plaque = player.plaque if chair.recoloured else known.plaque
                looks = {"name": name, "portrait": player.portrait, "plaque": plaque}
                profiles.change(known.id, welcomed=True, **looks)
            elif not player.level:
                players[seat] = replace(player, profile=profiles.add(player, welcomed=True).id)
        people = [player.profile for player in players if player.profile]
        profiles.choose(people[0] if people and profiles.current.id not in people else None)
        return tuple(players)

    def placeholder(self, seat: int) -> str:
        """What a person is called who types no name."""
        picked = self.chairs[seat].picked
        return picked.called if picked and not picked.name else default_name(max(seat, 1))

    def free_for(self, seat: int) -> list[Profile]:
        """Those who do not sit elsewhere."""
        elsewhere = {player.profile for n, player in enumerate(self.players()) if n != seat}
        return [each for each in self.profiles.all if each.id not in elsewhere]

    def pick(self, seat: int, profile: Profile | None) -> None:
        """Without a profile, someone new."""
        self._seat(self.chairs[seat], profile)
        if profile and all(each.computer for each in self.chairs if each.plaque == profile.plaque):
            self.recolour(seat, profile.plaque)

    def hand_over(self, seat: int, computer: bool) -> None:
        """A chair that no person has had goes to one of the household, if one is free."""
        chair, free = self.chairs[seat], self.free_for(seat)
        if chair.computer and not computer and free and chair.picked not in free:
            self.pick(seat, free[0])
        chair.computer = computer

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
        self.chairs[seat].plaque, self.chairs[seat].recoloured = plaque, True

    def _person(self, seat: int, earlier: list[Player]) -> Player:
        """A name means the profile of that name. A new one goes to a profile that has none."""
        chair, taken = self.chairs[seat], {fold(each.name) for each in earlier}
        typed = tidy(chair.name.text) or self.placeholder(seat)
        seated = [each.profile for each in earlier]
        names = (typed[: MAX_NAME - len(numeral)] + numeral for numeral in NUMERALS)
        name = next(each for each in names if fold(each) not in taken)
        known, picked = self.profiles.named(name), chair.picked
        if picked and fold(typed) == fold(picked.called) and picked.id not in seated:
            # Two profiles may have one name, and then it is the one that was picked.
            called = picked.called if name == typed else name
            return Player(called, None, chair.face, chair.plaque, picked.id)
        if known and known.id not in seated:
            face = chair.face if picked and picked.id == known.id else known.portrait
            return Player(known.called, None, face, chair.plaque, known.id)
        free = picked and not picked.name and picked.id not in seated
        return Player(name, None, chair.face, chair.plaque, picked.id if picked and free else None)

    def _chair(self, player: Player, seat: int, plaque: Plaque) -> Chair:
        level = player.level if player.level in LEVELS else self.suggested
        chair = Chair(Entry("", MAX_NAME), seat + 1, level, bool(player.level), plaque)
        self._seat(chair, self.profiles.get(player.profile))
        return chair

    @staticmethod
    def _seat(chair: Chair, profile: Profile | None) -> None:
        chair.picked, chair.name = profile, Entry(profile.name if profile else "", MAX_NAME)
        chair.face = profile.portrait if profile else chair.face


def _remembered(players: tuple[Player, ...], profiles: Profiles) -> tuple[Player, ...]:
    """The last table as its people are now, unless it was someone else's."""
    people = {seat: profiles.get(id) for seat, id in enumerate(owners(players)) if id}
    found = {seat: profile for seat, profile in people.items() if profile}
    if people and (profiles.current not in found.values() or len({*found.values()}) < len(people)):
        return ()
    return tuple(found[seat].player if seat in found else p for seat, p in enumerate(players))
