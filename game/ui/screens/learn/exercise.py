"""A position to try moves in: a puzzle, a mistake to retry, or any move of a review."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from game.learning.coach.reasons import Explainer, Reason
from game.play.draft import Step
from game.play.match import Match
from game.play.tile_names import names_in, tile_name
from game.rules.moves import Move
from game.rules.scoring import scores
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Task, Thinker
from game.thinker.jobs import Advise, Judge
from game.thinker.verdict import Verdict
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room
from game.ui.navigation.routes import Then, ToExercise, ToLine
from game.ui.navigation.services import Speaker
from game.ui.screens.play.coach import looking
from game.ui.screens.play.hint import show_me
from game.ui.screens.play.table_screen import Playing, leading_to
from game.ui.screens.play.turn_cards import turn_card, waiting_card
from game.ui.table.cards.dock import WORDS, Docked
from game.ui.table.cards.header import header
from game.ui.table.state.director import Director, Phase
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import REASON, noting
from game.ui.table.words import captions
from game.ui.table.words.characters import TEACHER
from game.ui.widgets.grade_badges import grade_name, slip


class Stand(Enum):
    TRYING = auto()
    JUDGING = auto()
    WRONG = auto()
    RIGHT = auto()


class Trying(Playing):
    """A move is judged before its take is made, so that the table stays as the reason has it."""

    def __init__(
        self, route: ToExercise, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        self._route, self._thinker = route, thinker
        self.exercise = route.series[route.index]()
        match = Match(self.exercise.record)
        director = Director(match, thinker, settings, sound.play, seat=match.position.table.mover)
        super().__init__(director, settings, sound)
        self.stand, (self._heading, self._task) = Stand.TRYING, self.exercise.words()
        if len(route.series) > 1:
            place = _("{number} of {count}").format(number=route.index + 1, count=len(route.series))
            self._heading += f" · {place}"
        self._judging: Task | None = None
        self._advising: Task | None = None
        self._verdict: Verdict | None = None
        self._reason, self._rebuke = Reason(""), ""
        self.solution: Move | None = None
        self._helped = False

    def header(self) -> Node:
        route = self._route

        def arrow(id: str, name: str, step: int, way: str) -> Node | None:
            possible = 0 <= route.index + step < len(route.series)
            action = partial(self._go, step) if possible else None
            return Button(id, "", action, way, name=name) if len(route.series) > 1 else None

        return header(
            self.director.shown.table,
            arrow("earlier", _("Previous position"), -1, "left"),
            arrow("later", _("Next position"), 1, "right"),
            Button("leave", "", Back, "close", name=_("Close")),
        )

    @property
    def judged(self) -> bool:
        return self.stand != Stand.TRYING

    def docked(self, room: Room) -> Docked:
        if self.stand == Stand.JUDGING:
            return looking()
        if self.stand != Stand.TRYING:
            return self._verdict_card(room.em)
        turn = self.director.turn
        if turn is None:
            return waiting_card(self.director, room._replace(notice=""))
        asks = self.exercise.has_goal and not self.solution and not self._advising
        give_up = Button(
            "solution", _("Solution"), self._give_up if asks else None, "hint", small=True
        )
        buttons = [self.back_button(room), give_up if self.exercise.has_goal else None]
        if turn.draft.step == Step.TILE:
            heading, task = self._heading, self._task
            if self.solution:
                table, task = turn.draft.table, self._reason.text
                heading = _("Play the solution: {tile}, {district}").format(
                    tile=tile_name(self.solution.tile),
                    district=table.board.districts[self.solution.district].name,
                )
            elif not self._is_first:
                task = _("Good. Now see it through to the end.")
            body = Text(task, REASON if self.solution else WORDS)
            return self.scolding(Docked("task", heading, body, buttons[1:], TEACHER))
        advised = turn.next_click(self.solution) if self.solution else ""
        return self.scolding(turn_card(self.director, room, self.handle, buttons, advised))

    def lit(self, lights: Lights) -> Lights:
        turn = self.director.turn
        if not turn or self.director.timeline:
            return lights
        if self.stand == Stand.TRYING and self.solution:
            lights = leading_to(lights, turn, self.solution)
        if self.stand == Stand.TRYING and (turn.draft.tile or not self.solution):
            return lights
        return noting(lights, self._reason, turn.shown)

    def why_not(self, id: str) -> str:
        if self.stand == Stand.TRYING:
            return super().why_not(id)
        return _("First choose how to go on.")

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        move = self.director.turn.move()
        if verdict := self._is_first and self.exercise.verdict_on(move):
            self._judge(verdict)
        else:
            self.stand = Stand.JUDGING
            self._judging = self._thinker.start(Judge(self.match.position.view(), move))

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        self._thinker.wake()
        return super().act(id, dropped_at)

    def update(self, seconds: float) -> Route | bool:
        changed = super().update(seconds)
        if self._judging and self._judging.done:
            verdict, self._judging = self._judging.result, None
            self._judge(verdict)
            return True
        if self._advising and self._advising.done:
            best, self._advising = self._advising.result.estimates[0].move, None
            self._reveal(best)
            return True
        if self.director.phase == Phase.OVER and self.stand == Stand.TRYING:
            self._succeed()
            return True
        return changed

    def focus(self) -> str:
        if self.stand == Stand.RIGHT and self.exercise.has_goal:
            return "next"
        return "retry" if self.stand in (Stand.WRONG, Stand.RIGHT) else super().focus()

    def back(self) -> Route | None:
        if self.stand in (Stand.JUDGING, Stand.WRONG):
            self._again()
            return None
        return None if self.stand == Stand.TRYING and self.step_back() else Back()

    def close(self) -> None:
        super().close()
        self._thinker.cancel(self._judging)
        self._thinker.cancel(self._advising)

    @property
    def _is_first(self) -> bool:
        return len(self.match.record.moves) == len(self.exercise.record.moves)

    def _explainer(self) -> Explainer:
        return Explainer(self.match.position.view(), names_in(self.match.record))

    def _judge(self, verdict: Verdict) -> None:
        self._thinker.cancel(self._advising)
        self._verdict, self._advising = verdict, None
        self._rebuke, explained = self.exercise.rebuke(verdict)
        self._reason = self._explainer().of_verdict(explained)
        if not self.exercise.accepts(verdict, self._is_first):
            self.stand = Stand.WRONG
            self.exercise.missed()
            self.sound.play("refusal")
        elif self.exercise.plays_out:
            self.stand, self.solution = Stand.TRYING, None
            self.director.finish_turn()
        else:
            self._succeed()

    def _succeed(self) -> None:
        self.stand = Stand.RIGHT
        self.sound.play("flourish-2")
        if not self._helped:
            self.exercise.solved()

    def _again(self) -> None:
        self._thinker.cancel(self._judging)
        self.stand, self._judging, self.solution = Stand.TRYING, None, None
        self.director.begin_turn()

    def _give_up(self) -> None:
        self._again()
        self._helped = True
        self.exercise.missed()
        if move := self._is_first and self.exercise.solution():
            self._reveal(move)
        else:
            self._advising = self._thinker.start(Advise(self.match.position.view()))

    def _reveal(self, move: Move) -> None:
        self.solution, self._reason = move, self._explainer().of_solution(move)

    def _go(self, step: int) -> Route:
        index = self._route.index + step
        if index == len(self._route.series):
            return Back()
        return Then(Back(), replace(self._route, index=index))

    def _verdict_card(self, em: float) -> Docked:
        verdict, turn, goal = self._verdict, self.director.turn, self.exercise.has_goal
        assert verdict
        second: Sequence[Node | None] = ()
        words = self._reason.text
        if turn:
            line = partial(ToLine, self.match, turn.start, turn.draft.view, verdict.played)
            second = [show_me(line, em)]
        else:
            words = captions.final_scores(self.match.record, scores(self.match.position))
        if self.stand == Stand.RIGHT and goal:
            last = self._route.index + 1 == len(self._route.series)
            label, heading = _("Done") if last else _("Next"), _("Solved!")
            first = Button("next", label, partial(self._go, 1), primary=True, small=True)
            heading = _("That is the solution") if self._helped else heading
        else:
            first = Button("retry", _("Try again"), self._again, primary=True, small=True)
            heading = self._rebuke or (
                slip(verdict) if verdict.slipped else grade_name(verdict.grade)
            )
            if goal:
                second = [
                    *second,
                    Button("solution", "", self._give_up, "hint", name=_("Solution")),
                ]
        buttons = first, Row(*second, gap=6) if second else None
        wrong = self.stand == Stand.WRONG
        return Docked("verdict", heading, Text(words, REASON), buttons, urgent=wrong, lit=True)
