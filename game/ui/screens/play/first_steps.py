"""The two things that someone who skipped the tutorial must be told, as an overlay on a game."""

from collections.abc import Callable

from game.play.draft import Step
from game.rules.moves import Move
from game.text.translation import _, translatable
from game.ui.kit.content import Text
from game.ui.kit.screen import Room
from game.ui.screens.play.overlay import Overlay
from game.ui.table.cards.dock import WORDS, DockCard, spoken
from game.ui.table.state.turn import Turn
from game.ui.table.words.speech import joined

BRIEFING = {
    Step.TILE: translatable(
        "Whoever has the most points at the end wins. Each turn you build a tile "
        "and take a new one."
    ),
    Step.PLOT: translatable(
        "A tile scores its number, plus the numbers of all tiles with the same picture in its "
        "district. That is matching."
    ),
}


class FirstSteps(Overlay):
    """Says the goal and what matching is, during one turn. `when_told` is called at its end."""

    def __init__(self, when_told: Callable[[], object]) -> None:
        self._when_told, self._is_done = when_told, False

    def added_to(self, prompt: DockCard, room: Room, turn: Turn) -> DockCard:
        if self._is_done or room.notice or turn.draft.step not in BRIEFING:
            return prompt
        words = _(BRIEFING[turn.draft.step])
        said = joined(words, spoken(prompt))
        return prompt._replace(body=Text(words, WORDS), said=said, shows_tips=False)

    def holds_back(self, move: Move) -> bool:
        self._is_done = True
        self._when_told()
        return False
