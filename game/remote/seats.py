"""The seats of a game with friends far away, and the match that the table shows of it."""

from game.play.host import Host
from game.play.match import Match
from game.play.record import Record
from game.play.seats import Controller, Person
from game.remote.far_game import FarGame
from game.rules.moves import Move
from game.rules.table import View


class Elsewhere(Controller):
    """A seat whose moves come from what has been agreed: a friend's, or a computer's."""

    def __init__(self, game: FarGame) -> None:
        self._game = game

    def move_for(self, view: View) -> Move | None:
        played, turn = self._game.agreement.played, view.table.turn
        return played[turn] if turn < len(played) else None


def host_for(game: FarGame) -> Host:
    """A host whose match begins at the last moves that the table has not shown yet."""

    def save(record: Record) -> None:
        if len(record.moves) > len(game.agreement.moves):
            game.play(record.moves[-1])
        game.note(record)

    record = game.record
    first = max(game.stored.seen, _after_our_last_move(game))
    match = Match(
        record.up_to(first) if first < len(record.moves) else record, save, game.file_name
    )
    seats = range(len(record.players))
    return Host(match, [Person() if seat in game.seats else Elsewhere(game) for seat in seats])


def has_drifted(game: FarGame, match: Match) -> bool:
    """Whether the match cannot reach what is agreed by playing on.

    That is so after a resignation, and after our own seat has moved on another computer.
    """
    made, resignation = len(match.record.moves), game.agreement.resignation
    if resignation and made >= resignation.turn:
        return (made, match.record.resigned) != (resignation.turn, resignation.seat)
    return made < _after_our_last_move(game)


def _after_our_last_move(game: FarGame) -> int:
    turns, size = range(len(game.agreement.played)), len(game.terms.players)
    return max((turn + 1 for turn in turns if turn % size in game.seats), default=0)
