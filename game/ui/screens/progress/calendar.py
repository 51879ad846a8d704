"""The daily deal's calendar screen."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from game.play import clock
from game.play.kinds import kind_of
from game.progress.daily_deals import FIRST_DAY, Day, day_of, longest_streak, streak
from game.progress.new_game import DAILY_LEVEL, daily
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text import numbers
from game.text.translation import _, ngettext, pgettext
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button, Stepper
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.kit.theme import Ink
from game.ui.navigation import starting
from game.ui.navigation.routes import ToWatching
from game.ui.navigation.services import Desktop
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import ADVISER, CHARACTERS
from game.ui.widgets.daily_result import copy_line, result
from game.ui.widgets.day_square import DaySquare, Stamp
from game.ui.widgets.labels import heading_with_player
from game.ui.widgets.ledger import Entry, Ruled, Squares, ledger, lies_open, line, section
from game.ui.widgets.page import page


class CalendarScreen(Screen):
    """Shows a month of daily deals, the streak, and the chosen day's game or result."""

    def __init__(
        self, games: Games, profiles: Profiles, archive_index: ArchiveIndex, desktop: Desktop
    ) -> None:
        self._games, self._profiles, self._archive_index = games, profiles, archive_index.refresh()
        self._desktop, self._days = desktop, archive_index.career().days
        self._today = clock.today()
        waiting = filter(None, map(games.load, games.unfinished()))
        own = (each for each in waiting if kind_of(each).has_stand_in and profiles.shows_game(each))
        self._unfinished_days = {day_of(each.number) for each in own}
        self._choose(self._today)

    def view(self, room: Room) -> Node:
        month, side = self._month(), Column(self._chosen_day(), self._streak())
        # Where they cannot stand side by side, today's game is in sight first.
        book = ledger(room, month, side) if lies_open(room) else ledger(room, side, month)
        first = self._day not in self._days
        label = _("Continue") if self._under_way else _("Play") if first else _("Play again")
        foot: Node = Button("play", label, self._play, "play", primary=first, width=200)
        if self._archive_index.progress < 1:
            foot = Progress(self._archive_index.progress, name=_("Reading the games"), width=200)
        return page(room, heading_with_player(_("Daily deal"), self._profiles), book, foot)

    def focus(self) -> str:
        return "play" if self._archive_index.progress == 1 else "back"

    def update(self, seconds: float) -> bool:
        if (busy := self._archive_index.catch_up(2)) and self._archive_index.progress == 1:
            self._days = self._archive_index.career().days
            self._choose(self._day)
        return self._follow_the_date() or busy

    def turn_page(self, step: int) -> None:
        other = (self._day.replace(day=15) + timedelta(30 * step)).replace(day=1)
        if FIRST_DAY <= other <= self._today:
            self._choose(self._today if other == self._today.replace(day=1) else other)

    def _follow_the_date(self) -> bool:
        """Catch up with today's date. Returns whether it has changed.

        If today's deal was chosen and not yet begun, the choice moves on to the new day.
        """
        before, self._today = self._today, clock.today()
        meant_today = self._day == before and not self._under_way
        if before != self._today and (meant_today or self._day > self._today):
            self._choose(self._today)
        return before != self._today

    def _play(self) -> Route:
        # The date may have changed while the computer slept, with no update since.
        self._follow_the_date()
        return starting.begin_or_continue(self._games, self._profiles, self._game)

    def _choose(self, day: date) -> None:
        person, name = self._profiles.current.player, CHARACTERS[DAILY_LEVEL].name
        self._day, self._game = day, daily(person, name, day, first=day not in self._days)
        self._under_way = self._games.under_way(self._game, self._profiles.resolve_id)

    def _month(self) -> Node:
        chosen = self._day
        dates = list(Calendar(numbers.first_weekday()).itermonthdates(chosen.year, chosen.month))
        heads = [Text(numbers.weekday(day), theme.NOTE, CENTRE, name="") for day in dates[:7]]
        cells = [self._cell(day) if day.month == chosen.month else Node() for day in dates]
        stepper = Stepper("month", _("Month"), numbers.month(chosen), self.turn_page, wide=300)
        grids = Grid(*heads, across=7, gap=0), Squares(cells, across=7, grow=1)
        return Column(Row(stepper, justify=CENTRE), *grids, gap=6)

    def _cell(self, day: date) -> Node:
        played, to_come = self._days.get(day), day > self._today
        ink = Ink.SOFT if to_come else Ink.ACCENT if day == self._today else Ink.PLAIN
        style = (theme.NOTE if to_come else theme.NAME.sized(15)).tinted(ink)
        square = DaySquare(day.day, style, self._stamp(day))
        if to_come:
            return square
        state = pgettext("day", "Unfinished") if day in self._unfinished_days else _("Not played")
        name = f"{numbers.day(day)}. {result(played) if played else state}"
        choose, id = partial(self._choose, day), f"day.{day.day}"
        card = Entry(id, choose, square, (0, 0), name=name, chosen=day == self._day)
        card.group, card.tab_stop = "days", card.chosen
        return card

    def _stamp(self, day: date) -> Stamp | None:
        if not (played := self._days.get(day)):
            return Stamp("stamp-begun") if day in self._unfinished_days else None
        if played.game.resigned is not None:
            return Stamp("stamp-given-up")
        lead = numbers.signed(played.points[0] - played.points[1])
        if played.won:
            return Stamp("stamp-won", lead, theme.RED)
        return Stamp("stamp-played", lead, theme.BLUE)

    def _streak(self) -> Node:
        now, best = streak(self._days, self._today), longest_streak(self._days)
        heading = ngettext("{count} day in a row", "{count} days in a row", now).format(count=now)
        longest = _("Longest streak: {count}").format(count=best)
        lines = Column(
            Text(heading if now else _("No streak yet"), theme.SUBHEADING),
            Text(
                longest
                if best > now
                else _("Begin each deal on its own day, and play it to the end."),
                theme.NOTE,
            ),
            gap=0,
            grow=1,
        )
        return line(Row(picture("flame", 46, alpha=1 if now else 0.35), lines, gap=14))

    def _chosen_day(self) -> Node:
        played, name = self._days.get(self._day), CHARACTERS[DAILY_LEVEL].name
        about = _("Everyone gets the same tiles, against {name}. Your first try counts.")
        said = Text(about.format(name=name), grow=1, live=True)
        if played:
            said = Text(result(played), theme.SUBHEADING, grow=1, live=True)
        parts: list[Node] = [Row(face(f"portrait-{DAILY_LEVEL}", 84), said, gap=14)]
        if played:
            share = partial(copy_line, self._desktop, played, streak(self._days, played.date))
            buttons = (
                Button("watch", _("Watch Clara in your seat"), partial(self._watch, played), "eye"),
                Button("copy", _("Copy a line to share"), share, "copy"),
            )
            parts.append(Row(*buttons, wraps=True))
        else:
            after = _("Afterwards you can watch Clara the architect play your seat.")
            parts.append(Row(face(ADVISER, 84), Text(after, grow=1), gap=14))
        if not played and self._day < self._today:
            parts.append(Text(_("Playing a past day does not count for a streak."), theme.NOTE))
        entries = Ruled(*(line(part, 12) for part in parts), grow=1)
        return section(numbers.day(self._day), entries, grow=1)

    def _watch(self, played: Day) -> Route:
        path = self._archive_index.find(played.game)
        return ToWatching((path and self._games.load(path)) or self._game)
