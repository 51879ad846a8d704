"""Handles the mouse, touch and the keyboard, for every screen.

One rule holds throughout: a press acts only on what the person could already see.
"""

from collections.abc import Callable
from math import dist, inf
from typing import NamedTuple

from game.text.printable import printable
from game.ui.kit.devices import focus
from game.ui.kit.devices.keys import repeats
from game.ui.kit.entry import Clipboard
from game.ui.kit.field import TextField, TypeInto
from game.ui.kit.geometry import Point
from game.ui.kit.node import Node, Route
from game.ui.kit.stage import Stage

DOUBLE_CLICK, LONG_TOUCH, FLICK_GAP = 0.5, 0.5, 0.25
# In units: a hand wanders this far between two clicks, or before it means to drag.
DRAG_THRESHOLD = 12
SCROLL_STEP = 56
PAGE_KEYS = {"page up": -1, "page down": 1}


class Click(NamedTuple):
    """A press of the mouse or a finger. `id` is empty if it hit nothing that it could act on."""

    id: str
    at: Point
    time: float
    counts_next: bool = False
    skipped: bool = False
    touch: bool = False


class Input:
    """Turns pointer and key events into actions on a stage's nodes.

    `refresh` must lay the stage out again, after skipping an animation has changed its screen.
    """

    def __init__(
        self,
        refresh: Callable[[], None],
        play_sound: Callable[[str], None],
        clipboard: Clipboard,
    ) -> None:
        self.refresh, self._play_sound, self._clipboard = refresh, play_sound, clipboard
        self.now = 0.0
        self.pointer: Point | None = None
        self.by_keyboard = False
        self.pad = ""  # the make of the gamepad in use, until another device takes over
        # Whether, with a screen reader, the arrows go through the screen in reading order.
        self.arrows_read = True
        self.carried = ""
        self._held_click: Click | None = None
        self._last_click = Click("", (0, 0), -inf)
        self._last_wheel, self._flicked = -inf, False
        self._last_key, self._key_repeats, self._tapped = "", 0, ""

    def pointed(self, stage: Stage) -> str:
        """Return the id under the pointer or, in keyboard use, in focus. Empty if there is none."""
        node = stage.focused if self.by_keyboard else stage.at(self.pointer)
        return node.id if node else ""

    @property
    def holding(self) -> bool:
        """Whether the mouse button or a finger is down."""
        return self._held_click is not None

    def let_go(self) -> None:
        """Cancel any press or drag in progress, as when the screen changes beneath it."""
        self._held_click, self.carried = None, ""

    def move(self, stage: Stage, at: Point) -> None:
        """Handle pointer movement, which may slide a control, start a drag or scroll by touch."""
        before, self.pointer, self.by_keyboard, self.pad = self.pointer, at, False, ""
        click = self._held_click
        if not click or self.carried or dist(click.at, at) <= DRAG_THRESHOLD:
            return
        node = stage.nodes.get(click.id)
        if node and node.slides:
            node.press(at)
        elif node and node.drags:
            self.carried = node.id if stage.screen.picked_up(node.id) else ""
        elif click.touch and before and self._scroll(stage, before[1] - at[1], click.at):
            self._held_click = click._replace(id="")

    def down(self, stage: Stage, at: Point, touch: bool = False) -> None:
        """Handle the start of a click or touch."""
        self.pointer, self.by_keyboard, self.pad = at, False, ""
        stage.announcements.person_acted()
        self.let_go()
        node = stage.under_finger(at) if touch else stage.at(at)
        if self._is_ignored_second_click(node, at):
            return
        id = node.id if node and stage.was_seen(node, self.now) else ""
        self._held_click = self._last_click = Click(
            id, at, self.now, False, self.skip_animation(stage), touch
        )

    def up(self, stage: Stage, at: Point) -> Route | None:
        """Finish a click or drop what was dragged. Return the route to follow, if any."""
        click, carried = self._held_click, self.carried
        self.let_go()
        if not click:
            return None
        node = stage.under_finger(at) if click.touch else stage.at(at)
        if click.touch and not carried and self.now - click.time >= LONG_TOUCH:
            return None
        # A finger that has gone points at nothing.
        self.pointer, tapped, self._tapped = None if click.touch else at, self._tapped, ""
        if node and node.id == click.id and not carried:
            self._last_click = click._replace(counts_next=node.counts_clicks)
            if click.touch:
                return self._tap(stage, node, at, click, again=node.id == tapped)
            return self._press(stage, node, at, click.skipped)
        if node and node.id == click.id:
            return None
        return stage.screen.dropped(carried, node.id if node else "", at) if carried else None

    def right_click(self, stage: Stage, at: Point) -> Route | None:
        """Go back, as Escape does. Return the route to follow, if any."""
        if self._is_ignored_second_click(None, at):
            return None
        self._last_click = Click("", at, self.now)
        return self.back(stage)

    def wheel(self, stage: Stage, notches: float) -> None:
        """Scroll or, where nothing can scroll, turn a page.

        A touchpad sends a flick as many small turns, of which one at most turns a page.
        """
        if self.now - self._last_wheel > FLICK_GAP:
            self._flicked = False
        self._last_wheel = self.now
        if self._scroll(stage, notches * SCROLL_STEP, self.pointer):
            self._flicked = True
        elif notches and not self._flicked:
            self._flicked = True
            stage.screen.turn_page(1 if notches > 0 else -1)

    def type(self, stage: Stage, text: str) -> None:
        """Insert typed text into the focused field."""
        if isinstance(stage.focused, TextField):
            stage.focused.entry.insert(text)

    def compose(self, stage: Stage, text: str) -> None:
        """Show an input method's unfinished text in the focused field."""
        if isinstance(stage.focused, TextField):
            stage.focused.entry.composing = printable(text)

    def focus_for_reader(self, stage: Stage, node: Node) -> None:
        """Move the focus at a screen reader's request.

        A reader may go where Tab does not, to hear why a control cannot be used.
        """
        self.by_keyboard, stage.pinned = True, node.id
        stage.move_focus(node)

    def press_for_reader(self, stage: Stage, node: Node) -> Route | None:
        """Press a node at a screen reader's request. Return the route to follow, if any.

        The request names its target, so it cannot have been meant for what was there before.
        """
        self.by_keyboard = True
        stage.announcements.person_acted()
        skipped = self.skip_animation(stage)
        still = stage.nodes.get(node.id)
        if still and still.takes_focus:
            stage.focus = still.id
        return self._press(stage, still, None, skipped) if still else None

    def key(self, stage: Stage, key: str, held: bool = False) -> Route | None:
        """Handle a key press; `held` marks a repeat. Return the route to follow, if any."""
        if not key or (held and not repeats(key)):
            return None
        stage.announcements.person_acted()
        self.pad = ""
        self._last_key, self._key_repeats = (
            key,
            self._key_repeats + 1 if key == self._last_key else 0,
        )
        field = stage.focused if isinstance(stage.focused, TextField) else None
        if field and field.entry.press(key, self._clipboard):
            return None
        if key == "enter" and field and field.submit:
            return field.submit()
        if stage.outline and (words := stage.tree.read_out(key, self._key_repeats, stage.focus)):
            stage.announcements.add(words)
            return None
        if key == "escape":
            return self.back(stage)
        if node := next((node for node in stage.nodes.values() if key in node.keys), None):
            self.by_keyboard = True
            return self.press_by_key(stage, node)
        if used := stage.screen.key(key):
            return used if isinstance(used, Route) else None
        if key in ("enter", "space") and not field:
            self.by_keyboard = True
            return self.press_by_key(stage, stage.focused)
        if key in PAGE_KEYS:
            self._page(stage, PAGE_KEYS[key])
        elif key in ("tab", "shift+tab", "enter", *focus.ARROWS):
            self.by_keyboard = True
            self.navigate(stage, key)
        return None

    def _tap(self, stage: Stage, node: Node, at: Point, click: Click, again: bool) -> Route | None:
        """A finger cannot hover, so a tap also shows what pointing would."""
        only_points = node.aimed_first and node.usable and not again
        if only_points or (node.tip and (node.drags or not node.usable)):
            self.pointer, self._tapped = node.visible.centre, node.id
        if only_points:
            self._last_click = click._replace(counts_next=True)
            return None
        route = self._press(stage, node, at, click.skipped)
        return TypeInto(node.entry, node.name) if isinstance(node, TextField) else route

    def _is_ignored_second_click(self, node: Node | None, at: Point) -> bool:
        """Return whether this is the second click of a double-click, and is to be ignored."""
        last = self._last_click
        soon = self.now - last.time < DOUBLE_CLICK and dist(last.at, at) <= DRAG_THRESHOLD
        return soon and not (last.counts_next and node and node.id == last.id)

    def skip_animation(self, stage: Stage) -> bool:
        """Finish what is moving. Return whether anything was."""
        if skipped := stage.screen.skip():
            self.refresh()
        return skipped

    def back(self, stage: Stage) -> Route | None:
        self.let_go()
        self.skip_animation(stage)
        return stage.screen.back()

    def press_by_key(self, stage: Stage, node: Node | None) -> Route | None:
        """Press a node, if it has been there long enough to be seen."""
        seen = node and stage.was_seen(node, self.now)
        skipped = self.skip_animation(stage)
        still = stage.nodes.get(node.id) if node and seen else None
        return self._press(stage, still, None, skipped) if still else None

    def _press(self, stage: Stage, node: Node, at: Point | None, skipped: bool) -> Route | None:
        if not node.usable:
            # A press that was only meant to skip gets no refusal.
            if node.refusal and not skipped:
                stage.screen.refused(node.refusal)
            return None
        if at and node.focusable:
            stage.focus = node.id
        if node.sound:
            self._play_sound(node.sound)
        return node.press(at)

    def navigate(self, stage: Stage, key: str) -> None:
        """Move the focus as that arrow or Tab does."""
        self.skip_animation(stage)
        nodes, start = [node for node in stage.nodes.values() if node.takes_focus], stage.focused
        nodes = [node for node in nodes if self.arrows_read or node.usable or not node.heard]
        way = focus.ARROWS.get(key)
        if not (way and start):
            target = focus.after_tab(start, nodes, -1 if key == "shift+tab" else 1)
        elif start.leads_to in stage.nodes:
            target = stage.nodes[start.leads_to]
        elif way[0] and start.nudge(way[0]):
            return
        elif stage.outline and self.arrows_read:
            target = focus.in_line(start, nodes, sum(way))
        else:
            target = focus.after_arrow(start, nodes, way)
        if target:
            stage.move_focus(target)
        elif way:
            self._scroll(stage, way[1] * SCROLL_STEP, None)

    def _page(self, stage: Stage, step: int) -> None:
        if not any(each.move(step * (each.box.h - SCROLL_STEP / 2)) for each in stage.scrolls):
            stage.screen.turn_page(step)

    def _scroll(self, stage: Stage, by: float, at: Point | None) -> bool:
        under = [each for each in stage.scrolls if at and each.box.holds(at)]
        return any(each.move(by) for each in reversed(under or stage.scrolls))
