"""A comparison in words: what to do, and one reason, as a friend at the table would say it."""

from collections.abc import Sequence

from game.learning.coach.comparison import BUILD, CRANE, TAKE, Comparison, Stance
from game.learning.coach.facts import Fact, Topic
from game.play.tile_names import tile_name
from game.rules.board import Plot, Reward
from game.rules.moves import Move
from game.rules.table import Table
from game.text.locale_formats import with_colon, with_full_stop
from game.text.translation import _, translatable
from game.thinker.verdict import AS_GOOD

# Translators: the coach's reasons, from here on. "You" is the player, making the move that is
# advised. {better}, {worse} and {points} are points, {name} is an opponent of unknown gender, and
# {tile} is named as in "red villa 3". Keep each as short as a friend would say it.
REASONS = {
    Topic.POINTS: translatable("You score {better} right now, not just {worse}."),
    Topic.MATCHES: translatable(
        "You match the same picture there, so you score {better}, not just {worse}."
    ),
    Topic.BONUS_PLOT: translatable(
        "You build on a +2 plot, so you score {better}, not just {worse}."
    ),
    Topic.CRANE_RAISED: translatable(
        "Your crane adds {points}, so you score {better}, not just {worse}."
    ),
    Topic.CRANE_FOR_NEXT_TURN: translatable(
        "You keep your crane for next turn, when your {tile} can score {points} with it."
    ),
    Topic.CRANE_FOR_LATER: translatable(
        "A crane adds only {points} now. You keep yours to double a bigger build later."
    ),
    Topic.COIN_FOR_NEXT_CRANE: translatable(
        "You save coins, so next turn your {tile} can score {points} with a crane."
    ),
    Topic.COIN_TOWARDS_CRANE: translatable(
        "You save towards the crane in {district}, where the {tile} could later score {points}."
    ),
    Topic.COIN_FOR_LATER_TILE: translatable(
        "You keep your coins, so in a later turn you can buy the tile you want."
    ),
    Topic.COIN_BUYS_TILE: translatable(
        "You save the coins that buy the {tile}, which can score {points} in {district}."
    ),
    Topic.COIN_STOPS_RIVAL: translatable(
        "You save coins to buy a tile, and stop {name} scoring {worse} with the {tile}."
    ),
    Topic.TAKEN: translatable(
        "You can score {better} with this tile in {district}, but only {worse} with the other."
    ),
    Topic.PAIR: translatable(
        "You hold a tile like this one already. Build both in one district, and they match."
    ),
    Topic.SET_UP: translatable(
        "You set up your {tile}: next turn it can match this tile and score {points}."
    ),
    Topic.WAITS: translatable(
        "Your {tile} can wait: next turn you can still score {points} with it in {district}."
    ),
    Topic.WAITS_FOR_A_COIN: translatable(
        "You earn a coin for buying tiles, and your {tile} can still score {points} next turn."
    ),
    Topic.KEPT: translatable(
        "You can then score {points} next turn, with your {tile} in {district}."
    ),
    Topic.FINAL_HAND: translatable(
        "You end with more of one colour, so your final hand scores {better}, not {worse}."
    ),
    Topic.LATE_HAND: translatable(
        "You collect one colour for the end: your hand would score {better}, not {worse}."
    ),
    Topic.FILLS_DISTRICT: translatable(
        "You take the last plot there, where {name} could score {worse} with the {tile}."
    ),
    Topic.TAKES_BONUS: translatable("You take the +2 plot that {name} wanted for the {tile}."),
    Topic.NO_MATCH: translatable(
        "You avoid giving {name} a match: the {tile} would score {worse} in {district}."
    ),
    Topic.STOPS_CRANE: translatable(
        "You stop {name} from scoring {worse} with the {tile} and a crane in {district}."
    ),
    Topic.HOLDS_DOWN: translatable(
        "You hold {name} to {better} with the {tile}, instead of {worse} in {district}."
    ),
    Topic.DISC_TILE_HELD_DOWN: translatable(
        "You spoil the disc’s {tile} for {name}: it scores {better}, not {worse} in {district}."
    ),
    Topic.GIFT: translatable(
        "You stop {name} from getting the {tile} free, which could score {worse} in {district}."
    ),
    Topic.DENIAL: translatable(
        "You take this tile before {name} can buy it and score {worse} in {district}."
    ),
    Topic.LAST_WORD: translatable(
        "You hold {name} to {better} for the last turn and the final hand, not {worse}."
    ),
}
WITH_AN_EARNED_COIN = {
    Topic.COIN_BUYS_TILE: translatable(
        "You earn the coin that buys the {tile}, which can score {points} in {district}."
    ),
    Topic.COIN_STOPS_RIVAL: translatable(
        "You earn a coin to buy a tile, and stop {name} scoring {worse} with the {tile}."
    ),
    Topic.COIN_FOR_NEXT_CRANE: translatable(
        "You earn a coin, so next turn your {tile} can score {points} with a crane."
    ),
    Topic.COIN_TOWARDS_CRANE: translatable(
        "You earn a coin towards the crane in {district}, where the {tile} could score {points}."
    ),
    Topic.COIN_FOR_LATER_TILE: translatable(
        "You earn a coin, so in a later turn you can buy the tile you want."
    ),
}
# Translators: the build that is advised. It goes into "Build {build}" and "Better: {build}". On the
# coach's card, {tile} is a picture.
ON_PLOT = {
    Plot.PLAIN: translatable("{tile} on a plain plot"),
    Plot.POINTS: translatable("{tile} on the +2 plot"),
    Plot.COIN: translatable("{tile} on the coin plot"),
}


