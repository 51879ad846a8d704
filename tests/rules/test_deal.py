"""A deal's number must give the same game in every release. Never change these values."""

from hashlib import sha256

import pytest

from game.formats.board_file import frankfurt
from game.rules.board import Plot
from game.rules.deal import numbered_deal, shuffled_city, start
from game.rules.dice import Dice


def test_the_dice_are_splitmix64():
    assert Dice(0).roll() == 0xE220A8397B1DCDAF


@pytest.mark.parametrize(
    ("number", "mayor", "first", "digest"),
    [
        (0, 1, "yellow house 2", "83ff877c0ed3"),
        (1, 1, "purple park 3", "542af2adc8e3"),
        (20261225, 1, "purple villa 2", "715148687d72"),
        (999999999, 4, "blue park 3", "6b7116d3663d"),
    ],
)
def test_a_number_fixes_the_deal(number, mayor, first, digest):
    deal = numbered_deal(frankfurt(), number)
    assert (deal.mayor, str(deal.tiles[0])) == (mayor, first)
    assert sha256(",".join(map(str, deal.tiles)).encode()).hexdigest().startswith(digest)


def test_a_number_fixes_the_shuffled_city():
    first = shuffled_city(frankfurt(), 7).districts[0]
    assert (first.plots, first.cranes) == ((Plot.PLAIN,) * 4, ((2, "double"),))


def test_set_up_deals_the_disc_then_the_hands():
    deal = numbered_deal(frankfurt(), 5)
    position = start(frankfurt(), 3, deal)
    assert position.table.disc == deal.tiles[:5]
    assert position.hidden == (deal.tiles[5:8], deal.tiles[8:11], deal.tiles[11:14])
    assert position.bag == deal.tiles[14:]
    assert position.table.seats == ((0, 0, 3, ()),) * 3
