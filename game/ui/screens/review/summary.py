"""A review's first page: the game's story, the lead graph, and one player's account."""

from collections.abc import Callable
from functools import partial

from game.learning.coach.game_story import played_like, story
from game.learning.practice.exercises import Retry, worst_moves
from game.learning.practice.mistakes import Mistakes
from game.learning.review import Review
from game.play.player import plaques
from game.play.tile_names import short_names
from game.progress.profile import owners
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.verdict import Grade
from game.ui.kit import theme
from game.ui.kit.content import Divider, Drawing, Progress, Text
from game.ui.kit.controls import Button, Card
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToReview, ToReviewedMove
from game.ui.screens.review.lead_graph import lead_curves, lead_description, lead_span, own_seat
from game.ui.table.paint.pieces import GRAPH_COLOURS, face
from game.ui.table.words.characters import ADVISER, CHARACTERS, portrait
from game.ui.widgets.grade_badges import badge
from game.ui.widgets.graph import Graph
from game.ui.widgets.page import page, slate

ROUNDS_PER_TICK = 3


class ReviewSummary(Screen):
    """Sums up a reviewed game for one seat, or shows progress until the review is ready."""

    def __init__(self, route: ToReview, mistakes_of: Callable[[str | None], Mistakes]) -> None:
        self._analysis, self._owns_analysis, self._match = (
            route.analysis,
            route.own,
            route.analysis.match,
        )
        self._mistakes_of, self._names = mistakes_of, short_names(self._match.record.players)
        self._seat, self._progress = own_seat(self._match), 0.0

    @property
    def review(self) -> Review | None:
        return self._analysis.review

    def view(self, room: Room) -> Node:
        if not (review := self.review):
            waiting = Column(
                face(ADVISER, 130),
                Text(
                    words := _("Clara is going through every move…"),
                    theme.SUBHEADING,
                    CENTRE,
                    live=True,
                ),
                Progress(self._analysis.progress, name=words, width=420),
                gap=18,
                align=CENTRE,
            )
            return page(room, _("Review"), waiting)
        if not review.verdicts:
            return page(room, _("Review"), Text(_("No tile has been built yet."), align=CENTRE))
        middle = Row(self._lead_graph(review), self._account(review), gap=12, align=None)
        seats = Grid(*map(self._player_card, range(len(self._names))), cell=170, gap=10)
        content = Column(self._story(review), middle, self._key_moves(review), seats, gap=10)

        own = self._seat in self._match.record.people
        games = worst_moves(self._match.record, review, self._seat) if own else []
        mistakes = self._mistakes_of(owners(self._match.record.players)[self._seat])
        series = [partial(Retry, game, mistakes) for game in games]
        retry = Button("retry", _("Retry my mistakes"), partial(ToExercise, series), "undo")
        step = Button(
            "step", _("Go through the moves"), partial(self._open_move, 0), "play", primary=True
        )
        return page(room, _("Review"), content, retry if games else None, step)

    def focus(self) -> str:
        return "step" if self.review else "back"

    def update(self, seconds: float) -> bool:
        ready, before = self._analysis.update(), self._progress
        self._progress = self._analysis.progress
        return ready or before != self._progress

    def close(self) -> None:
        if self._owns_analysis:
            self._analysis.close()

    def _story(self, review: Review) -> Node:
        told = story(review, self._match.position, self._seat, self._names)
        level, likeness = played_like(review, self._seat), None
        if level:
            yours = self._match.record.people == [self._seat]
            # Translators: {level} is an opponent's name, such as Gustav.
            words = _("You played like {level}.") if yours else _("{name} played like {level}.")
            words = words.format(name=self._names[self._seat], level=CHARACTERS[level].name)
            manner = Text(_(CHARACTERS[level].title), theme.ASIDE)
            likeness = Row(Text(words, theme.SUBHEADING, live=True), manner, gap=10, wraps=True)
        column = Column(
            likeness, Text(told, theme.BODY.sized(18), live=True), gap=2, grow=1, justify=CENTRE
        )
        speaker = face(f"portrait-{level}" if level else ADVISER, 62)
        return Frame("plaque", Row(speaker, column, gap=16), pad=(18, 10))

    def _lead_graph(self, review: Review) -> Node:
        moves, count = len(review.verdicts), len(self._names)
        caption = _("The lead that {name} could expect, by round. Click to see a move.")
        if count > 2:
            caption = _(
                "Each player's expected lead over the others' average. Click to see a move."
            )
        caption = caption.format(name=self._names[self._seat])
        graph = Graph(
            lead_curves(self._match, review, self._seat, faces=True),
            lead_span(review),
            240,
            {
                turn / moves: str(turn // count + 1)
                for turn in range(0, moves, ROUNDS_PER_TICK * count)
            },
            lambda share: self._open_move(round(share * moves)),
            name=_("The course of the game"),
            description=partial(lead_description, self._match, review, self._seat),
        )
        framed = slate("", Text(caption, theme.NOTE, name=""), graph, gap=2)
        framed.grow, framed.width = 3, 520
        return framed

    def _account(self, review: Review) -> Node:
        account, two = review.account(self._seat, digits=1), len(self._names) == 2
        labels = (
            _("Seat and opening deal"),
            _("Luck of the draws"),
            _("Own mistakes"),
            _("The other's mistakes") if two else _("The others' mistakes, on average"),
            _("Unexplained"),
        )

        def line(label: str, figure: float, style: theme.Style) -> Node:
            return Row(Text(label, style, grow=1), Text(decimal(figure, signed=True), style, END))

        lines = [line(*each, theme.BODY.sized(16)) for each in zip(labels, account, strict=True)]
        total = _("Lead") if two else _("Lead over the others' average")
        total = total if self._match.position.table.over else _("Expected lead")
        heading = _("Where the points went: {name}").format(name=self._names[self._seat])
        framed = slate(heading, *lines, Divider(), line(total, account.lead, theme.NAME), gap=6)
        framed.grow, framed.width = 1, 360
        return framed

    def _key_moves(self, review: Review) -> Node | None:
        """Return cards for the seat's costliest moves, and for a hard one that it found."""
        found = [
            t for t in review.turns_of(self._seat) if review.verdicts[t].grade == Grade.EXCELLENT
        ]
        cards = []
        for turn in [*review.costliest(self._seat), *found[:1]]:
            verdict, table = review.verdicts[turn], self._match.positions[turn].table
            words = (
                _("Round {round}: {loss}") if verdict.slipped else _("Round {round}: well found")
            )
            words = words.format(round=table.round, loss=decimal(-verdict.loss))
            row = Row(badge(verdict.grade), Text(words, theme.LABEL), justify=CENTRE)
            cards.append(Card(f"move.{turn}", partial(self._open_move, turn), row))
        return Grid(*cards, cell=170, gap=10) if cards else None

    def _player_card(self, seat: int) -> Node:
        players, review = self._match.record.players, self.review
        assert review
        colour = GRAPH_COLOURS[plaques(players)[seat]]
        line = Drawing(lambda canvas, box: canvas.fill(box, colour, rounded=True), (30, 5))
        given = _("Points given away: {points}").format(points=round(review.loss(seat)))
        words = Column(
            Text(players[seat].name, theme.NAME, cut=True), Text(given, theme.NOTE), gap=0, grow=1
        )
        row = Row(
            face(portrait(players[seat], seat), 42), words, line if len(players) > 2 else None
        )
        choose = partial(setattr, self, "_seat", seat)
        return Card(f"player.{seat}", choose, row, pad=(12, 8), chosen=seat == self._seat)

    def _open_move(self, turn: int) -> Route | None:
        return ToReviewedMove(self._match, self.review, turn, self._seat) if self.review else None
