"""The rules' refusals in words."""

from game.i18n import _, later
from game.rules.moves import Refusal

SENTENCES = {
    Refusal.GAME_OVER: later("The game is over."),
    Refusal.NOT_YOUR_TURN: later("It is another player's turn."),
    Refusal.NOT_IN_HAND: later("That tile is not in the player's hand."),
    Refusal.NO_SUCH_PLOT: later("That district has no such plot."),
    Refusal.WRONG_COLOUR: later("A tile must be built in a district of its own colour."),
    Refusal.PLOT_TAKEN: later("That plot is already built on."),
    Refusal.NO_CRANE_LEFT: later("All three cranes have been used."),
    Refusal.DISTRICT_HAS_CRANE: later("That district already has a crane."),
    Refusal.NOT_OFFERED: later("That district does not offer that crane."),
    Refusal.CRANE_TOO_DEAR: later("There are not enough coins for that crane."),
    Refusal.NO_SUCH_SLOT: later("The disc has no such slot."),
    Refusal.SLOT_EMPTY: later("That slot of the disc is empty."),
    Refusal.TILE_TOO_DEAR: later("There are not enough coins for that tile."),
}


def explain(refusal: Refusal) -> str:
    return _(SENTENCES[refusal])
