"""A challenge's goal and its ban, as an overlay on the game."""

from game.play.match import Match
from game.progress.challenges import Ban, Challenge
from game.text.translation import _
from game.ui.kit.content import Text
from game.ui.kit.screen import Room
from game.ui.screens.play.overlay import Overlay
from game.ui.table import ids
from game.ui.table.cards.dock import WORDS, DockCard
from game.ui.table.state.turn import Turn
from game.ui.widgets.challenge_goals import BANS, standing


class ChallengeGoal(Overlay):
    """The overlay that says how far a challenge has got, and why a tile may not be bought."""

    def __init__(self, challenge: Challenge, match: Match) -> None:
        self._challenge, self._match = challenge, match

    def added_to(self, prompt: DockCard, room: Room, turn: Turn) -> DockCard:
        if turn.draft.address or room.notice:
            return prompt
        record = self._match.record
        first = len(record.moves) - self._challenge.given < len(record.players)
        return prompt._replace(body=Text(standing(self._challenge, self._match), WORDS, live=first))

    def why_not(self, id: str, turn: Turn) -> str:
        match ids.parse(id):
            case "disc", int(slot) if turn.draft.address and self._challenge.ban == Ban.BUYING:
                return "" if slot in turn.draft.takes(turn.draft.crane) else _(BANS[Ban.BUYING])
        return ""
