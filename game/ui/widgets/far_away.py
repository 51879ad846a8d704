"""What several screens say about games with friends far away."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.play.tile_names import short_name
from game.text.locale_formats import with_and
from game.text.translation import _

if TYPE_CHECKING:
    from game.remote.far_game import FarGame


def names_of(game: "FarGame", seats: Sequence[int] | None = None) -> str:
    """The names in those seats, or else of all the friends."""
    players = game.players
    seats = [n for n, each in enumerate(players) if each.far] if seats is None else seats
    return with_and([short_name(players[seat].name) for seat in seats])


def awaited_name(game: "FarGame") -> str:
    """Who has to act next: the mover or, for a computer, the friend whose game moves it."""
    mover = len(game.agreement.moves) % len(game.players)
    seats = game.terms.seats_of(game.awaited or 0)
    return names_of(game, [mover if mover in seats or game.awaited == game.party else seats[0]])


def whose_turn(game: "FarGame") -> str:
    if game.awaited is None:
        return _("The game with {name} has ended").format(name=names_of(game))
    if game.is_our_turn:
        return _("Your turn against {name}").format(name=names_of(game))
    return _("Waiting for {name}").format(name=awaited_name(game))


def what_relays_see(relays: Sequence[str]) -> str:
    """What a player must know before the game connects to anything."""
    if not relays:
        return _("No relay is set, so you play by sending each other codes.")
    return _(
        "Moves travel encrypted, through public servers called relays. A relay sees your internet "
        "address, when you play and with which other addresses, but no name and no move."
    )
