"""A screen on show: the tree that a person can see, and what outlasts each tree."""

from math import inf

from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.tooltip import tooltip

# Nobody answers faster than this, so a quicker press was meant for what was there before.
REACTION = 0.2


class Stage:
    """`nodes` are those with an id, in the tree's order."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.tree = Node()
        self.nodes: dict[str, Node] = {}
        self.scrolls: list[Scroll] = []
        self.tip: Node | None = None
        self.focus = self._wished = ""
        self._offsets: dict[str, float] = {}
        self._arrivals: dict[str, tuple[Box, float]] = {}

    @property
    def focused(self) -> Node | None:
        return self.nodes.get(self.focus)

    def compose(self, canvas: Canvas, room: Room, arrival: float = -inf) -> None:
        """Lay the screen out afresh. What is new or has moved counts as there since `arrival`."""
        self.tree = self.screen.view(room)
        self.scrolls = [node for node in self.tree.walk() if isinstance(node, Scroll)]
        for scroll in self.scrolls:
            scroll.offsets = self._offsets
        self.tree.place(canvas, room.box)
        self.nodes = {node.id: node for node in self.tree.walk() if node.id}
        before, self._arrivals = self._arrivals, {}
        for id, node in self.nodes.items():
            still = id in before and before[id][0] == node.box
            self._arrivals[id] = before[id] if still else (node.box, arrival)
        wish, focused = self.screen.focus(), self.focused
        if wish != self._wished or not (focused and focused.takes_focus):
            self.focus = self._wished = wish

    def was_seen(self, node: Node, now: float) -> bool:
        return now - self._arrivals[node.id][1] >= REACTION

    def at(self, point: Point | None) -> Node | None:
        nodes = reversed(self.nodes.values())
        return next((node for node in nodes if node.visible.holds(point)), None) if point else None

    def move_focus(self, node: Node) -> None:
        self.focus = node.id
        self.reveal(node)

    def reveal(self, node: Node) -> None:
        for scroll in self.scrolls:
            if node in scroll.walk():
                scroll.reveal(node.box)

    def paint(self, canvas: Canvas, pointed: str = "", ring: bool = False) -> None:
        """`ring` marks the node that is pointed at as the keyboard's."""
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
