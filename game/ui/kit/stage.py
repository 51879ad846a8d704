"""A screen on show: the tree that a person can see, and what outlasts each tree."""

from math import inf

from game.ui.kit.announcements import Announcements
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box, Point
from game.ui.kit.node import Node, Role
from game.ui.kit.outline import heading_of, outline
from game.ui.kit.screen import Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.tooltip import tooltip

# Nobody answers faster than this, so a quicker press was meant for what was there before.
REACTION = 0.2
READ = "text"


class Stage:
    """`nodes` are those with an id, in the tree's order. `outline` is empty with no listener."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.tree = Node()
        self.nodes: dict[str, Node] = {}
        self.scrolls: list[Scroll] = []
        self.tip: Node | None = None
        self.focus = self._wished = ""
        self.outline: list[Node] = []
        self.announcements, self.pinned = Announcements(), ""
        self._told: set[tuple[str, str]] = set()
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
        self.outline = self._listen() if room.listening else []
        self.nodes = {node.id: node for node in self.tree.walk() if node.id}
        before, self._arrivals = self._arrivals, {}
        for id, node in self.nodes.items():
            still = id in before and before[id][0] == node.box
            self._arrivals[id] = before[id] if still else (node.box, arrival)
        wish, focused = self.screen.focus(), self.focused
        if wish != self._wished or not (
            focused and (focused.takes_focus or focused.id == self.pinned)
        ):
            self.focus = self._wished = wish

    def _listen(self) -> list[Node]:
        """What can only be read takes the focus too, and what is live and new becomes news."""
        # Orca would not name a screen whose first line has the same words.
        name = heading_of(self.tree)
        heard = [node for node in outline(self.tree) if node.role != Role.SCROLLBAR]
        heard = [node for node in heard if node.id or node.name != name]
        for number, node in enumerate(node for node in heard if not node.id):
            node.id, node.heard = f"{READ}.{number}", True
        for node in heard:
            node.heard |= node.role == Role.IMAGE and node.usable
        live = [(node.group, node.name) for node in self.tree.walk() if node.live and node.name]
        for _key, words in self._told.difference(live):
            self.announcements.withdraw(words)
        for key, words in live:
            self.announcements.add("" if (key, words) in self._told else words)
        self._told = set(live)
        return heard

    def was_seen(self, node: Node, now: float) -> bool:
        return now - self._arrivals[node.id][1] >= REACTION

    def at(self, point: Point | None) -> Node | None:
        nodes = (node for node in reversed(self.nodes.values()) if node.usable or not node.heard)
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
