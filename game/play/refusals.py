"""The sentences that tell a player why the rules refuse a move."""

from game.rules.moves import Refusal
from game.text.translation import _, translatable

REFUSAL_TEXTS = {
    Refusal.GAME_OVER: translatable("The game is over."),
    Refusal.NOT_YOUR_TURN: translatable("It is another player's turn."),
    Refusal.NOT_IN_HAND: translatable("That tile is not in the player's hand."),
    Refusal.NO_SUCH_PLOT: translatable("That district has no such plot."),
    Refusal.WRONG_COLOUR: translatable("A tile must be built in a district of its own colour."),
    Refusal.PLOT_TAKEN: translatable("That plot is already built on."),
    Refusal.NO_CRANE_LEFT: translatable("All three cranes have been used."),
    Refusal.DISTRICT_HAS_CRANE: translatable("That district already has a crane."),
    Refusal.NOT_OFFERED: translatable("That district does not offer that crane."),
    Refusal.CRANE_TOO_DEAR: translatable("There are not enough coins for that crane."),
    Refusal.NO_SUCH_SLOT: translatable("The disc has no such slot."),
    Refusal.SLOT_EMPTY: translatable("That slot of the disc is empty."),
    Refusal.TILE_TOO_DEAR: translatable("There are not enough coins for that tile."),
}


def refusal_text(refusal: Refusal) -> str:
    return _(REFUSAL_TEXTS[refusal])
