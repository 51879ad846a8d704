"""The screen for an exercise: a puzzle, a mistake to retry, or any move of a review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.learning.practice.attempt import Attempt, AttemptState
from game.play.draft import Step
from game.play.tile_names import tile_name
from game.rules.scoring import scores
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.thinker.client import Thinker
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room
from game.ui.navigation.routes import Then, ToExercise, ToForecast
from game.ui.navigation.services import Speaker
from game.ui.screens.play.coach import judging_card
from game.ui.screens.play.hint import show_me
from game.ui.screens.play.table_screen import TableScreen, lights_for_move
from game.ui.screens.play.turn_cards import turn_card, waiting_card
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.director import Phase
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import REASON, with_reason_marks
from game.ui.table.words import captions
from game.ui.table.words.characters import TEACHER
from game.ui.widgets.grade_badges import grade_name, slip

VERDICT_SOUNDS = {AttemptState.WRONG: "refusal", AttemptState.RIGHT: "flourish-2"}


class ExerciseScreen(TableScreen):
    """Shows an attempt at one exercise of a series."""

    def __init__(
        self, route: ToExercise, thinker: Thinker, settings: SettingsFile, sound: Speaker
    ) -> None:
        self._route, self._thinker = route, thinker
        self.exercise = route.series[route.index]()
        self.attempt = Attempt(self.exercise, thinker)
        super().__init__(self.attempt.host, settings, sound)
        self._heading, self._task = self.exercise.words()
        self._last_state = self.attempt.state
        if len(route.series) > 1:
            place = _("{number} of {count}").format(number=route.index + 1, count=len(route.series))
            self._heading += f" · {place}"

    def header(self) -> Node:
        route = self._route

        def arrow(id: str, name: str, step: int, way: str) -> Node | None:
            possible = 0 <= route.index + step < len(route.series)
            action = partial(self._step_in_series, step) if possible else None
            return Button(id, "", action, way, name=name) if len(route.series) > 1 else None

        return header(
            self.director.shown.table,
            arrow("earlier", _("Previous position"), -1, "left"),
            arrow("later", _("Next position"), 1, "right"),
            Button("leave", "", Back, "close", name=_("Close")),
        )

    @property
    def awaits_verdict(self) -> bool:
        return self.attempt.state != AttemptState.TRYING

    def dock_card(self, room: Room) -> DockCard:
        if self.attempt.state == AttemptState.JUDGING:
            return judging_card()
        if self.attempt.state != AttemptState.TRYING:
            return self._verdict_card(room.em)
        turn = self.director.turn
        if turn is None:
            return waiting_card(self.director, room._replace(notice=""))
        asks = self.attempt.may_give_up
        give_up = Button(
            "solution", _("Solution"), self._give_up if asks else None, "hint", small=True
        )
        buttons = [self.back_button(room), give_up if self.exercise.has_goal else None]
        if turn.draft.step == Step.TILE:
            heading, task = self._heading, self._task
            if self.attempt.solution:
                table, task = turn.draft.table, self.attempt.reason.text
                heading = _("Play the solution: {tile}, {district}").format(
                    tile=tile_name(self.attempt.solution.tile),
                    district=table.board.districts[self.attempt.solution.district].name,
                )
            elif not self.attempt.is_first_move:
                task = _("Good. Now see it through to the end.")
            body = Text(task, REASON if self.attempt.solution else WORDS)
            return self.with_refusal(DockCard("task", heading, body, buttons[1:], TEACHER))
        advised = turn.next_click(self.attempt.solution) if self.attempt.solution else ""
        return self.with_refusal(turn_card(self.director, room, self.handle, buttons, advised))

    def adjust_lights(self, lights: Lights) -> Lights:
        turn = self.director.turn
        if not turn or self.director.timeline:
            return lights
        if self.attempt.state == AttemptState.TRYING and self.attempt.solution:
            lights = lights_for_move(lights, turn, self.attempt.solution)
        if self.attempt.state == AttemptState.TRYING and (
            turn.draft.tile or not self.attempt.solution
        ):
            return lights
        return with_reason_marks(lights, self.attempt.reason, turn.shown)

    def why_not(self, id: str) -> str:
        if self.attempt.state == AttemptState.TRYING:
            return super().why_not(id)
        return _("First choose how to go on.")

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        self.attempt.try_move(self.director.turn.move())
        self.director.catch_up()

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        self._thinker.wake()
        return super().act(id, dropped_at)

    def update(self, seconds: float) -> Route | bool:
        attempt = self.attempt
        changed = attempt.update() | bool(super().update(seconds))
        if self.director.phase == Phase.OVER and attempt.state == AttemptState.TRYING:
            attempt.succeed()
        before, self._last_state = self._last_state, attempt.state
        if before != attempt.state and attempt.state in VERDICT_SOUNDS:
            self.sound.play(VERDICT_SOUNDS[attempt.state])
        return changed or before != attempt.state

    def focus(self) -> str:
        if self.attempt.state == AttemptState.RIGHT and self.exercise.has_goal:
            return "next"
        return (
            "retry"
            if self.attempt.state in (AttemptState.WRONG, AttemptState.RIGHT)
            else super().focus()
        )

    def back(self) -> Route | None:
        if self.attempt.state in (AttemptState.JUDGING, AttemptState.WRONG):
            self._try_again()
            return None
        return None if self.attempt.state == AttemptState.TRYING and self.step_back() else Back()

    def close(self) -> None:
        super().close()
        self.attempt.close()

    def _try_again(self) -> None:
        self.attempt.try_again()
        self.director.begin_turn()

    def _give_up(self) -> None:
        self.attempt.give_up()
        self.director.begin_turn()

    def _step_in_series(self, step: int) -> Route:
        index = self._route.index + step
        if index == len(self._route.series):
            return Back()
        return Then(Back(), replace(self._route, index=index))

    def _verdict_card(self, em: float) -> DockCard:
        verdict, turn, goal = self.attempt.verdict, self.director.turn, self.exercise.has_goal
        assert verdict
        second: Sequence[Node | None] = ()
        words = self.attempt.reason.text
        if turn:
            forecast = partial(
                ToForecast, self.director.history, turn.start, turn.draft.view, verdict.played
            )
            second = [show_me(forecast, em)]
        else:
            words = captions.final_scores_text(
                self.match.record.players, scores(self.match.position)
            )
        if self.attempt.state == AttemptState.RIGHT and goal:
            last = self._route.index + 1 == len(self._route.series)
            label, heading = _("Done") if last else _("Next"), _("Solved!")
            first = Button(
                "next", label, partial(self._step_in_series, 1), primary=True, small=True
            )
            heading = _("That is the solution") if self.attempt.was_helped else heading
        else:
            first = Button("retry", _("Try again"), self._try_again, primary=True, small=True)
            heading = self.attempt.rebuke or (
                slip(verdict) if verdict.slipped else grade_name(verdict.grade)
            )
            if goal:
                second = [
                    *second,
                    Button("solution", "", self._give_up, "hint", name=_("Solution")),
                ]
        buttons = first, Row(*second, gap=6) if second else None
        wrong = self.attempt.state == AttemptState.WRONG
        return DockCard("verdict", heading, Text(words, REASON), buttons, urgent=wrong, lit=True)
