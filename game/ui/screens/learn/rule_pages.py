"""The text of the rules, page by page."""

from collections.abc import Callable
from typing import NamedTuple

from game.text.translation import translatable
from game.ui.kit.node import Node
from game.ui.screens.learn import rule_pictures as pictures


class Page(NamedTuple):
    """One page of the rules, with the function that makes its illustration."""

    heading: str
    picture: Callable[[], Node]
    text: str


RULE_PAGES = (
    Page(
        translatable("The idea"),
        pictures.pieces,
        translatable(
            "You are builders in a growing city. Whoever has the most points at the end wins.\n"
            "There are 60 tiles: houses, villas and parks in five colours, each worth 2 or 3. "
            "You start with three hidden tiles, three cranes and no coins.\n"
            "Each turn has three steps: build a tile, raise a crane if you wish, and take a new "
            "tile from the disc."
        ),
    ),
    Page(
        translatable("1. Build"),
        pictures.worked_score,
        translatable(
            "Put a tile from your hand on any free plot of its colour, and score its value.\n"
            "Add the value of every tile with the same picture in that district, whoever "
            "built it.\n"
            "Some plots give 2 more points, and some give a coin. Your purse holds three coins: "
            "a fourth is lost."
        ),
    ),
    Page(
        translatable("2. Raise a crane"),
        pictures.cranes,
        translatable(
            "If the district where you just built has no crane yet, you may raise one of yours. "
            "Pay the coins printed under the landmark.\n"
            "The crane scores what is printed there: 4 points, or all the points of your build "
            "again. It never gives a second coin.\n"
            "You have only three cranes for the whole game, so keep them for big builds."
        ),
    ),
    Page(
        translatable("3. Take a tile"),
        pictures.disc,
        translatable(
            "The tile at the mayor is free. Any other costs the coins printed beside it.\n"
            "Then the mayor walks clockwise to the next tile, and only then is the gap filled "
            "from the bag. The disc turns to keep him at the front.\n"
            "So you decide which tile the next player gets free. Everyone sees what you take."
        ),
    ),
    Page(
        translatable("The end"),
        pictures.final_hand,
        translatable(
            "The game ends when the disc is empty: after 27 rounds with two players, 17 with "
            "three and 12 with four.\n"
            "Everyone then adds the values of their remaining tiles of one colour, their best.\n"
            "Most points wins, and a tie is shared."
        ),
    ),
    Page(
        translatable("About this version"),
        pictures.opponents,
        translatable(
            "Bürger, Baumeister & Co. is by Michael Schacht (Abacusspiele, 2009). This version "
            "is unofficial.\n"
            "The map, what is printed on it, and the art are our own. If you own the printed "
            "game, you can make a board that matches it in set-up.\n"
            "The computer's players see only what you would in their seat."
        ),
    ),
)
