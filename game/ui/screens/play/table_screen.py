"""The base of the screens that show moves being made: games, lessons, exercises, watching."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.play.draft import Step
from game.play.host import Host
from game.play.refusals import refusal_text
from game.play.viewpoint import Viewpoint
from game.progress.challenges import challenge_of
from game.rules.board import Reward
from game.rules.moves import Move, Refusal
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.ui.kit.controls import Button
from game.ui.kit.geometry import Box, Point
from game.ui.kit.layout import Reserved
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToMovesSoFar
from game.ui.navigation.services import Speaker
from game.ui.table import ids
from game.ui.table.cards.dock import LARGE_TEXT, DockCard
from game.ui.table.spots import Handling
from game.ui.table.state.director import Director, Phase
from game.ui.table.state.lights import Lights, lights_of, move_ids
from game.ui.table.state.turn import Turn
from game.ui.table.view import Scene, TableView


class TableScreen(Screen):
    """A screen that shows the table and turns presses on its pieces into moves.

    Subclasses supply the header and the dock's card, and may restrict or react to what is done.
    """

    has_life = True
    # Whether the dock must hold whole paragraphs, at any size of text.
    is_wordy = True

    def __init__(
        self,
        host: Host,
        settings: SettingsFile,
        sound: Speaker,
        remarks: bool = False,
        watched: int | None = None,
    ) -> None:
        self.host, self.match, self.settings, self.sound = host, host.match, settings, sound
        viewpoint = Viewpoint(host, lambda: settings.now.curtain, watched)
        allows = challenge.allows if (challenge := challenge_of(host.match.record)) else None
        self.director = director = Director(viewpoint, settings, sound.play, allows, remarks)
        self.refusal = ""
        self._early_choice: int | None = None
        self._last_turn = director.turn
        # Someone who comes back to a game hears what the others did since their own move.
        self.told_from = len(self.match.record.moves) - len(self.match.record.players) + 1

    def header(self) -> Node:
        """Return the table's header, with this screen's buttons."""
        raise NotImplementedError

    def dock_card(self, room: Room) -> DockCard:
        """Return what the dock shows now."""
        raise NotImplementedError

    @property
    def awaits_verdict(self) -> bool:
        """Whether a whole move waits for a verdict, or for the person's answer to one.

        Meanwhile, pointing previews nothing.
        """
        return False

    def adjust_lights(self, lights: Lights, pointed: str) -> Lights:
        """Return the lights, with whatever this screen points at added."""
        return lights

    def open_tracker(self) -> Action | None:
        """Return the action that opens the tile tracker, or None if it is not offered."""
        return None

    def why_not(self, id: str) -> str:
        """Return why that piece cannot be pressed now, or "" if it can."""
        turn, kind = self.director.turn, ids.parse(id)
        if turn is None:
            return self._why_not_now(kind[0])
        draft, refusal = turn.draft, None
        match kind:
            case "hand", int(place) if draft.address and place == turn.place:
                return _("That tile is built. “Back” takes it back.")
            case "plot", int(district), int(plot) if (district, plot) != draft.address:
                if draft.tile is None:
                    return _("First choose a tile from your hand.")
                refusal = draft.why_not_address((district, plot))
            case "disc", int(slot):
                if draft.address is None:
                    return _("Build first, then take a tile.")
                refusal = draft.why_not_slot(slot)
        return refusal_text(refusal) if refusal else ""

    def act(self, id: str, dropped_at: Point | None = None) -> Route | None:
        """Carry out a press on a piece that `why_not` allows, or a drop on it."""
        turn, self.refusal = self.director.turn, ""
        match ids.parse(id):
            case "hand", int(place):
                self.sound.play("lift")
                if turn:
                    turn.choose_tile(place)
                else:
                    # Kept for when the turn comes, so that a quick player's click is not lost.
                    self._early_choice = place
            case "plot", int(district), int(plot) if turn:
                turn.choose_plot((district, plot), dropped_at)
            case "crane", str(reward) if turn:
                turn.choose_crane(None if reward == "none" else Reward(reward))
            case "disc", int(slot) if turn:
                sure = self._takes_at_once(turn, slot) or dropped_at is not None
                turn.lift(slot)
                if sure:
                    self.take(dropped_at)
                else:
                    self.sound.play("lift")
        return None

    def take(self, dropped_at: Point | None = None) -> None:
        """Handle the take, the last step of the person's move. By default this plays the move."""
        self.finish_turn(dropped_at)

    def finish_turn(self, dropped_at: Point | None = None) -> None:
        """Play the person's move, and show the part of it that they have not seen yet."""
        assert self.director.turn
        self.host.submit(self.director.turn.move())
        self.director.catch_up(dropped_at)

    def step_back(self) -> bool:
        """Take back the last step of a half-made move. Returns whether there was one."""
        turn = self.director.turn
        if not (turn and turn.draft.tile):
            return False
        self.director.timeline.skip()
        turn.back()
        self.refusal = ""
        return True

    def handle(self, id: str) -> Handling:
        """Return what a press on that piece does: its action, or the reason for refusing it."""
        if why := self.why_not(id):
            return Handling(refusal=why)
        turn, lifts = self.director.turn, False
        match ids.parse(id):
            case "disc", int(slot) if turn:
                lifts = not self._takes_at_once(turn, slot)
        return Handling(partial(self.act, id), counts_clicks=lifts)

    def scene(self, room: Room) -> Scene:
        """Return everything that the table's view needs to draw this moment."""
        director, turn, shown = self.director, self.director.turn, self.director.shown
        lights = Lights(chosen=self._early_choice)
        if turn and not director.timeline:
            lights = lights_of(
                turn.draft, shown, turn.place, "" if self.awaits_verdict else room.pointed
            )
        elif turn and turn.draft.address:
            lights = Lights(framed=frozenset([turn.draft.address]))
        lights, made = self.adjust_lights(lights, room.pointed), len(director.history.moves)
        # A move that is only shown takes the place of the steps already made.
        still = turn.start if turn and lights.ghost else None
        return Scene(
            director.history,
            still or shown,
            self.header(),
            self.dock_card(room),
            lights,
            self.handle,
            in_turn=bool(turn and not director.timeline and not self.awaits_verdict),
            wordy=self.is_wordy,
            busy=director.phase == Phase.SHOWING,
            previews=self.settings.now.previews,
            curtain=director.begin_turn if director.phase == Phase.CURTAIN else None,
            motion=lambda: still or director.shown,
            open_tracker=self.open_tracker(),
            open_moves=partial(ToMovesSoFar, director.history, shown.table.turn),
            told=range(max(0, made - len(shown.players) - 1, self.told_from), made),
        )

    def view(self, room: Room) -> Node:
        return TableView(room, self.scene(room))

    @property
    def moving(self) -> bool:
        return bool(self.director.timeline)

    def focus(self) -> str:
        turn = self.director.turn
        if turn and turn.draft.address and turn.draft.step == Step.CRANE and self.director.timeline:
            # An Enter that is meant to skip the build must not also answer the offer.
            return ids.plot(turn.draft.address)
        return turn.focus() if turn else ""

    def update(self, seconds: float) -> Route | bool:
        return self.director.update(seconds) | self._notice_new_turn()

    def poll(self, covered: bool) -> bool:
        """Let the host go on with the game. Returns whether a move was made.

        The game waits under a menu, and while a move is being shown.
        """
        showing = self.director.phase == Phase.SHOWING or bool(self.director.timeline)
        moved = self.host.poll(paused=covered or showing)
        if moved and not covered:
            self.director.catch_up()
            self._notice_new_turn()
        return moved

    def skip(self) -> bool:
        """Skip what is moving, and every computer's move that is ready."""
        skipped = self.director.skip()
        while self.host.poll():
            skipped |= self.director.skip()
        return skipped | self._notice_new_turn()

    def refused(self, why: str) -> None:
        self.refusal = why
        self.sound.play("refusal")

    def picked_up(self, id: str) -> bool:
        if not self.director.turn or self.why_not(id):
            return False
        if id.startswith("hand"):
            self.act(id)
        return True

    def dropped(self, id: str, target: str, at: Point) -> Route | None:
        match ids.parse(id)[0], ids.parse(target)[0]:
            case "hand", "plot":
                id = target
            case "disc", "hand" | "seat":
                pass
            case _:
                return None
        if why := self.why_not(id):
            self.refused(why)
            return None
        return self.act(id, at)

    def keep_clear(self, tree: Node) -> Sequence[Box]:
        assert isinstance(tree, TableView)
        parts = tree.layout.parts
        return [*tree.targets, parts.dock, parts.own, *parts.rivals]

    def close(self) -> None:
        self.host.stop()

    def back_button(self, room: Room) -> Node:
        """Return the dock's “Back” button, which is hidden until a tile is chosen."""
        turn = self.director.turn
        button = dock_button(room, "back", _("Back"), self.back, "left", "z", "command+z")
        return Reserved(button, bool(turn and turn.draft.tile))

    def with_refusal(self, card: DockCard) -> DockCard:
        """Return the card, headed by the reason why the last press did nothing, if there is one."""
        why = self.refusal
        return card._replace(heading=why, urgent=True, said=why) if why else card

    def _takes_at_once(self, turn: Turn, slot: int) -> bool:
        """Return whether a click on that slot takes its tile, rather than only lifting it.

        A click that also declines the crane always needs a second one.
        """
        one_click = self.settings.now.one_click and turn.draft.step == Step.TAKE
        return one_click or turn.draft.lifted == slot

    def _why_not_now(self, kind: str | int) -> str:
        if self.match.over:
            return refusal_text(Refusal.GAME_OVER)
        if self.director.phase == Phase.CURTAIN:
            return _("First open the curtain to see your tiles.")
        early = kind == "hand" and len(self.host.people) == 1
        return "" if early else refusal_text(Refusal.NOT_YOUR_TURN)

    def _notice_new_turn(self) -> bool:
        turn = self.director.turn
        if turn is self._last_turn:
            return False
        self._last_turn, self.refusal = turn, ""
        if turn and self._early_choice is not None:
            turn.choose_tile(self._early_choice)
        self._early_choice = None
        return True


def dock_button(room: Room, id: str, name: str, action: Action, symbol: str, *keys: str) -> Node:
    """Return a small button for the dock, which loses its label when the text is large."""
    label = name if room.em < LARGE_TEXT else ""
    return Button(id, label, action, symbol, small=True, name=name, keys=keys)


def lights_for_move(lights: Lights, turn: Turn, move: Move) -> Lights:
    """Return lights that point out a move: all of it, or the next click once a tile is chosen."""
    if turn.draft.tile:
        # With the wrong tile chosen, its plots' totals would lead away from the move.
        totals = lights.totals if turn.draft.tile == move.tile or not lights.live else {}
        return with_spotlight(replace(lights, totals=totals), turn.next_click(move))
    return with_spotlight(replace(lights, ghost=move, totals={}), *move_ids(turn.shown, move))


def with_spotlight(lights: Lights, *targets: str) -> Lights:
    """Return the lights with a spotlight on the targets.

    If a target is one of the lit plots, the other plots go dark.
    """
    aimed = {at: build for at, build in lights.totals.items() if ids.plot(at) in targets}
    return replace(
        lights, spotlight=targets, totals=aimed if lights.live and aimed else lights.totals
    )
