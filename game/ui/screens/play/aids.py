"""Which aids a game offers, and asking before one costs the player a rated win."""

from collections.abc import Callable

from game.play.kinds import kind_of
from game.play.record import Record
from game.progress.rated_games import cost_of_an_aid
from game.text.translation import _
from game.ui.kit.node import Route
from game.ui.navigation.routes import Ask, Choice, cancel


def is_offered(switched_on: bool, record: Record) -> bool:
    """Return whether an aid is available: switched on, and allowed in this kind of game."""
    return switched_on and kind_of(record).has_aids


def with_consent(record: Record, label: str, action: Callable[[], None]) -> Route | None:
    """Use an aid at once if it costs nothing. Otherwise return the question to ask first."""
    if not (cost := cost_of_an_aid(record)):
        action()
        return None
    use = Choice("use", label, action, primary=True)
    return Ask(_("Use an aid?"), _(cost), (use, cancel()))
