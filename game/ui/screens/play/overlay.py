"""The base class of the overlays: the hint, the coach and a challenge's goal."""

from game.rules.moves import Move
from game.ui.kit.node import Node
from game.ui.kit.screen import Room
from game.ui.table.cards.dock import DockCard
from game.ui.table.state.lights import Lights
from game.ui.table.state.turn import Turn


class Overlay:
    """Adds one feature to a person's turn in a game. The base class changes nothing.

    The game screen asks its overlays in order, and uses the first answer.
    """

    def card(self, room: Room, turn: Turn) -> DockCard | None:
        """Return a card for the dock to show in place of the turn's prompt, or None."""
        return None

    def added_to(self, prompt: DockCard, room: Room, turn: Turn) -> DockCard:
        """Return the turn's prompt, with whatever this overlay adds to it."""
        return prompt

    def button(self, room: Room) -> Node | None:
        """Return a button to go beside the prompt, or None."""
        return None

    def advised(self, turn: Turn) -> str:
        """Return the id of what this overlay advises to press next, or ""."""
        return ""

    def lights(self, lights: Lights, turn: Turn, pointed: str) -> Lights:
        """Return the table's lights, with whatever this overlay points at."""
        return lights

    def why_not(self, id: str, turn: Turn) -> str:
        """Return why this overlay forbids pressing that piece, or "" if it does not."""
        return ""

    def focus(self, turn: Turn) -> str:
        """Return the id that should have the keyboard focus, or "" for no preference."""
        return ""

    def piece_pressed(self) -> None:
        """React to a press on a piece, a sign that the thinker may be needed soon."""

    def holds_back(self, move: Move) -> bool:
        """Look at the person's whole move. Returns whether it must wait for this overlay."""
        return False

    @property
    def is_holding(self) -> bool:
        """Whether a whole move is waiting for this overlay."""
        return False

    def back(self, turn: Turn) -> bool:
        """Handle Escape. Returns whether that closed something."""
        return False

    def update(self) -> bool:
        """Take in the thinker's answers. Returns whether the view may have changed."""
        return False

    def clear(self) -> None:
        """Drop any state and jobs, because the position has changed or the screen is closing."""
