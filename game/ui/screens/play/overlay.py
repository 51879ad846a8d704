"""An overlay adds one thing to a person's turn in a game: a hint, the coach, a challenge's goal."""

from game.rules.moves import Move
from game.ui.kit.node import Node
from game.ui.kit.screen import Room
from game.ui.table.cards.dock import DockCard
from game.ui.table.state.lights import Lights
from game.ui.table.state.turn import Turn


class Overlay:
    """The game screen asks its overlays in order, and the first to answer has its way.

    By itself, an overlay changes nothing.
    """

    def card(self, room: Room, turn: Turn) -> DockCard | None:
        """What the dock shows in place of the turn's prompt."""
        return None

    def added_to(self, prompt: DockCard, room: Room, turn: Turn) -> DockCard:
        """The turn's prompt, with whatever this adds to it."""
        return prompt

    def button(self, room: Room) -> Node | None:
        """A button beside the prompt."""
        return None

    def advised(self, turn: Turn) -> str:
        """The id of what it advises to press next."""
        return ""

    def lights(self, lights: Lights, turn: Turn) -> Lights:
        """The table's lights, with whatever this points at."""
        return lights

    def why_not(self, id: str, turn: Turn) -> str:
        """Why it forbids pressing that piece."""
        return ""

    def focus(self, turn: Turn) -> str:
        """Where it wants the keyboard."""
        return ""

    def piece_pressed(self) -> None:
        """The person is making their move, so a question for the thinker may come soon."""

    def holds_back(self, move: Move) -> bool:
        """The person has made a whole move. Returns whether that must wait for this overlay."""
        return False

    @property
    def is_holding(self) -> bool:
        """Whether a whole move is waiting for it."""
        return False

    def back(self, turn: Turn) -> bool:
        """Escape was pressed. Returns whether that closed something."""
        return False

    def update(self) -> bool:
        """Take in the thinker's answers. Returns whether the view may have changed."""
        return False

    def clear(self) -> None:
        """The position has changed, or the screen is closing."""
