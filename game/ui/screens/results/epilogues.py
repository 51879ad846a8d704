"""The part of the results screen that differs by kind of game: its messages and buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.ai.level_list import LEVELS
from game.learning.analysis import Analysis
from game.play.highlights import Occasion
from game.play.kinds import kind_of
from game.progress.career import Career
from game.progress.challenges import MOST_STARS, challenge_of
from game.progress.daily_deals import day_of, streak
from game.progress.new_game import rematch, replayed
from game.progress.rated_games import is_rated
from game.progress.summary import Summary
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node, Route
from game.ui.navigation import routes, starting
from game.ui.navigation.services import Desktop
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import CHARACTERS, in_quotes, portrait
from game.ui.widgets.challenge_goals import goal, stars
from game.ui.widgets.daily_result import copy_line
from game.ui.widgets.labels import rating_text


@dataclass
class Epilogue:
    """The messages and buttons at the end of a free game, and the base for other kinds.

    `career` is that of the game's only person, and is set once the archive has been read.
    """

    analysis: Analysis
    games: Games
    profiles: Profiles
    desktop: Desktop
    rates_rematch: bool
    career: Career | None = None

    def __post_init__(self) -> None:
        self.record = self.analysis.match.record
        self.summary = Summary.of(self.record, self.analysis.match.position)

    def card(self) -> Node | None:
        """Return a card with the strongest opponent's parting words and the `news`, or None."""
        record, level, lines = self.record, self.summary.strongest, self.news()
        if not (level and record.people):
            return None
        seat = [player.level for player in record.players].index(level)
        lost = bool(set(self.summary.winners) & set(record.people))
        if not (lost or seat in self.summary.winners):
            seat = self.summary.winners[0]
        speaker = record.players[seat]
        said = _(CHARACTERS.get(speaker.level or "", CHARACTERS[level]).partings[lost])
        mood = portrait(speaker, seat, Occasion.LEAD_LOST if lost else Occasion.LEAD_TAKEN)
        words = Text(
            in_quotes(said),
            theme.ASIDE,
            name=f"{speaker.name}: {in_quotes(said)}",
            live=True,
        )
        # Not live: a changing percentage would keep interrupting a screen reader.
        waiting = Text(self.waiting(), theme.LABEL) if self.waiting() else None
        news = (Text(line, theme.LABEL, live=True) for line in lines)
        column = Column(words, *news, waiting, gap=1, grow=1)
        return Frame("plaque", Row(face(mood, 46), column, self.badge()), pad=(12, 7))

    def badge(self) -> Node | None:
        """Return a picture to go at the end of the card, or None."""
        return None

    def waiting(self) -> str:
        """Return a line about work that is still running, or ""."""
        return ""

    def news(self) -> list[str]:
        """Return lines on what the game has changed, such as the rating."""
        career, game = self.career, self.summary
        if not (career and is_rated(self.record)):
            return []
        if (first := career.counted.get(game.id)) and first.ending != game.ending:
            return [_("This game was finished before, and only its first result counts.")]
        if not (change := career.rating_change(game.id)):
            return [_("After an aid, this result does not raise your rating.")] * game.assisted
        before, after = change
        line = rating_text(after)
        if before:
            line = _("{rating}, before: {before}").format(rating=line, before=round(before.value))
        if game.id not in career.steps:
            return [line]
        step = _("You rise in the guild: step {step} of {steps}.")
        return [step.format(step=career.steps.index(game.id) + 1, steps=len(LEVELS)), line]

    def notes(self) -> list[str]:
        """Return the footnotes to show under the results."""
        if self.record.number is None:
            return []
        note = _("Deal number {number}. Type it in set-up to play these tiles again.")
        return [note.format(number=self.record.number)]

    def buttons(self) -> Sequence[Node]:
        """Return the buttons for going on, with the obvious next step first."""
        career = self.career
        if career and self.summary.id in career.steps[-1:]:
            onward = partial(_via_title_screen, routes.ToGuild(ladder=True))
            first = Button("guild", _("To the guild"), onward, "right", primary=True)
        else:
            first = Button("rematch", _("Rematch"), self._rematch, "play", primary=True)
        again = partial(
            starting.begin_or_continue, self.games, self.profiles, replayed(self.record)
        )
        return first, Button("again", _("Same deal again"), again, "undo")

    def _rematch(self) -> Route:
        return starting.begin(self.games, rematch(self.record, self.rates_rematch))


