"""What a screen is: state, and a function from that state to a tree of nodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.kit.geometry import Box, Point
from game.ui.kit.node import Node, Route


@dataclass(frozen=True)
class Back(Route):
    """Close this screen."""


class Room(NamedTuple):
    """What a view may depend on besides its screen's state.

    `pointed` is the id under the pointer, in focus or under a long touch: they all show the same.
    `notice` is a message that waits to be read. `carried` is the id being dragged, and where.
    `listening` is whether a screen reader is.
    """

    box: Box
    em: float
    pointed: str = ""
    notice: str = ""
    carried: tuple[str, Point] | None = None
    listening: bool = False


class Screen:
    # How far the screen beneath is darkened, if it shows at all.
    veil = 0.0

    def view(self, room: Room) -> Node:
        """It must change nothing."""
        raise NotImplementedError

    def focus(self) -> str:
        """Where the keyboard belongs now. The focus moves there whenever the answer changes."""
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
        """Escape, or a right-click."""
        return Back()

    def key(self, key: str) -> Route | bool:
        """A key that no node claims. Returns where to go, or whether it was used."""
        return False

    def turn_page(self, step: int) -> None:
        """Page up or down, or one flick of the wheel, where nothing is left to scroll."""

    def refused(self, why: str) -> None:
        """A press on a node that has a refusal in place of an action."""

    def picked_up(self, id: str) -> bool:
        """A drag begins. Returns whether the thing can be carried now."""
        return False

    def dropped(self, id: str, target: str, at: Point) -> Route | None:
        return None

    def keep_clear(self, tree: Node) -> Sequence[Box]:
        """What no tip should cover, of the tree that `view` gave."""
        return []

    def resumed(self) -> None:
        """The screen above it has closed."""

    def close(self) -> None:
        pass