def heading(comparison: Comparison, tile: str) -> str:
    """What to do. `tile` stands where the tile is named, so that a picture can take its place."""
    move, stance = comparison.better.move, comparison.stance
    if comparison.step == BUILD:
        words = {
            Stance.CORRECTS: _("Better: {build}"),
            Stance.ADVISES: _("Build {build}"),
            Stance.PRAISES: _("Well played: {build}"),
        }[stance]
        return words.format(build=_build(comparison, tile))
    advice = {
        (TAKE, None): (_("Better: take {tile}"), _("Take {tile}")),
        (CRANE, None): (_("Better: no crane here"), _("Raise no crane here")),
        (CRANE, Reward.FOUR): (_("Better: raise the +4 crane"), _("Raise the +4 crane")),
        (CRANE, Reward.DOUBLE): (_("Better: raise the ×2 crane"), _("Raise the ×2 crane")),
    }[comparison.step, move.crane if comparison.step == CRANE else None]
    return advice[stance != Stance.CORRECTS].format(tile=tile)


def reason(comparison: Comparison, names: Sequence[str]) -> str:
    """Why, in 20 words or fewer. `names` is by seat."""
    margin, gap = comparison.better.margin, comparison.gap
    if fact := comparison.fact:
        words = fact_sentence(fact, comparison.view.table, names)
        # Translators: a colon and a reason follow. That reason is only one of several.
        return with_colon(_("One reason"), words) if fact.is_one_of_several else words
    if margin is not None:
        return outcome(margin)
    if not comparison.worse:
        return _("You have no other choice.")
    if gap <= -AS_GOOD:
        return _("You could do better, but this is among the best few moves.")
    if gap < AS_GOOD:
        return _("You have several moves here that are about equally good.")
    return _("No single thing decides it, but you do better in the long run.")


def in_words(comparison: Comparison, names: Sequence[str]) -> str:
    """The whole card as it is read aloud and printed: the better choice first, and then why."""
    move, table = comparison.better.move, comparison.view.table
    taken = tile_name(table.disc[move.take])
    advice = heading(comparison, taken if comparison.step == TAKE else tile_name(move.tile))
    if comparison.step == BUILD and move.crane:
        advice = _("{build}, with a crane").format(build=advice)
    elif comparison.step == BUILD and _passes_up_a_crane(move, comparison):
        advice = _("{build}, with no crane").format(build=advice)
    then = _("Then take {tile}.").format(tile=taken) * (comparison.step != TAKE)
    return " ".join(filter(None, [with_full_stop(advice), reason(comparison, names), then]))


def fact_sentence(fact: Fact, table: Table, names: Sequence[str]) -> str:
    return fill_in(
        (REASONS | WITH_AN_EARNED_COIN if fact.earns_coin else REASONS)[fact.topic],
        fact,
        table,
        names,
    )


def fill_in(sentence: str, fact: Fact, table: Table, names: Sequence[str]) -> str:
    """Translate a sentence about a fact, and put its figures and names in."""
    address = fact.named.address
    return _(sentence).format(
        better=fact.better.points,
        worse=fact.worse.points,
        points=fact.named.points,
        name=names[fact.seat],
        tile=tile_name(fact.named.tile),
        district=table.board.districts[address[0]].name if address else "",
    )


def outcome(margin: int) -> str:
    """How an ending comes out that has been worked out exactly."""
    if not margin:
        return _("With best play by all, you then share the win.")
    if margin > 0:
        return _("With best play by all, you then win by {margin}.").format(margin=margin)
    return _("With best play by all, you then lose by {margin}.").format(margin=-margin)


def _build(comparison: Comparison, tile: str) -> str:
    """Where the two moves differ only in the plot, that is named in place of the district."""
    move, worse = comparison.better.move, comparison.worse
    district = comparison.view.table.board.districts[move.district]
    same_place = worse and worse.move.tile_in_district == move.tile_in_district
    if comparison.stance == Stance.CORRECTS and same_place:
        return _(ON_PLOT[district.plots[move.plot]]).format(tile=tile)
    return _("{tile} in {district}").format(tile=tile, district=district.name)


def _passes_up_a_crane(move: Move, comparison: Comparison) -> bool:
    worse = comparison.worse
    return bool(worse and worse.move.build == move.build and worse.move.crane)
