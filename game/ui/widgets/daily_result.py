"""A daily deal's result in words, and as a line to share."""

from game import TITLE
from game.progress.daily_deals import Day
from game.text import numbers
from game.text.translation import _, ngettext
from game.ui.kit.node import Route
from game.ui.navigation.routes import Ask
from game.ui.navigation.services import Desktop


def result(day: Day) -> str:
    """Say how a daily deal ended, and whether it was assisted."""
    own, other = day.points
    if day.game.resigned is not None:
        text = _("Not played to the end.")
    elif day.tied:
        text = _("Tied, {own} to {other}.")
    else:
        text = _("Won, {own} to {other}.") if day.won else _("Lost, {own} to {other}.")
    assisted = [_("This game was assisted.")] * day.game.assisted
    return " ".join([text.format(own=own, other=other), *assisted])


def copy_line(desktop: Desktop, day: Day, streak: int) -> Route:
    """Copy a day's result to the clipboard, and return a message that says if that worked.

    The line names no tile and no move, so it spoils the deal for nobody.
    """
    line = _("{title}, daily deal of {date}: {result}")
    line = line.format(title=TITLE, date=numbers.day(day.date), result=result(day))
    if streak > 1 and day.keeps_the_streak:
        days = ngettext("{count} day in a row", "{count} days in a row", streak)
        line += f" ({days.format(count=streak)})"
    return Ask(_("Copied") if desktop.copy(line) else _("The clipboard cannot be used."), line)
