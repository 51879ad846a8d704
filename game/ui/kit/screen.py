"""The base class of screens. A screen is state, and a function from it to a tree of nodes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.kit.geometry import Box, Point
from game.ui.kit.node import Node, Route


@dataclass(frozen=True)
class Back(Route):
    """The route that closes the top screen."""


class Room(NamedTuple):
    """The context that a screen's view may depend on, besides the screen's own state.

    `pointed` is the id under the pointer, in focus or under a long touch: they all show the same.
    `notice` is a message that waits to be read. `carried` is the id being dragged, and where.
    `listening` is whether a screen reader is active. `height_of` measures a node at a width, and
    is infinite where that is too narrow.
    """

    box: Box
    em: float
    pointed: str = ""
    notice: str = ""
    carried: tuple[str, Point] | None = None
    listening: bool = False
    height_of: Callable[[Node, float], float] = lambda _node, _width: 0


class Screen:
    """One page or dialog of the interface. Subclasses give `view`, and the hooks that they need."""

    # How far the screen beneath is darkened, if it shows at all.
    veil = 0.0
    # Whether it paints scenery that moves by the canvas's `life`.
    has_life = False

    def view(self, room: Room) -> Node:
        """Build the tree of nodes for the current state. It must change nothing."""
        raise NotImplementedError

    def focus(self) -> str:
        """Return the id that should have the focus. The focus moves whenever the answer changes."""
        return ""

    def update(self, seconds: float) -> Route | bool:
        """Let time pass. Returns where to go, or whether the view may have changed."""
        return False

    def poll(self, covered: bool) -> bool:
        """Go on with what runs behind the screen, even while another screen covers it.

        Returns whether the view may have changed.
        """
        return False

    def idle(self) -> Route | bool:
        """Do a little work while nothing happens. Returns where to go, or whether there was any."""
        return False

    @property
    def moving(self) -> bool:
        """Whether the last tree paints differently from moment to moment."""
        return False

    def skip(self) -> bool:
        """Finish what is moving, before a press is acted on. Returns whether anything was."""
        return False

    def back(self) -> Route | None:
        """Handle Escape or a right-click. Returns where to go."""
        return Back()

    def key(self, key: str) -> Route | bool:
        """Handle a key that no node claims. Returns where to go, or whether it was used."""
        return False

    def turn_page(self, step: int) -> None:
        """Handle Page Up, Page Down or one flick of the wheel, where nothing is left to scroll."""

    def refused(self, why: str) -> None:
        """Handle a press on a disabled node. `why` is the node's `refusal`."""

    def picked_up(self, id: str) -> bool:
        """Handle the start of a drag. Returns whether the node can be dragged now."""
        return False

    def dropped(self, id: str, target: str, at: Point) -> Route | None:
        """Handle a drop of node `id` on `target`, which may be empty. Returns where to go."""
        return None

    def keep_clear(self, tree: Node) -> Sequence[Box]:
        """Return the boxes that no tooltip should cover, in the tree that `view` gave."""
        return []

    def resumed(self) -> None:
        """Handle being on top again, after the screen above has closed."""

    def close(self) -> None:
        """Clean up as the screen leaves the stack."""
