"""The screen for a lesson of the tutorial, played on the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.learning.lessons import LessonStep, StepKind, lessons, prepared_game, skips_ahead
from game.play.host import Host
from game.play.match import Match
from game.play.previews import next_free_slot, places_that_count
from game.play.seats import Person, Script
from game.storage.profiles import Profiles
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.geometry import END, Point
from game.ui.kit.layout import Row
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Room
from game.ui.navigation.routes import Ask, Choice, ToLesson, ToTitle
from game.ui.navigation.services import Speaker
from game.ui.screens.play.table_screen import TableScreen, with_spotlight
from game.ui.screens.play.turn_cards import waiting_card
from game.ui.table import ids
from game.ui.table.cards.crane_offer import crane_offer
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.cards.header import header
from game.ui.table.state.director import Phase
from game.ui.table.state.lights import Lights
from game.ui.table.words import captions, speech
from game.ui.table.words.characters import TEACHER

NEXT_BUTTON_ID = "next"


class LessonScreen(TableScreen):
    """Leads the player through a lesson's steps, and allows only the click that each asks for."""

    def __init__(
        self,
        number: int,
        profiles: Profiles,
        settings: SettingsFile,
        sound: Speaker,
        start_a_game: Callable[[], Route],
    ) -> None:
        self.number, self.lesson, self._step = number, lessons()[number], 0
        game = prepared_game()
        self._taught_move = game.moves[self.lesson.turn]
        players = (profiles.current.player, *game.players[1:])
        match = Match(replace(game.up_to(self.lesson.turn), players=players))
        super().__init__(Host(match, [Person(), Script(game.moves)]), settings, sound)
        self.told_from = self.lesson.turn
        self._victory_played, self._save_progress = (
            False,
            partial(profiles.change, profiles.current.id),
        )
        self._start_a_game = start_a_game
        self._save_progress(lesson=max(number, profiles.current.lesson))

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self._step]

    @property
    def wanted(self) -> str:
        """The id of the thing to click."""
        move, turn = self._taught_move, self.director.turn
        match self.step.do:
            case StepKind.TILE if turn:
                return turn.next_click(move)
            case StepKind.PLOT:
                return ids.plot(move.address)
            case StepKind.CRANE:
                return ids.crane(move.crane)
            case StepKind.TAKE:
                return ids.disc(move.take)
        return NEXT_BUTTON_ID

    def header(self) -> Node:
        leave = Button(
            "leave", _("Leave"), ToTitle, "door", small=True, name=_("Leave the tutorial")
        )
        return header(self.director.shown.table, leave)

    def dock_card(self, room: Room) -> DockCard:
        director, turn, step = self.director, self.director.turn, self.step
        if director.phase in (Phase.SHOWING, Phase.THINKING):
            return waiting_card(director, room._replace(notice=""))
        key, words = f"{self.number}.{self._step}", Text(_(step.text), WORDS)
        count = _("Lotte's lesson {number} of {lessons}\nStep {step} of {steps}").format(
            number=self.number + 1,
            lessons=len(lessons()),
            step=self._step + 1,
            steps=len(self.lesson.steps),
        )
        aside = Text(count, theme.NOTE.sized(14), END)
        if step.do == StepKind.CRANE and turn:
            offer = crane_offer(
                turn.draft, turn.shown.plaques[turn.shown.viewer], self.handle, self.wanted
            )
            said = (
                Text(self.refusal, theme.ASIDE, width=230)
                if self.refusal
                else Text(words.name, WORDS, width=230)
            )
            return DockCard(
                key,
                "",
                Row(said, offer, gap=12),
                aside=aside,
                lit=True,
                said=self.refusal or words.name,
            )
        heading = _(self.lesson.title)
        if not self._step and skips_ahead(self.number):
            skip = _("{lesson}: we skip ahead to round {round}")
            heading = skip.format(lesson=heading, round=director.shown.table.round)
        if director.phase == Phase.OVER:
            own, other = director.history.scores[-1]
            heading = _("You have won, {own} to {other}!").format(own=own, other=other)
        last = self.number == len(lessons()) - 1 and step is self.lesson.steps[-1]
        label = _("Start your first game") if last else _("Next")
        button = Button(NEXT_BUTTON_ID, label, self._advance, primary=True, small=True, width=130)
        teacher = f"{TEACHER}-glad" if director.phase == Phase.OVER else TEACHER
        card = DockCard(
            key, heading, words, [button] * (step.do == StepKind.READ), teacher, aside, lit=True
        )
        return self.with_refusal(card._replace(said=self._spoken_step(heading)))

    def _spoken_step(self, heading: str) -> str:
        """Return the step's text for a screen reader.

        The title is read once, and what the step points at is described in words.
        """
        turn, shown = self.director.turn, self.director.shown
        if turn and turn.draft.lifted is not None:
            return captions.prompt(turn.draft)
        keys = _("Enter chooses what the lesson asks for. F1 lists the keys that read the table.")
        key = {"seen tiles": "shift+c", "plaque": "p", "crane": "p", "disc": "d"}.get(
            self.step.shows
        )
        told = speech.read_out(key or "", 0, self.director.history, shown, shown.table.turn, "")
        first = (heading, keys * (not self.number)) if not self._step or shown.table.over else ()
        return speech.joined(*first, _(self.step.text), told)

    def adjust_lights(self, lights: Lights, pointed: str) -> Lights:
        if self.director.timeline or self.director.phase == Phase.THINKING:
            return lights
        if self.director.phase == Phase.OVER:
            # The finished city is not dimmed.
            return replace(lights, counting=places_that_count(self.director.shown.tiles_of(0)))
        return with_spotlight(
            lights, *(self._shown_parts() if self.step.do == StepKind.READ else [self.wanted])
        )

    def why_not(self, id: str) -> str:
        if self.step.do == StepKind.READ:
            return _("Read Lotte's note, then click “Next”.")
        if id == self.wanted:
            return ""
        same_kind = ids.parse(id)[0] == ids.parse(self.wanted)[0]
        return (same_kind and super().why_not(id)) or _("For this lesson, click what glows.")

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        super().act(id, dropped_at)
        lifted = (
            self.step.do == StepKind.TAKE and self.match.position.table.turn == self.lesson.turn
        )
        return None if lifted else self._advance()

    def focus(self) -> str:
        return super().focus() if self.director.timeline else self.wanted

    def back(self) -> Route | None:
        """Take back a step of the move and the lesson's step with it, or else offer to leave."""
        turn = self.director.turn
        if turn and turn.draft.tile:
            lifted = turn.draft.lifted is not None
            self.step_back()
            if not lifted:
                made = [n for n in range(self._step) if self.lesson.steps[n].do != StepKind.READ]
                self._step = made[-1]
            return None
        choices = Choice("leave", _("Leave"), ToTitle), Choice("stay", _("Stay"), primary=True)
        return Ask(_("Leave the tutorial?"), _("You can go on from this lesson later."), choices)

    def update(self, seconds: float) -> Route | bool:
        changed = super().update(seconds)
        if self.director.phase == Phase.OVER and not self._victory_played:
            self._victory_played = True
            self.sound.play("victory")
            self.director.celebrate(0)
            return True
        return changed

    def _advance(self) -> Route | None:
        self.refusal = ""
        if self._step + 1 < len(self.lesson.steps):
            self._step += 1
            return None
        if self.number + 1 < len(lessons()):
            return ToLesson(self.number + 1)
        self._save_progress(lesson=len(lessons()), welcomed=True)
        return self._start_a_game()

    def _shown_parts(self) -> list[str]:
        """Return the ids of the parts of the table that a READ step points at."""
        shown = self.director.shown
        table, racks = shown.table, shown.racks
        parts = {
            "": [],
            "last move": [ids.plot(mark.address) for mark in shown.marks],
            "seen tiles": [
                ids.held(1, n, 0) for n, held in enumerate(racks[1]) if held and held.seen
            ],
            "plaque": [ids.seat(0)],
            "crane": [ids.landmark(self._taught_move.district), ids.seat(0)],
            "mayor": [ids.MAYOR, ids.disc(table.mayor)],
            "disc": [ids.MAYOR, *(ids.disc(slot) for slot in range(len(table.disc)))],
            "next": [ids.disc(next_free_slot(table, table.mayor) or 0)],
        }
        return parts[self.step.shows]
