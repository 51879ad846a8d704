"""Why one move is better than another, in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ai.search.estimate import Estimate
from game.learning.coach.facts import Fact, Topic, weighty
from game.learning.coach.sentences import outcome, sentence
from game.play.tile_names import tile_name
from game.rules.moves import Move, coins_after, legal_moves, move_points
from game.rules.table import View
from game.text.translation import _, ngettext
from game.thinker.verdict import AS_GOOD, Verdict

# What these levels go by. Any other fact in favour of their move is an accident.
GOES_BY = {"labourer": (Topic.POINTS, Topic.CRANE_PASSED, Topic.COINS, Topic.COIN_PLOT)}
# True in most turns, so a hint says it only if there is nothing else.
PLAIN = (Topic.POINTS, Topic.CRANE_SPENT, Topic.COINS)
# With a margin beyond this, who wins is no news.
DECIDED = 10


class Reason(NamedTuple):
    text: str
    facts: Sequence[Fact] = ()
    praises: bool = False


class Explainer:
    """For one position, from what its mover can see. `names` is by seat."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        self._view, self._table, self._names = view, view.table, names

    def of_verdict(self, verdict: Verdict) -> Reason:
        if verdict.slipped:
            reason = self._of_slip(verdict)
            if reason.facts and abs(verdict.margin or 0) > DECIDED:
                return reason
        elif verdict.played != verdict.best:
            reason = Reason(_("It is as good as the best move, as far as anyone can tell."))
        else:
            reason = self.praise(verdict.played, tempting(self._view, verdict.played))
        return self._with_outcome(reason, verdict.margin)

    def of_hint(
        self, estimates: Sequence[Estimate], shown: Estimate, built: bool = False
    ) -> Reason:
        """Once the tile is `built`, the crane is advice and not a fault."""
        if shown.behind >= AS_GOOD:
            topics = [topic for topic in Topic if not (built and topic == Topic.CRANE_SPENT)]
            reason = self.against(shown.move, estimates[0].move, shown.behind, topics)
        else:
            close = [each.move.build_and_crane for each in estimates if each.behind < AS_GOOD]
            rivals = [
                move
                for move in tempting(self._view, shown.move)
                if move.build_and_crane not in close
            ]
            clear = [each.move for each in estimates if each.behind >= shown.behind + AS_GOOD]
            if move_points(self._table, shown.move) >= self._most_points():
                rivals, clear = clear, rivals
            reasons = [self.praise(shown.move, [rival]) for rival in (*rivals, *clear)]
            telling = (r for r in reasons if any(fact.topic not in PLAIN for fact in r.facts))
            reason = next(telling, None) or self.praise(shown.move, [*rivals, *clear])
            if not reason.facts and len(close) > 1:
                reason = Reason(_("The best moves are close here."))
        return self._with_outcome(reason, shown.margin)

    def of_level(self, move: Move, level: str) -> Reason:
        """Why a computer made its move."""
        return self.praise(move, tempting(self._view, move), GOES_BY.get(level, tuple(Topic)))

    def of_solution(self, move: Move) -> Reason:
        return self.praise(move, tempting(self._view, move))

    def against(
        self, worse: Move, better: Move, gap: float, topics: Sequence[Topic] = tuple(Topic)
    ) -> Reason:
        facts = weighty(self._view, better, worse, gap, topics)
        if not facts:
            return Reason(_("No one thing on the table shows it: the cost comes in the long run."))
        words = [sentence(fact, self._table, self._names, praises=False) for fact in facts]
        extra = move_points(self._table, worse) - move_points(self._table, better)
        if extra > 0 and not (facts[0].topic == Topic.CRANE_SPENT and worse.build == better.build):
            words.append(
                ngettext(
                    "An extra point now does not make up for that.",
                    "The {count} extra points now do not make up for that.",
                    extra,
                ).format(count=extra)
            )
        return Reason(" ".join(words), facts)

    def praise(
        self, move: Move, rivals: Iterable[Move], topics: Sequence[Topic] = tuple(Topic)
    ) -> Reason:
        """Against the first of the rivals from which something sets it apart."""
        gave_up = False
        for rival in rivals:
            extra = move_points(self._table, rival) - move_points(self._table, move)
            gave_up |= extra > 0
            if facts := weighty(self._view, move, rival, extra, topics):
                words = [sentence(fact, self._table, self._names, praises=True) for fact in facts]
                words.append(self._naming(move, rival))
                return Reason(" ".join(words).strip(), facts, praises=True)
        if gave_up:
            return Reason(_("It gives up points now for a gain that shows only in the long run."))
        return Reason(_("No one thing on the table sets it apart."))

    def _of_slip(self, verdict: Verdict) -> Reason:
        """A crane that was right for its build is not what went wrong."""
        topics = [t for t in Topic if t != Topic.CRANE_SPENT or verdict.parts.crane >= AS_GOOD]
        reason = self.against(verdict.played, verdict.mended, max(verdict.parts), topics)
        if reason.facts:
            return reason
        return self.against(verdict.played, verdict.best, verdict.loss, topics)

    def _naming(self, move: Move, rival: Move) -> str:
        """What it is compared with."""
        table = self._table
        if rival.tile_in_district == move.tile_in_district and rival.plot != move.plot:
            words = _("(Compared with another plot there, for {points}.)")
        elif rival.tile_in_district != move.tile_in_district:
            words = _("(Compared with the {tile} in {district}, for {points}.)")
        elif move.crane and rival.crane != move.crane:
            # The first fact says it.
            return ""
        elif rival.crane != move.crane:
            words = _("(Compared with the same build and a crane, for {points}.)")
        else:
            words = _("(Compared with taking the {taken}.)")
        return words.format(
            tile=tile_name(rival.tile),
            district=table.board.districts[rival.district].name,
            points=move_points(table, rival),
            taken=tile_name(table.disc[rival.take]),
        )

    def _most_points(self) -> int:
        return max(move_points(self._table, move) for move in legal_moves(self._view))

    def _with_outcome(self, reason: Reason, margin: int | None) -> Reason:
        if margin is None:
            return reason
        said = outcome(margin, self._table, self._names)
        return reason._replace(text=f"{said} {reason.text}" if reason.facts else said)


def tempting(view: View, move: Move) -> list[Move]:
    """What a player might do instead: grab more points, with no crane or with one, or pay less."""
    table, points = view.table, move_points(view.table, move)
    others = [
        other
        for other in legal_moves(view)
        if (*other.tile_in_district, other.crane, move_points(table, other))
        != (*move.tile_in_district, move.crane, points)
    ]

    def appeal(other: Move) -> tuple[int, ...]:
        same_take, same_plot = other.take == move.take, other.build == move.build
        return move_points(table, other), same_take, coins_after(table, other), same_plot

    plain = [other for other in others if not other.crane]
    grabs = [max(moves, key=appeal) for moves in (plain, others) if moves]
    free = [move._replace(take=table.mayor)] if move.take != table.mayor else []
    more = [grab for grab in grabs if move_points(table, grab) > points]
    return list(dict.fromkeys([*more, *free, *grabs]))
