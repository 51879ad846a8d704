"""The guild screen, with the ladder and the challenges."""

from functools import partial

from game.progress.challenges import MOST_STARS, Challenge, challenges
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Action, Node
from game.ui.kit.screen import Room, Screen
from game.ui.navigation import starting
from game.ui.navigation.routes import ToChallenge, ToGuild
from game.ui.screens.progress.ladder import ladder
from game.ui.table.words.characters import CHARACTERS
from game.ui.widgets.challenge_goals import stars
from game.ui.widgets.labels import heading_with_player
from game.ui.widgets.page import page
from game.ui.widgets.tabs import tab_bar


class Guild(Screen):
    """Shows the ladder of opponents or, as a second chapter, the challenges."""

    def __init__(
        self, route: ToGuild, games: Games, profiles: Profiles, archive_index: ArchiveIndex
    ) -> None:
        self._games, self._profiles, self._archive_index = games, profiles, archive_index.refresh()
        self._career = archive_index.career()
        self._challenges = route.challenges or not (route.ladder or self._career.next_rung)

    def view(self, room: Room) -> Node:
        career = self._career
        foot: Node | None = None
        chapters = {"ladder": (_("The ladder"), False), "challenges": (_("Challenges"), True)}
        switch = tab_bar(chapters, self._challenges, partial(setattr, self, "_challenges"))
        if self._challenges:
            cards = (self._card(each, room.em) for each in challenges().values())
            content: Node = Grid(*cards, cell=128, gap=8)
            figures = {"count": sum(career.stars.values()), "all": MOST_STARS * len(challenges())}
            foot = Text(_("{count} of {all} stars").format(**figures), theme.NAME)
        else:
            content = ladder(career, self._profiles.current, plates=room.em > 1)
        if self._archive_index.progress < 1:
            foot = Progress(self._archive_index.progress, name=_("Reading the games"), width=220)
        elif not self._challenges and (level := career.next_rung):
            label = _("Play {name}").format(name=CHARACTERS[level].name)
            start = partial(starting.begin_ladder_game, self._games, self._profiles, level)
            foot = Button("start", label, start, "play", primary=True, width=220)
        return page(
            room,
            heading_with_player(_("The guild"), self._profiles),
            content,
            foot,
            key=f".{self._challenges}",
            tabs=switch,
            backdrop="hall",
        )

    def focus(self) -> str:
        if not self._challenges:
            return (
                "start"
                if self._career.next_rung and self._archive_index.progress == 1
                else "ladder"
            )
        open_ones = (id for id in challenges() if not self._career.stars.get(id))
        return f"challenge.{next(open_ones, next(iter(challenges())))}"

    def update(self, seconds: float) -> bool:
        if (busy := self._archive_index.catch_up(2)) and self._archive_index.progress == 1:
            self._career = self._archive_index.career()
        return busy

    def _card(self, challenge: Challenge, em: float) -> Node:
        grade = self._career.stars.get(challenge.id)
        column = Column(
            picture(f"challenge-{challenge.id}", 92),
            Text(_(challenge.name), theme.NAME.sized(16), CENTRE, grow=1),
            stars(grade or 0, 24),
            gap=5,
            align=CENTRE,
        )
        action = partial(ToChallenge, challenge.id, grade)
        return Banner(f"challenge.{challenge.id}", action, column, bool(grade), em)


class Banner(Card):
    """A challenge's banner in the hall. It turns from green to red once the challenge is won."""

    def __init__(self, id: str, action: Action, content: Node, won: bool, em: float) -> None:
        super().__init__(id, action, content, ("", "", ""), (11 * em, 24))
        self._cloth = "banner-won" if won else "banner"

    def paint(self, canvas: Canvas) -> None:
        canvas.stretched(self._cloth, self.box)
        if self.lit:
            canvas.stretched("banner-lit", self.box)
        super().paint(canvas)
