"""The tutorial: passages of one prepared game, with what to say at each step."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from game.assets import asset
from game.i18n import later
from game.session.formats.record_file import load_record
from game.session.record import Record


class Do(Enum):
    """What a step waits for. The record says which tile, plot, crane or slot."""

    READ = auto()
    TILE = auto()
    PLOT = auto()
    CRANE = auto()
    TAKE = auto()


class Step(NamedTuple):
    """`shows` names a part of the table that a step to be read points at."""

    do: Do
    text: str
    shows: str = ""


class Lesson(NamedTuple):
    """The player makes the record's move of that turn."""

    title: str
    turn: int
    steps: tuple[Step, ...]


@cache
def prepared_game() -> Record:
    return load_record(asset("lessons/tutorial.json"))


def _lesson(title: str, turn: int, *steps: tuple[Do, str] | tuple[Do, str, str]) -> Lesson:
    return Lesson(title, turn, tuple(Step(*step) for step in steps))


LESSONS = (
    _lesson(
        later("Building"),
        0,
        (Do.READ, later("You and Fritz are building up Frankfurt, one tile a turn. Whoever has the most points at the end wins.")),
        (Do.TILE, later("These three tiles are your hand. Click the red villa worth 3.")),
        (Do.PLOT, later("A red tile goes on any free red plot. This one gives 2 more points, so click it.")),
        (Do.TAKE, later("That scored 3 + 2 = 5. To end your turn, take the free tile from the disc.")),
        (Do.READ, later("Fritz built a villa next to yours. His last move stays framed on the map."), "rival"),
    ),
    _lesson(
        later("Matching pictures"),
        2,
        (Do.TILE, later("A tile also scores every tile with the same picture in its district. Click your red villa.")),
        (Do.PLOT, later("Two villas stand here, and it does not matter who built them. Build beside them.")),
        (Do.READ, later("2 for your tile, 2 for the plot and 5 for the other villas make 9. Matching is how games are won.")),
    ),
    _lesson(
        later("Coins"),
        4,
        (Do.TILE, later("Coins pay for cranes and for better tiles. Click your blue house.")),
        (Do.PLOT, later("Some plots give a coin instead of points. Build on this one.")),
        (Do.READ, later("The coin is now in your purse."), "purse"),
    ),
    _lesson(
        later("A full purse"),
        10,
        (Do.TILE, later("A few turns later, you have three coins. Click your purple park.")),
        (Do.PLOT, later("The red cross on a coin is a warning. Build there anyway, and watch your purse.")),
        (Do.READ, later("A purse holds three coins, so the fourth was lost. Spend them before that happens."), "purse"),
    ),
    _lesson(
        later("A crane for 4 points"),
        12,
        (Do.TILE, later("Each district has room for one crane. Click your yellow house.")),
        (Do.PLOT, later("The ribbon under the zoo offers a crane: 4 points for 1 coin. Build in that district.")),
        (Do.CRANE, later("You may raise a crane only where you have just built. Pay the coin.")),
        (Do.READ, later("The zoo is built, and you scored 4 more. You have only three cranes for the whole game."), "cranes"),
    ),
    _lesson(
        later("A crane that doubles"),
        14,
        (Do.TILE, later("Other cranes double a whole build. Click your red villa.")),
        (Do.PLOT, later("With three villas to match, this plot scores 10. Build here.")),
        (Do.CRANE, later("For 2 coins, the crane scores those 10 again. Raise it.")),
        (Do.READ, later("20 points in one turn! Keep your cranes for moments like this.")),
    ),
    _lesson(
        later("The disc and the mayor"),
        16,
        (Do.TILE, later("Now for the disc. First click your green park.")),
        (Do.PLOT, later("Build here, to earn a second coin.")),
        (Do.CRANE, later("You will need both coins in a moment. Go on without a crane.")),
        (Do.TAKE, later("Only the tile at the mayor is free. Buy the blue house for 2 coins: it matches one on the map.")),
        (Do.READ, later("After each turn the mayor walks clockwise to the next tile. The disc turns to keep him at the front."), "mayor"),
    ),
    _lesson(
        later("What you leave behind"),
        18,
        (Do.READ, later("If you take the free tile, Fritz gets this yellow villa for nothing. It would match the villa in Nordend."), "next"),
        (Do.TILE, later("You need a coin to stop that. Click your green villa.")),
        (Do.PLOT, later("Build here, for the coin.")),
        (Do.TAKE, later("Now buy the yellow villa yourself. The mayor will pass over the gap.")),
        (Do.READ, later("Fritz had to take another tile. Always look at what your move leaves the next player.")),
    ),
    _lesson(
        later("The end"),
        52,
        (Do.READ, later("Much later, the bag is empty and this is the last round. At the end, your hand scores the tiles of its best colour.")),
        (Do.TILE, later("Your two purple tiles will count, so build the green park.")),
        (Do.PLOT, later("Build it here.")),
        (Do.TAKE, later("Take the free tile to end your last turn.")),
        (Do.READ, later("The disc is empty, the hands are scored, and you have won. That is the whole game!")),
    ),
)  # fmt: skip
