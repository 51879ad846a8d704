"""Checks a board as a whole, and lists all that keeps it from being played."""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats.parsing import quoted_value
from game.rules.board import Board, District
from game.text.normalising import fold
from game.text.translation import _


class Problem(NamedTuple):
    """What is wrong, and where: a key of that district or, with None, of the board itself."""

    district: int | None
    key: str
    text: str


def problems_of(board: Board) -> list[Problem]:
    found = [] if board.name else [Problem(None, "name", _("It needs a name."))]
    for number, district in enumerate(board.districts):
        each = _district_problems(district, board.districts[:number])
        found += [Problem(number, key, text) for key, text in each]
    return found


def _district_problems(
    district: District, earlier: tuple[District, ...]
) -> Iterator[tuple[str, str]]:
    if not district.cranes:
        yield "cranes", _("It needs at least one crane offer.")
    if len({offer.reward for offer in district.cranes}) < len(district.cranes):
        problem = _('Found the reward {found} twice; allowed: one "four" and one "double".')
        yield "cranes", problem.format(found=quoted_value(district.cranes[0].reward))
    if not district.name:
        yield "name", _("It needs a name.")
    elif any(fold(other.name) == fold(district.name) for other in earlier):
        yield "name", _("Another district has this name; each needs its own.")
    for other in earlier:
        if (other.colour, len(other.plots)) == (district.colour, len(district.plots)):
            problem = _(
                "Found {count} plots, as in {other}, which is also {colour}; "
                "allowed: one district each of 4, 5 and 6 plots in every colour."
            )
            names = {"other": quoted_value(other.name), "colour": quoted_value(other.colour)}
            yield "plots", problem.format(count=len(district.plots), **names)