class DailyEpilogue(Epilogue):
    """The end of a daily deal: the architect's score from the same seat, and the calendar."""

    def news(self) -> list[str]:
        rival, lines = self.analysis.stand_in, []
        if self.career and not self._is_first_try:
            lines.append(_("Only your first try at a daily deal counts."))
        if rival and rival.done:
            own = rival.result[self.record.people[0]]
            line = _("From your seat, Clara the architect scored {own} against {other}.")
            lines.append(line.format(own=own, other=sum(rival.result) - own))
        return lines

    def waiting(self) -> str:
        rival = self.analysis.stand_in
        line = _("Clara the architect is playing this deal from your seat… {percent}%")
        return line.format(percent=round(100 * rival.progress)) if rival and not rival.done else ""

    def notes(self) -> list[str]:
        return []

    def buttons(self) -> Sequence[Node]:
        calendar = partial(_via_title_screen, routes.ToCalendar())
        buttons = [
            Button("calendar", _("Calendar"), calendar, "calendar", primary=True),
            Button("watch", _("Watch Clara"), partial(routes.ToWatching, self.record), "play"),
        ]
        if self.career and (day := day_of(self.record.number)) and self._is_first_try:
            days = self.career.days
            copy = partial(copy_line, self.desktop, days[day], streak(days, day))
            buttons.append(Button("copy", _("Copy a line to share"), copy, "copy"))
        return buttons

    @property
    def _is_first_try(self) -> bool:
        days = self.career.days.values() if self.career else ()
        return any(day.game.ending == self.summary.ending for day in days)


class ChallengeEpilogue(Epilogue):
    """The end of a challenge: the stars won, and the goal for the next one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        challenge = challenge_of(self.record)
        assert challenge
        self._challenge = challenge

    def badge(self) -> Node:
        badge = stars(self.summary.stars, 26)
        badge.live = True
        return badge

    def news(self) -> list[str]:
        match, grade = self.analysis.match, self.summary.stars
        if grade == MOST_STARS:
            return [_("{challenge}: all three stars!").format(challenge=_(self._challenge.name))]
        line = _("For the next star: {goal}").format(goal=goal(self._challenge, grade + 1))
        figure = self._challenge.figure(match.position, match.events, self.record.people[0])
        return [line, *[_("This time: {count}.").format(count=figure)] * bool(grade)]

    def notes(self) -> list[str]:
        return []

    def buttons(self) -> Sequence[Node]:
        game = self._challenge.game(self.record.players[self.record.people[0]])
        again = partial(starting.begin_or_continue, self.games, self.profiles, game)
        back, won = partial(_via_title_screen, routes.ToGuild(challenges=True)), self.summary.stars
        buttons = [
            Button("again", _("Try again"), again, "undo", primary=not won),
            Button("challenges", _("Challenges"), back, "right", primary=bool(won)),
        ]
        watch = partial(routes.ToWatching, game, self._challenge.model_game.moves)
        others = [Button("watch", _("See it done"), watch, "eye")] * (won < MOST_STARS)
        return buttons[:: -1 if won else 1] + others


def epilogue_for(analysis: Analysis) -> type[Epilogue]:
    """Return the epilogue class for the analysed game's kind."""
    record = analysis.match.record
    if challenge_of(record):
        return ChallengeEpilogue
    return DailyEpilogue if kind_of(record).has_stand_in and record.people else Epilogue


def _via_title_screen(route: Route) -> Route:
    return routes.Then(routes.ToTitle(), route)
