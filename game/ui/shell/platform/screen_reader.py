"""Keeps a screen reader's tree in step with the screen on top, and does what the reader asks."""

import sys
from itertools import count
from typing import Any

from game import TITLE
from game.text.translation import _
from game.ui.kit.controls import Slider
from game.ui.kit.devices.input import Input
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.field import TextField
from game.ui.kit.node import Node, Route
from game.ui.kit.outline import heading_of
from game.ui.kit.stage import Stage
from game.ui.shell.platform.reader_adapter import WINDOW_NUMBER, ReaderAdapter
from game.ui.shell.platform.reader_nodes import TEXT_ROLE, ReaderNode

# Orca 43 ignores live regions, but speaks a change in the focused control's description.
NEWS_IN_THE_FOCUS = sys.platform not in ("win32", "darwin")
RESTING_ID, LIVE_ID, SCREEN_ID, HEADING_ID = "resting", "news", "screen", "screen.heading"


class ScreenReader:
    """Sends the top screen to a screen reader, and carries out the reader's requests."""

    def __init__(self, adapter: ReaderAdapter) -> None:
        self._adapter = adapter
        # A number is never used twice: to AT-SPI a node that has gone stays dead, and a late
        # request must not hit the next screen.
        self._stage: Stage | None = None
        self._numbers: dict[str, int] = {}
        self._unused_numbers = count(2, 2)
        self._sent: dict[int, ReaderNode] = {}
        self._focus = self._news_node = WINDOW_NUMBER
        self._news = self._said = ""
        self._came_with_the_focus = False

    def send(self, stage: Stage, canvas: Canvas, now: float) -> None:
        """Send the reader what has changed in the stage's outline, focus and announcements.

        Where nothing has the focus, as between two turns, it rests on a placeholder.
        """
        if stage is not self._stage:
            self._stage, self._numbers = stage, {}
        name = heading_of(stage.tree)
        # Orca takes a group that opens with a list's item for mere layout, and never names it.
        heard = {self._number(HEADING_ID): ReaderNode(HEADING_ID, "LABEL", name)}
        for node in stage.outline:
            area = canvas.rect(node.visible if node.visible.area else node.box)
            heard[self._number(node.id)] = ReaderNode.of(node, (*area.topleft, *area.bottomright))
        screen, resting = self._number(SCREEN_ID), self._number(RESTING_ID)
        focus = self._number(stage.focus) if stage.focused else resting
        self._take_news(stage, focus, now)
        if focus == resting:
            # Translators: read aloud while the others move, or while points are counted.
            heard[resting] = ReaderNode(RESTING_ID, TEXT_ROLE, _("One moment"))
        if not NEWS_IN_THE_FOCUS:
            heard[self._number(LIVE_ID)] = ReaderNode(LIVE_ID, "LABEL", self._news, live=True)
        elif self._news_node == focus:
            # What a control says of itself follows the news that came with it, and is said once.
            own = heard[focus].description if self._came_with_the_focus else ""
            self._said = self._said or f"{self._news} {own}".strip(" ")
            heard[focus] = heard[focus]._replace(description=self._said)
        left = self._focus
        if focus != left and left in heard:
            # A change to the control that is being left would be spoken, so that comes after.
            self._publish(heard | {left: self._sent[left]}, focus, screen, name)
        self._publish(heard, focus, screen, name)
        self._numbers = {id: n for id, n in self._numbers.items() if n in heard or n == screen}

    def answer(self, request: Any, stage: Stage, input: Input) -> Route | None:
        """Carry out a reader's request. Return the route to follow, if any."""
        ids = {number: id for id, number in self._numbers.items() if stage is self._stage}
        node, actions = stage.nodes.get(ids.get(request.target, "")), self._adapter.kit.Action
        if not node:
            return None
        if request.action == actions.CLICK:
            return input.press_for_reader(stage, node)
        if request.action == actions.FOCUS:
            input.focus_for_reader(stage, node)
        elif request.action in (actions.INCREMENT, actions.DECREMENT):
            node.nudge(1 if request.action == actions.INCREMENT else -1)
        elif request.action == actions.SET_VALUE and request.data:
            _set_value(node, request.data[1])
        return None

    def _take_news(self, stage: Stage, focus: int, now: float) -> None:
        moved = focus != self._focus
        if news := stage.announcements.take(now, moved):
            # Only a change is spoken, so repeated words get a silent difference.
            self._news = news + "\N{NO-BREAK SPACE}" * (news == self._news)
            self._news_node, self._came_with_the_focus, self._said = focus, moved, ""
        elif moved:
            self._news_node, self._news = WINDOW_NUMBER, ""

    def _publish(self, heard: dict[int, ReaderNode], focus: int, screen: int, name: str) -> None:
        changed = {number: each for number, each in heard.items() if self._sent.get(number) != each}
        if changed or focus != self._focus or list(heard) != list(self._sent):
            self._sent, self._focus = heard, focus
            self._adapter.update(lambda: self._update(changed, screen, name))

    def _number(self, id: str) -> int:
        return self._numbers.get(id) or self._numbers.setdefault(id, next(self._unused_numbers))

    def _update(self, changed: dict[int, ReaderNode], screen: int, heading: str) -> Any:
        kit = self._adapter.kit
        window, group = (
            kit.Node(kit.Role.WINDOW),
            kit.Node(
                kit.Role.DIALOG if self._stage and self._stage.screen.veil else kit.Role.GROUP
            ),
        )
        window.set_label(TITLE)
        window.set_children([screen])
        group.set_label(heading)
        group.set_children(list(self._sent))
        update = kit.TreeUpdate(self._focus)
        update.nodes.extend([(WINDOW_NUMBER, window), (screen, group)])
        for number, each in changed.items():
            update.nodes.extend(each.nodes(kit, number))
        return update


def _set_value(node: Node, value: object) -> None:
    if isinstance(node, Slider) and isinstance(value, float) and abs(value) < sys.maxsize:
        node.nudge(round(value) - int(node.value))
    elif isinstance(node, TextField) and isinstance(value, str):
        node.entry.select_all()
        node.entry.insert(value)
