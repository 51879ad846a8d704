"""Holds an open screen's current tree of nodes, and the state that outlasts each tree."""

from math import dist, inf

from game.ui.kit.announcements import Announcements
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point
from game.ui.kit.node import Node, Role
from game.ui.kit.outline import heading_of, outline
from game.ui.kit.screen import Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.tooltip import tooltip

# Nobody answers faster than this, so a quicker press was meant for what was there before.
REACTION_SECONDS = 0.2
TEXT_ID_PREFIX = "text"
# In units: about the half of a fingertip.
FINGER_REACH = 24


class Stage:
    """An open screen with its laid-out tree, focus, scroll offsets and announcements.

    `nodes` are those with an id, in the tree's order. `outline` is empty with no screen reader.
    """

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.tree = Node()
        self.nodes: dict[str, Node] = {}
        self.scrolls: list[Scroll] = []
        self.tip: Node | None = None
        self.focus = self._requested_focus = ""
        self.outline: list[Node] = []
        self.announcements, self.pinned = Announcements(), ""
        self._announced: set[tuple[str, str]] = set()
        self._offsets: dict[str, float] = {}
        self._arrivals: dict[str, tuple[Box, float]] = {}

    @property
    def focused(self) -> Node | None:
        return self.nodes.get(self.focus)

    def compose(self, canvas: Canvas, room: Room, arrival: float = -inf) -> None:
        """Lay the screen out afresh. What is new or has moved counts as there since `arrival`."""

        def height_of(node: Node, width: float) -> float:
            return node.height(canvas, width) if node.span(canvas)[0] <= width else inf

        self.tree = self.screen.view(room._replace(height_of=height_of))
        self.scrolls = [node for node in self.tree.walk() if isinstance(node, Scroll)]
        for scroll in self.scrolls:
            scroll.offsets = self._offsets
        self.tree.place(canvas, room.box)
        self.outline = self._prepare_for_reader() if room.listening else []
        self.nodes = {node.id: node for node in self.tree.walk() if node.id}
        before, self._arrivals = self._arrivals, {}
        for id, node in self.nodes.items():
            still = id in before and before[id][0] == node.box
            self._arrivals[id] = before[id] if still else (node.box, arrival)
        requested, focused = self.screen.focus(), self.focused
        if requested != self._requested_focus or not (
            focused and (focused.takes_focus or focused.id == self.pinned)
        ):
            self.focus = self._requested_focus = requested

    def _prepare_for_reader(self) -> list[Node]:
        """Return the outline for a screen reader, and announce live text that is new.

        Nodes that can only be read are given ids, so that they take the focus too.
        """
        # Orca would not name a screen whose first line has the same words.
        name = heading_of(self.tree)
        heard = [node for node in outline(self.tree) if node.role != Role.SCROLLBAR]
        heard = [node for node in heard if node.id or node.name != name]
        for number, node in enumerate(node for node in heard if not node.id):
            node.id, node.heard = f"{TEXT_ID_PREFIX}.{number}", True
        for node in heard:
            node.heard |= node.role == Role.IMAGE and node.usable
        live = [(node.group, node.name) for node in self.tree.walk() if node.live and node.name]
        for _key, words in self._announced.difference(live):
            self.announcements.withdraw(words)
        for key, words in live:
            self.announcements.add("" if (key, words) in self._announced else words)
        self._announced = set(live)
        return heard

    def was_seen(self, node: Node, now: float) -> bool:
        """Return whether the node has been in its place long enough for a person to react."""
        return now - self._arrivals[node.id][1] >= REACTION_SECONDS

    def at(self, point: Point | None) -> Node | None:
        """Return the topmost node with an id at that point, if any."""
        nodes = (node for node in reversed(self.nodes.values()) if node.usable or not node.heard)
        return next((node for node in nodes if node.visible.holds(point)), None) if point else None

    def under_finger(self, point: Point) -> Node | None:
        """Return the node that a touch means: the one hit, or else a small one that is near."""
        hit = self.at(point)
        small = [node for node in self.nodes.values() if node.aimed_first and node.usable]
        if (hit and hit.usable) or not small:
            return hit
        nearest = min(small, key=lambda node: dist(node.box.centre, point))
        return nearest if nearest.box.inset(-FINGER_REACH).holds(point) else hit

    def move_focus(self, node: Node) -> None:
        self.focus = node.id
        self.reveal(node)

    def reveal(self, node: Node) -> None:
        """Scroll the node into view."""
        for scroll in self.scrolls:
            if node in scroll.walk():
                scroll.reveal(node.box)

    def paint(self, canvas: Canvas, pointed: str = "", ring: bool = False) -> None:
        """Paint the screen, and the tooltip of the node `pointed`, with a focus ring if `ring`."""
        if self.screen.veil:
            canvas.veil(self.screen.veil)
            canvas.plane += 1
        for node in self.nodes.values():
            node.lit, node.focused = node.id == pointed, node.id == self.focus
        self.tree.paint(canvas)
        self.tip = None
        if (lit := self.nodes.get(pointed)) and lit.visible.area:
            if ring:
                canvas.frame("focus-frame", lit.visible)
            self.tip = tooltip(canvas, lit, self.screen.keep_clear(self.tree))
        if self.tip:
            canvas.plane += 1
            self.tip.paint(canvas)
