"""Short labels for a game's kind, a page's player and a rating."""

from game.play.kinds import kind_of
from game.play.record import Record
from game.play.tile_names import short_name
from game.progress.challenges import challenge_of
from game.progress.daily_deals import day_of
from game.progress.rated_games import is_rated
from game.progress.rating import Rating
from game.storage.profiles import Profiles
from game.text import numbers
from game.text.translation import _


def kind_words(record: Record) -> str:
    """A game's labels in one line: its kind, challenge, day, and "rated" or the like."""
    kind, challenge = kind_of(record), challenge_of(record)
    day = day_of(record.number) if kind.has_stand_in else None
    labels = (
        kind.label and _(kind.label),
        challenge and _(challenge.name),
        day and numbers.day(day),
        record.resigned is not None and _("given up"),
        is_rated(record) and _("rated"),
        record.aids and _("assisted"),
    )
    return " · ".join(label for label in labels if isinstance(label, str) and label)


def heading_with_player(heading: str, profiles: Profiles) -> str:
    """Add the current player's name to a heading, unless there is only one player."""
    return (
        f"{heading} · {short_name(profiles.current.called)}" if len(profiles.all) > 1 else heading
    )


def rating_text(rating: Rating) -> str:
    words = _("Rating {rating} (provisional)") if rating.provisional else _("Rating {rating}")
    return words.format(rating=round(rating.value))
