"""A review's first page: the game's story, the lead graph, and one player's account."""

from collections.abc import Callable
from functools import partial

from game.learning.coach.comparison import BUILD, CRANE, TAKE, of_verdict
from game.learning.coach.game_story import played_like, story
from game.learning.practice.exercises import Retry, worst_moves
from game.learning.practice.mistakes import Mistakes
from game.learning.review import Review
from game.play.player import plaques
from game.play.tile_names import short_names
from game.progress.profile import owners
from game.rules.moves import Move
from game.text.numbers import decimal
from game.text.translation import _, ngettext, translatable
from game.thinker.verdict import Grade
from game.ui.kit import theme
from game.ui.kit.content import Divider, Drawing, Progress, Text, icon, picture
from game.ui.kit.controls import Button, Card
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node, Route, Stop
from game.ui.kit.outline import words_of
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToReview, ToReviewedMove
from game.ui.screens.review.lead_graph import lead_curves, lead_description, lead_span, own_seat
from game.ui.table.paint.pieces import GRAPH_COLOURS, face, tile_node
from game.ui.table.words.characters import ADVISER, CHARACTERS, portrait
from game.ui.widgets.graph import Graph
from game.ui.widgets.page import page, slate

ROUNDS_PER_TICK = 3
# Translators: what went wrong in a move, by the step of the turn: the build, the crane, the take.
WRONG_STEPS = translatable("Wrong tile"), translatable("Crane mistimed"), translatable("Wrong take")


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
            _("Error in these estimates"),
        )

        def line(label: str, figure: float, style: theme.Style) -> Node:
            return Row(Text(label, style, grow=1), Text(decimal(figure, signed=True), style, END))

        lines = [line(*each, theme.BODY.sized(16)) for each in zip(labels, account, strict=True)]
        lines[-1] = Stop("rest", lines[-1], name=words_of(lines[-1]))
        lines[-1].tip = _(
            "The lines above are Clara's estimates. This is what is left over when they are "
            "compared with the real result."
        )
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
        cards = [
            self._key_move(turn, review) for turn in [*review.costliest(self._seat), *found[:1]]
        ]
        return Grid(*cards, cell=240, gap=10) if cards else None

    def _key_move(self, turn: int, review: Review) -> Node:
        """A picture of the step that went wrong beside the better one, and a word for it."""
        verdict, view = review.verdicts[turn], self._match.positions[turn].view()
        comparison = of_verdict(view, verdict)
        step, better = comparison.step, comparison.better.move

        def piece(move: Move) -> Node:
            if step == CRANE:
                return picture("token-ivory", 40, alpha=1 if move.crane else 0.25)
            return tile_node(view.table.disc[move.take] if step == TAKE else move.tile, 40, name="")

        pictures, word = [piece(verdict.played)], _("Well found")
        note = _("Round {round}").format(round=view.table.round)
        if verdict.slipped:
            same = step == BUILD and better.tile == verdict.played.tile
            pictures += [] if same else [icon("right", 16), piece(better)]
            word = _("Wrong place") if same else _(WRONG_STEPS[step])
            lost = max(1, round(verdict.loss))
            cost = ngettext("cost {count} point", "cost {count} points", lost).format(count=lost)
            note = f"{note} · {cost}"
        words = Column(Text(word, theme.NAME), Text(note, theme.NOTE.sized(14)), gap=0, grow=1)
        row = Row(Row(*pictures, gap=2), words, gap=10)
        return Card(f"move.{turn}", partial(self._open_move, turn), row, pad=(12, 7))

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
