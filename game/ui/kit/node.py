"""The base class of all UI elements. One tree of nodes serves layout, painting, input and focus."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypedDict, Unpack

from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point


@dataclass(frozen=True)
class Route:
    """The base class of navigation requests. Only the shell knows what each kind leads to."""


Action = Callable[[], Route | None]


class Role(Enum):
    """The kind of element that a node is, as a screen reader is told."""

    GROUP = auto()
    TEXT = auto()
    IMAGE = auto()
    BUTTON = auto()
    OPTION = auto()
    SWITCH = auto()
    STEPPER = auto()
    SLIDER = auto()
    FIELD = auto()
    SCROLLBAR = auto()


class Options(TypedDict, total=False):
    """The keyword options that any node accepts. `Node` says what each means."""

    name: str
    role: Role
    chosen: bool
    refusal: str
    description: Callable[[], str]
    live: bool
    tip: "str | Callable[[], Node] | None"
    about: Sequence[Box]
    keys: Sequence[str]
    counts_clicks: bool
    drags: bool
    focusable: bool
    tab_stop: bool
    group: str
    sound: str
    width: float
    grow: float


class Node:
    """An element of a screen, with its children.

    A screen makes its nodes afresh whenever its state changes. Only the ids last.
    """

    id = ""
    role = Role.GROUP
    name = ""
    value = ""
    chosen = False
    action: Action | None = None
    refusal = ""  # why it has no action now
    description: Callable[[], str] | None = None  # for a screen reader, in place of its tip
    live = False  # a screen reader announces its name when that is new
    tip: "str | Callable[[], Node] | None" = None
    tip_floats = True  # if not, its screen shows the tip in a place of its own
    about: Sequence[Box] = ()  # what its tip explains besides itself, and must leave clear
    keys: Sequence[str] = ()  # that press it wherever the focus is
    counts_clicks = False  # the second click of a double-click is a click too
    drags = False
    slides = False
    aimed_first = False  # a finger's first tap only points at it, and may miss it a little
    focusable = True
    tab_stop = True  # if not, only the arrows reach it, from others of its group
    group = ""  # the arrows stay in a group for as long as they can
    leads_to = ""  # the id to which any arrow moves the focus from here
    sound = ""
    width = 0.0  # the width that it asks for at 100% text, in place of its content's
    grow = 0.0  # its share of the room that is left in a row or a column

    # Set by the layout and the stage.
    box = Box(0, 0, 0, 0)
    clip: Box | None = None
    lit = focused = heard = False

    def __init__(self, *children: "Node | None", **options: Unpack[Options]) -> None:
        self.children = [child for child in children if child]
        self.__dict__.update(options)
        self._span: tuple[float, float] | None = None
        self._heights: dict[float, float] = {}

    @property
    def usable(self) -> bool:
        """Whether it can be operated now."""
        return self.action is not None

    @property
    def takes_focus(self) -> bool:
        return self.heard or (self.focusable and (self.usable or self.tip is not None))

    @property
    def shrinks(self) -> bool:
        """Whether it can do with less height than it asks for, by scrolling."""
        return any(child.shrinks for child in self.children)

    @property
    def visible(self) -> Box:
        """The part of its box that is not scrolled out of sight."""
        return self.box.overlap(self.clip) if self.clip else self.box

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all its descendants, depth first."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)

    def span(self, canvas: Canvas) -> tuple[float, float]:
        """Return the least width that it can do with, and the width that it asks for."""
        if self._span is None:
            least, wanted = self.measure_span(canvas)
            self._span = least, max(least, self.width * canvas.em) if self.width else wanted
        return self._span

    def height(self, canvas: Canvas, w: float) -> float:
        """Return the height that it needs at width `w`."""
        if w not in self._heights:
            self._heights[w] = self.measure_height(canvas, w)
        return self._heights[w]

    def place(self, canvas: Canvas, box: Box) -> None:
        self.box = box
        self.place_children(canvas)

    # Unless a subclass says otherwise, the children lie on top of each other.

    def measure_span(self, canvas: Canvas) -> tuple[float, float]:
        """Compute the content's least and wanted widths, which `span` caches."""
        spans = [child.span(canvas) for child in self.children] or [(0, 0)]
        return max(least for least, _wanted in spans), max(wanted for _least, wanted in spans)

    def measure_height(self, canvas: Canvas, w: float) -> float:
        """Compute the height at width `w`, which `height` caches."""
        return max((child.height(canvas, w) for child in self.children), default=0)

    def place_children(self, canvas: Canvas) -> None:
        for child in self.children:
            child.place(canvas, self.box)

    def paint(self, canvas: Canvas) -> None:
        for child in self.children:
            child.paint(canvas)

    # Input.

    def press(self, at: Point | None) -> Route | None:
        """Act on a click at that point or, with None, a key. Return the route to follow, if any."""
        return self.action() if self.action else None

    def read_out(self, key: str, times: int, focus: str) -> str:
        """Return what a key makes a screen reader say, if anything. Only the root is asked.

        `times` counts the key's earlier presses in a row.
        """
        return ""

    def zones(self) -> list[list["Node"]]:
        """Return the parts that a gamepad's shoulders go between. Only the root is asked."""
        return []

    def nudge(self, step: int) -> bool:
        """Step the value for the left (-1) or right (1) key. Return whether the key was used."""
        return False


class Stop(Node):
    """A place where the focus can rest, with nothing to press."""

    role = Role.TEXT

    def __init__(
        self, id: str, *children: Node | None, leads_to: str = "", **options: Unpack[Options]
    ) -> None:
        super().__init__(*children, **options)
        self.id, self.leads_to = id, leads_to

    @property
    def takes_focus(self) -> bool:
        return True


class Spot(Node):
    """A pressable area that draws nothing but its children."""

    role = Role.BUTTON

    def __init__(
        self, id: str, action: Action | None, *children: Node | None, **options: Unpack[Options]
    ) -> None:
        super().__init__(*children, **options)
        self.id, self.action = id, action
