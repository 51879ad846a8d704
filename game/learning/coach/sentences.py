"""A sentence for each fact: in praise of the better move, or against the worse one."""

from collections.abc import Sequence

from game.learning.coach.facts import Fact, Topic
from game.play.tile_names import tile_name
from game.rules.table import Table
from game.text.translation import _, ngettext, translatable

# Translators: in these, "it" is a move. The figures are points, a tile is named as in
# "red villa 3", and a district needs no article if it stands in brackets.
PRAISE = {
    Topic.POINTS: translatable("It scores {better} now instead of {worse}."),
    Topic.CRANE_PASSED: translatable("Its crane lifts the build from {worse} to {better}."),
    Topic.COINS: translatable("It leaves more coins in the purse: {better} instead of {worse}."),
    Topic.PRICE: translatable(
        "It pays less for its tile, which leaves {better} in the purse instead of {worse}."
    ),
    Topic.COIN_PLOT: translatable(
        "It earns the coin in {district}, which leaves {better} in the purse instead of {worse}."
    ),
    Topic.OPENS: translatable(
        "{name} can then score only {better} with the {tile}, instead of {worse} in {district}."
    ),
    Topic.ANSWER: translatable(
        "It holds {name} to {better}; otherwise the {tile} could answer with {worse} in {district}."
    ),
    Topic.LAST_WORD: translatable(
        "It holds {name} to {better} for the last turn and the final hand, instead of {worse}."
    ),
    Topic.GIFT: translatable(
        "It leaves {name} a free tile good for {better}, "
        "not the {tile}, good for {worse} in {district}."
    ),
    Topic.GIFT_LIFTED: translatable(
        "The {tile} that {name} gets free then scores only {better}, not {worse} in {district}."
    ),
    Topic.DENIAL: translatable(
        "It takes the {tile} away from {name}, who could buy it and score {worse} in {district}."
    ),
    Topic.TAKEN: translatable(
        "It takes the {tile}, which could score {better} in {district}, "
        "not a tile good for {worse}."
    ),
    Topic.FOLLOW_UP: translatable(
        "The {tile} could then follow with {better} in {district}; otherwise the best is {worse}."
    ),
    Topic.FINAL_HAND: translatable("The final hand then scores {better} instead of {worse}."),
    Topic.LATE_HAND: translatable(
        "With the final count near, the hand's best colour stands at {better}, not {worse}."
    ),
}
BLAME = {
    Topic.POINTS: translatable("It scores {worse} now, where {better} could be had in {district}."),
    Topic.CRANE_PASSED: translatable(
        "It passes up a crane that would lift the build from {worse} to {better}."
    ),
    Topic.COINS: translatable("It leaves fewer coins in the purse: {worse} instead of {better}."),
    Topic.PRICE: translatable(
        "It pays too much for its tile, which leaves {worse} in the purse instead of {better}."
    ),
    Topic.COIN_PLOT: translatable(
        "It passes up the coin in {district}, which leaves {worse} in the purse, not {better}."
    ),
    Topic.OPENS: translatable(
        "It lets the {tile} that {name} holds score {worse} in {district}, instead of {better}."
    ),
    Topic.ANSWER: translatable(
        "{name} holds a {tile} and can answer with {worse} in {district}, instead of {better}."
    ),
    Topic.LAST_WORD: translatable(
        "{name} can then make {worse} from the last turn and the final hand, instead of {better}."
    ),
    Topic.GIFT: translatable(
        "It leaves {name} the {tile} for free, good for {worse} in {district}, "
        "instead of a tile good for {better}."
    ),
    Topic.GIFT_LIFTED: translatable(
        "It lets the {tile} that {name} gets free score {worse} in {district}, instead of {better}."
    ),
    Topic.DENIAL: translatable(
        "It lets {name} buy the {tile}, which could score {worse} in {district}."
    ),
    Topic.TAKEN: translatable(
        "The tile taken could score {worse}, but the {tile} could score {better} in {district}."
    ),
    Topic.FOLLOW_UP: translatable(
        "The best follow-up is then {worse}, instead of {better} with the {tile} in {district}."
    ),
    Topic.FINAL_HAND: translatable("The final hand then scores {worse} instead of {better}."),
    Topic.LATE_HAND: translatable(
        "With the final count near, the hand's best colour stands at {worse}, not {better}."
    ),
}
PRAISE_WITH_A_CRANE = {
    Topic.FOLLOW_UP: translatable(
        "The {tile} could then follow with a crane, for {better} in {district}; "
        "otherwise the best is {worse}."
    ),
}
BLAME_WITH_A_CRANE = {
    Topic.FOLLOW_UP: translatable(
        "The best follow-up is then {worse}, instead of {better} with the {tile} and a crane "
        "in {district}."
    ),
    Topic.POINTS: translatable(
        "It scores {worse} now, where {better} could be had in {district} with a crane."
    ),
    Topic.ANSWER: translatable(
        "{name} holds a {tile} and can answer with {worse} in {district} with a crane, "
        "instead of {better}."
    ),
}


def sentence(fact: Fact, table: Table, names: Sequence[str], praises: bool) -> str:
    if fact.topic != Topic.CRANE_SPENT:
        plain, craned = (PRAISE, PRAISE_WITH_A_CRANE) if praises else (BLAME, BLAME_WITH_A_CRANE)
        words = _((plain | craned if fact.crane else plain)[fact.topic])
    elif praises:
        words = ngettext(
            "It saves a crane, which would add only {worse}, for the {better} turn to come.",
            "It saves a crane, which would add only {worse}, for the best of {better} more turns.",
            fact.better,
        )
    else:
        words = ngettext(
            "It spends a crane for {worse}, with {better} turn left to use it in.",
            "It spends a crane for {worse}, with {better} turns left to use it in.",
            fact.better,
        )
    if fact.topic in (Topic.PRICE, Topic.COIN_PLOT) and not (praises or fact.worse):
        words += " " + _("An empty purse buys no crane and no tile.")
    return words.format(
        better=fact.better,
        worse=fact.worse,
        name="" if fact.seat is None else names[fact.seat],
        tile=tile_name(fact.tile),
        district=table.board.districts[fact.address[0]].name if fact.address else "",
    )


def outcome(margin: int, table: Table, names: Sequence[str]) -> str:
    """Of a move in an exact position."""
    if len(names) == 2:
        won, tied, lost = (
            _("This wins by {margin}, whatever {name} does."),
            _("This secures a tie, whatever {name} does."),
            _("This loses by {margin}, if {name} makes no mistake."),
        )
    else:
        won, tied, lost = (
            _("With best play by all, this wins by {margin}."),
            _("With best play by all, this shares the win."),
            _("With best play by all, this ends {margin} behind the winner."),
        )
    words = won if margin > 0 else lost if margin else tied
    return words.format(margin=abs(margin), name=names[(table.mover + 1) % len(names)])
