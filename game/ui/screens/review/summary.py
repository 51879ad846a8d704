"""A review's first page: the game's story, the lead graph, and one player's account."""

from collections.abc import Callable
from functools import partial

from game.learning.coach.comparison import BUILD, CRANE, TAKE, of_verdict
from game.learning.coach.game_story import played_like, story
from game.learning.practice.exercises import Retry, worst_moves
from game.learning.practice.mistakes import Mistakes
from game.learning.review import Review
from game.play.tile_names import short_names
from game.progress.profile import owners
from game.rules.moves import Move
from game.text.translation import _, ngettext, translatable
from game.thinker.verdict import Grade
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.controls import Button
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node, Route, Stop
from game.ui.kit.outline import words_of
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToExercise, ToReview, ToReviewedMove
from game.ui.screens.review.lead_graph import inked_curves, lead_description, lead_span, own_seat
from game.ui.table.paint.pieces import face, tile_node
from game.ui.table.words.characters import ADVISER, CHARACTERS, portrait
from game.ui.widgets.graph import Graph
from game.ui.widgets.ledger import (
    FIGURES_WIDTH,
    DoubleRule,
    Entry,
    Ruled,
    amount,
    ledger,
    line,
    section,
)
from game.ui.widgets.page import page
from game.ui.widgets.tabs import TabBar, tab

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
            return page(room, _("Review"), waiting, backdrop="walnut")
        if not review.verdicts:
            empty = Text(_("No tile has been built yet."), align=CENTRE)
            return page(room, _("Review"), empty, backdrop="walnut")
        left = Column(self._story(review), DoubleRule(), self._lead_graph(review))
        # A screen reader has this figure in the player's tab.
        given = Text(_given_away(review, self._seat), theme.ASIDE, name="")
        moves = Ruled(line(given, 4), *self._key_moves(review), grow=1)
        right = Column(self._account(review), moves, gap=0)
        seats = TabBar(*(self._player_tab(seat, review) for seat in range(len(self._names))))

        own = self._seat in self._match.record.people
        games = worst_moves(self._match.record, review, self._seat) if own else []
        mistakes = self._mistakes_of(owners(self._match.record.players)[self._seat])
        series = [partial(Retry, game, mistakes) for game in games]
        retry = Button("retry", _("Retry my mistakes"), partial(ToExercise, series), "undo")
        step = Button(
            "step", _("Go through the moves"), partial(self._open_move, 0), "play", primary=True
        )
        book = ledger(room, left, right)
        return page(room, _("Review"), book, retry if games else None, step, tabs=seats)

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
        speaker = face(f"portrait-{level}" if level else ADVISER, 76)
        return line(Row(speaker, column, gap=14), 2)

    def _lead_graph(self, review: Review) -> Node:
        moves, count = len(review.verdicts), len(self._names)
        caption = _("The lead that {name} could expect, by round. Click to see a move.")
        if count > 2:
            caption = _(
                "Each player's expected lead over the others' average. Click to see a move."
            )
        caption = caption.format(name=self._names[self._seat])
        graph = Graph(
            inked_curves(self._match, review, self._seat),
            lead_span(review),
            240,
            {
                turn / moves: str(turn // count + 1)
                for turn in range(0, moves, ROUNDS_PER_TICK * count)
            },
            lambda share: self._open_move(round(share * moves)),
            name=_("The course of the game"),
            description=partial(lead_description, self._match, review, self._seat),
            grow=1,
        )
        return Column(graph, Text(caption, theme.NOTE, CENTRE, name=""), gap=2, grow=1)

    def _account(self, review: Review) -> Node:
        account, two = review.account(self._seat, digits=1), len(self._names) == 2
        labels = (
            _("Seat and opening deal"),
            _("Luck of the draws"),
            _("Own mistakes"),
            _("The other's mistakes") if two else _("The others' mistakes, on average"),
            _("Error in these estimates"),
        )

        def entry(label: str, figure: float, style: theme.Style = theme.BODY) -> Node:
            return line(Row(Text(label, style, grow=1), amount(figure, signed=True)))

        lines = [entry(*each) for each in zip(labels, account, strict=True)]
        lines[-1] = Stop("rest", lines[-1], name=words_of(lines[-1]))
        lines[-1].tip = _(
            "The lines above are Clara's estimates. This is what is left over when they are "
            "compared with the real result."
        )
        total = _("Lead") if two else _("Lead over the others' average")
        total = total if self._match.position.table.over else _("Expected lead")
        heading = _("Where the points went: {name}").format(name=self._names[self._seat])
        ruled = Ruled(*lines, entry(total, account.lead, theme.NAME), margin=FIGURES_WIDTH)
        return section(heading, ruled, DoubleRule())

    def _key_moves(self, review: Review) -> list[Node]:
        """Return entries for the seat's costliest moves, and for a hard one that it found."""
        found = [
            t for t in review.turns_of(self._seat) if review.verdicts[t].grade == Grade.EXCELLENT
        ]
        return [
            self._key_move(turn, review) for turn in [*review.costliest(self._seat), *found[:1]]
        ]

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
            pictures += [] if same else [picture("ink-arrow"), piece(better)]
            word = _("Wrong place") if same else _(WRONG_STEPS[step])
            lost = max(1, round(verdict.loss))
            cost = ngettext("cost {count} point", "cost {count} points", lost).format(count=lost)
            note = f"{note} · {cost}"
        words = Column(Text(word, theme.NAME), Text(note, theme.NOTE.sized(14)), gap=0, grow=1)
        row = Row(Frame("", Row(*pictures, gap=2), pad=(0, 0), width=104), words, gap=10)
        return Entry(f"move.{turn}", partial(self._open_move, turn), row, (6, 7))

    def _player_tab(self, seat: int, review: Review) -> Node:
        player = self._match.record.players[seat]
        given = _given_away(review, seat)
        choose, head = partial(setattr, self, "_seat", seat), face(portrait(player, seat), 28)
        name = words_of(Row(Text(player.name), Text(given)))
        chosen = seat == self._seat
        return tab(
            f"player.{seat}", self._names[seat], choose, head, name=name, tip=given, chosen=chosen
        )

    def _open_move(self, turn: int) -> Route | None:
        return ToReviewedMove(self._match, self.review, turn, self._seat) if self.review else None


def _given_away(review: Review, seat: int) -> str:
    return _("Points given away: {points}").format(points=round(review.loss(seat)))
