"""A challenge's goal, in words and stars."""

from game.play.match import Match
from game.progress.challenges import MOST_STARS, Ban, Challenge, Measure
from game.text.translation import _, ngettext, translatable
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.layout import Column, Row
from game.ui.kit.node import Node, Role

BANS = {
    Ban.CRANES: translatable("In this challenge you raise no crane."),
    Ban.BUYING: translatable("In this challenge you take only the free tile."),
}


def stars(grade: int, size: float) -> Node:
    """A row of stars, of which the first `grade` are lit."""
    name = ngettext("{count} star", "{count} stars", grade).format(count=grade)
    each = (
        picture("star-on", size, with_text=0.5)
        if star < grade
        else picture("star-off", size, alpha=0.5, with_text=0.5)
        for star in range(MOST_STARS)
    )
    return Row(*each, gap=2, name=name, role=Role.IMAGE)


def goal(challenge: Challenge, grade: int) -> str:
    """The sentence that says what it takes to earn `grade` stars."""
    if grade == 1:
        return _("Win the game.")
    mark = challenge.marks[grade - 2]
    match challenge.measure:
        case Measure.LEAD if challenge.less_is_better:
            words = ngettext("Win by just {count} point.", "Win by {count} points at most.", mark)
        case Measure.LEAD:
            words = ngettext(
                "Win by {count} point or more.", "Win by {count} points or more.", mark
            )
        case Measure.POINTS:
            words = ngettext(
                "Win with {count} point or more.", "Win with {count} points or more.", mark
            )
        case Measure.RIVAL:
            words = ngettext(
                "Win, and hold your opponent to {count} point or less.",
                "Win, and hold your opponent to {count} points or less.",
                mark,
            )
        case Measure.BEST_TURN:
            words = ngettext(
                "Win, and score {count} point or more in a single turn.",
                "Win, and score {count} points or more in a single turn.",
                mark,
            )
        case Measure.MATCHES:
            words = ngettext(
                "Win, and score {count} point or more from matching pictures.",
                "Win, and score {count} points or more from matching pictures.",
                mark,
            )
        case Measure.CRANES:
            words = ngettext(
                "Win, and score {count} point or more with your cranes.",
                "Win, and score {count} points or more with your cranes.",
                mark,
            )
        case Measure.HAND:
            words = ngettext(
                "Win with a final hand worth {count} point or more.",
                "Win with a final hand worth {count} points or more.",
                mark,
            )
    return words.format(count=mark)


def goals(challenge: Challenge, reached: int) -> Node:
    """The list of a challenge's goals, with those up to `reached` stars ticked."""

    def line(grade: int) -> Node:
        words = Text(
            goal(challenge, grade),
            theme.LABEL if grade <= reached else theme.BODY,
            grow=1,
            live=True,
        )
        check = picture("check", 22, name=_("reached")) if grade <= reached else None
        return Row(stars(grade, 22), words, check, gap=14)

    return Column(*map(line, range(1, MOST_STARS + 1)), gap=6)


def standing(challenge: Challenge, match: Match) -> str:
    """The goal for three stars in words, and how far this game has got towards it."""
    figure = challenge.figure(match.position, match.events, match.record.people[0])
    top = _("For three stars: {goal}").format(goal=goal(challenge, MOST_STARS))
    if challenge.measure == Measure.HAND or not match.record.moves:
        return top
    so_far = _("So far: {count}.").format(count=str(figure).replace("-", "−"))
    return f"{top} {so_far}"
