"""The screen for an exercise: a puzzle, a mistake to retry, or any move of a review."""

from dataclasses import replace
from functools import partial

from game.learning.coach import nudges
from game.learning.practice.attempt import Attempt, AttemptState, Help
from game.play.draft import Step
from game.play.tile_names import short_names, tile_name
from game.rules.scoring import scores
from game.storage.settings import SettingsFile
from game.text.numbers import decimal
from game.text.translation import _
from game.thinker.client import Thinker
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Point
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route, Stop
from game.ui.kit.screen import Back, Room
from game.ui.navigation.routes import Then, ToExercise, ToForecast
from game.ui.navigation.services import Speaker
from game.ui.screens.play.coach import judging_card
from game.ui.screens.play.table_screen import TableScreen, lights_for_move, with_spotlight
from game.ui.screens.play.turn_cards import turn_card, waiting_card
from game.ui.table import ids
from game.ui.table.cards.coach_card import coach_card, forecast_button
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.director import Phase
from game.ui.table.state.lights import Lights
from game.ui.table.state.reason_marks import card_lights
from game.ui.table.state.unfolding import Unfolding
from game.ui.table.view import Scene
from game.ui.table.words import captions
from game.ui.table.words.characters import TEACHER
from game.ui.table.words.speech import joined
from game.ui.widgets.grade_badges import grade_name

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
        self._last_state, self._unfolding = self.attempt.state, Unfolding((), sound.play)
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

    @property
    def moving(self) -> bool:
        return super().moving or self._unfolding.is_running

    def dock_card(self, room: Room) -> DockCard:
        attempt, turn = self.attempt, self.director.turn
        if attempt.state == AttemptState.JUDGING:
            return judging_card()
        if attempt.state == AttemptState.WRONG:
            return self._wrong_card()
        if attempt.state == AttemptState.RIGHT:
            return self._solved_card(room) if self.exercise.has_goal else self._free_card(room)
        if turn is None:
            return waiting_card(self.director, room._replace(notice=""))
        if turn.draft.step == Step.TILE:
            return self._task_card()
        advised = turn.next_click(attempt.solution) if attempt.solution else ""
        buttons = self.back_button(room), self._help_button()
        return self.with_refusal(turn_card(self.director, room, self.handle, buttons, advised))

    def adjust_lights(self, lights: Lights, pointed: str) -> Lights:
        attempt, turn = self.attempt, self.director.turn
        if not turn or self.director.timeline:
            return lights
        if attempt.state == AttemptState.WRONG:
            return Lights(
                framed=lights.framed, lifted=lights.lifted, forecast=self._unfolding.shown
            )
        if attempt.state == AttemptState.RIGHT and attempt.comparison:
            return card_lights(attempt.comparison, turn.start, pointed)
        if attempt.state != AttemptState.TRYING or not attempt.advice:
            return lights
        if attempt.solution and turn.draft.tile:
            return lights_for_move(lights, turn, attempt.solution)
        if attempt.solution:
            return card_lights(attempt.advice, turn.start, pointed)
        if attempt.help == Help.TILE and not turn.draft.tile:
            return with_spotlight(lights, turn.next_click(attempt.advice.better.move))
        return lights

    def scene(self, room: Room) -> Scene:
        scene, turn = super().scene(room), self.director.turn
        if not (turn and (id := self._resting_place())):
            return scene
        name = joined(captions.prompt(turn.draft), _("The arrow keys lead to the choices."))
        plots = [ids.plot(address) for address in turn.draft.builds]
        first = plots[0] if turn.draft.step == Step.PLOT else turn.focus()
        return replace(scene, rest=Stop(id, name=name, leads_to=first))

    def why_not(self, id: str) -> str:
        if self.attempt.state == AttemptState.TRYING:
            return super().why_not(id)
        return _("First choose how to go on.")

    def take(self, dropped_at: Point | None = None) -> None:
        assert self.director.turn
        self.attempt.try_move(self.director.turn.move())

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        self._thinker.wake()
        return super().act(id, dropped_at)

    def update(self, seconds: float) -> Route | bool:
        attempt = self.attempt
        changed = attempt.update() | bool(super().update(seconds))
        if self.director.phase == Phase.OVER and attempt.state == AttemptState.TRYING:
            attempt.succeed()
        before, self._last_state = self._last_state, attempt.state
        if before != attempt.state:
            wrong = attempt.state == AttemptState.WRONG
            self._unfolding = Unfolding(attempt.punishment if wrong else (), self.sound.play)
            if attempt.state in VERDICT_SOUNDS and self.exercise.has_goal:
                self.sound.play(VERDICT_SOUNDS[attempt.state])
        changed |= self._unfolding.advance(seconds, self.settings.now.pace)
        return changed or before != attempt.state

    def skip(self) -> bool:
        return self._unfolding.skip() | super().skip()

    def focus(self) -> str:
        attempt, turn = self.attempt, self.director.turn
        if attempt.state == AttemptState.RIGHT and self.exercise.has_goal:
            return "next"
        if attempt.state in (AttemptState.WRONG, AttemptState.RIGHT):
            return "retry"
        if turn and attempt.solution and not self.director.timeline:
            return turn.next_click(attempt.solution)
        return self._resting_place() or super().focus()

    def back(self) -> Route | None:
        if self.attempt.state in (AttemptState.JUDGING, AttemptState.WRONG):
            self._try_again()
            return None
        return None if self.attempt.state == AttemptState.TRYING and self.step_back() else Back()

    def close(self) -> None:
        super().close()
        self.attempt.close()

    def _resting_place(self) -> str:
        """The id on which each step's focus starts, so that Enter alone solves nothing."""
        attempt, turn = self.attempt, self.director.turn
        trying = self.exercise.has_goal and attempt.state == AttemptState.TRYING
        if not (trying and turn) or attempt.solution or turn.draft.lifted is not None:
            return ""
        return f"prompt.{turn.draft.step.name.lower()}"

    def _try_again(self) -> None:
        self.attempt.try_again()
        self.director.begin_turn()

    def _ask_for_help(self) -> None:
        self.attempt.ask_for_help()
        self.director.begin_turn()

    def _step_in_series(self, step: int) -> Route:
        index = 0 if self._route.endless else self._route.index + step
        if index == len(self._route.series):
            return Back()
        return Then(Back(), replace(self._route, index=index))

    def _help_button(self) -> Node | None:
        labels = _("Give me an idea"), _("Show the tile"), _("Show the move")
        if not self.exercise.has_goal or self.attempt.help == Help.MOVE:
            return None
        return Button("solution", labels[self.attempt.help], self._ask_for_help, "hint", small=True)

    def _task_card(self) -> DockCard:
        attempt, players = self.attempt, self.match.record.players
        task = self._task if attempt.is_first_move else _("Good. Now see it through to the end.")
        if attempt.advice and attempt.solution:
            return coach_card(attempt.advice, players, (), _("The solution"))
        if attempt.advice:
            task = nudges.idea(attempt.advice, short_names(players))
            tile = _("Build the {tile}.").format(tile=tile_name(attempt.advice.better.move.tile))
            task = f"{tile} {task}" if attempt.help == Help.TILE else task
        card = DockCard("task", self._heading, Text(task, WORDS), [self._help_button()], TEACHER)
        return self.with_refusal(card)

    def _wrong_card(self) -> DockCard:
        assert self.attempt.comparison
        words = nudges.setback(self.attempt.comparison, short_names(self.match.record.players))
        again = Button("retry", _("Try again"), self._try_again, primary=True, small=True)
        buttons, heading = (again, self._help_button()), _("Not this one")
        return DockCard(
            "wrong", heading, Text(words, WORDS), buttons, TEACHER, urgent=True, lit=True
        )

    def _solved_card(self, room: Room) -> DockCard:
        attempt, route, players = self.attempt, self._route, self.match.record.players
        last = route.index + 1 == len(route.series) and not route.endless
        label, on = _("Done") if last else _("Next"), partial(self._step_in_series, 1)
        other = partial(ToExercise, [self.exercise.afterwards])
        buttons = (
            Button("next", label, on, primary=True, small=True),
            Row(
                self._forecast_button(room, labelled=False),
                Button("try", "", other, "pencil", name=_("Try any other move"), grow=1),
                gap=6,
            ),
        )
        heading = _("Solved at the first try!") if attempt.is_flawless else _("Solved!")
        heading = _("That is the solution") if attempt.saw_a_solution else heading
        if self.director.turn and attempt.comparison:
            standing = self.exercise.standing()
            return coach_card(attempt.comparison, players, buttons, standing, title=heading)
        result = captions.final_scores_text(players, scores(self.match.position))
        body = Text(joined(result, self.exercise.standing()), WORDS)
        return DockCard("solved", heading, body, buttons, TEACHER, lit=True)

    def _free_card(self, room: Room) -> DockCard:
        attempt = self.attempt
        assert attempt.verdict and attempt.comparison
        again = Button("retry", _("Try again"), self._try_again, primary=True, small=True)
        caption = grade_name(attempt.verdict.grade)
        if attempt.verdict.slipped:
            lost = decimal(attempt.comparison.gap)
            caption = _("Yours loses {points} by the end").format(points=lost)
        buttons = again, self._forecast_button(room)
        return coach_card(attempt.comparison, self.match.record.players, buttons, caption)

    def _forecast_button(self, room: Room, labelled: bool = True) -> Node | None:
        turn, verdict = self.director.turn, self.attempt.verdict
        if not (turn and verdict):
            return None
        route = ToForecast(self.director.history, turn.start, turn.draft.view, verdict.played)
        return forecast_button(lambda: route, room.em, labelled)
