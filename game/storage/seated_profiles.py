"""Matches the people in a new game to their profiles, and makes one for a newcomer."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.formats.parsing import MAX_NAME
from game.play.player import Player
from game.progress.profile import owners
from game.storage.profiles import Profiles
from game.text.normalising import fold

# Suffixes that tell players of the same name apart.
NUMERALS = ("", " II", " III", " IV")


def person_meant(wish: Player, earlier: Sequence[Player], profiles: Profiles) -> Player:
    """Work out who is meant by the name typed into a seat and the profile picked for it.

    A name means the profile of that name. A new name goes to a picked profile that has none yet;
    otherwise the person is new, and has no profile. `earlier` are the people already seated.
    """
    taken, seated = {fold(each.name) for each in earlier}, [each.profile for each in earlier]
    names = (wish.name[: MAX_NAME - len(numeral)] + numeral for numeral in NUMERALS)
    name = next(each for each in names if fold(each) not in taken)
    picked = None if wish.profile in seated else profiles.get(wish.profile)
    if picked and fold(wish.name) == fold(picked.called):
        # Two profiles may have one name, and then it is the one that was picked.
        return replace(wish, name=picked.called if name == wish.name else name)
    if (known := profiles.named(name)) and known.id not in seated:
        return Player(known.called, None, known.portrait, wish.plaque, known.id)
    return replace(wish, name=name, profile=picked.id if picked and not picked.name else None)


def with_profiles(
    players: Sequence[Player], profiles: Profiles, recoloured: Collection[int]
) -> tuple[Player, ...]:
    """Make or update each person's profile, and return the players with their profile ids.

    One of the people becomes the current profile.

    Only those in the `recoloured` seats have chosen their colour, and keep it for later games.
    """
    seated = list(players)
    for seat, player in enumerate(players):
        if known := profiles.get(player.profile):
            name = known.name or (player.name if player.name != known.called else "")
            plaque = player.plaque if seat in recoloured else known.plaque
            looks = {"name": name, "portrait": player.portrait, "plaque": plaque}
            profiles.change(known.id, welcomed=True, **looks)
        elif player.is_person and not player.far:
            seated[seat] = replace(player, profile=profiles.add(player, welcomed=True).id)
    people = [player.profile for player in seated if player.profile]
    profiles.choose(people[0] if people and profiles.current.id not in people else None)
    return tuple(seated)


def last_table(players: tuple[Player, ...], profiles: Profiles) -> tuple[Player, ...]:
    """The last game's players as their profiles are now. Empty if it was someone else's game."""
    people = {seat: profiles.get(id) for seat, id in enumerate(owners(players)) if id}
    found = {seat: profile for seat, profile in people.items() if profile}
    if people and (profiles.current not in found.values() or len({*found.values()}) < len(people)):
        return ()
    return tuple(found[seat].player if seat in found else p for seat, p in enumerate(players))
