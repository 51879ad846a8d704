"""A reviewed game in a sentence, and which level each player resembled."""

from collections.abc import Sequence
from itertools import pairwise

from game.ai.level_list import LEVELS, LOSS_PER_MOVE
from game.learning.review import Review
from game.rules.position import Position
from game.rules.scoring import scores, winners
from game.text.translation import _
from game.thinker.verdict import BLUNDER

# With fewer moves, the figure says more about the deal than about the player.
LEAST_MOVES = 10


def played_like(review: Review, seat: int) -> str | None:
    moves = len(review.turns_of(seat))
    return level_for(review.loss(seat) / moves, len(review.luck)) if moves >= LEAST_MOVES else None


def level_for(loss_a_move: float, players: int) -> str:
    """Weak levels vary more than strong ones, so the borders lie at the geometric means."""
    borders = ((weak * strong) ** 0.5 for weak, strong in pairwise(LOSS_PER_MOVE[players]))
    return LEVELS[sum(loss_a_move < border for border in borders)]


def story(review: Review, end: Position, seat: int, names: Sequence[str]) -> str:
    """How the game went for that seat: against the winner or, if it won, the runner-up."""
    if not end.table.over:
        return _("This game was given up before its end.")
    points = scores(end)
    rival = max((other for other in range(len(points)) if other != seat), key=points.__getitem__)
    if points[seat] == points[rival]:
        return _("{name} and {other} shared the win.").format(name=names[seat], other=names[rival])
    winner, loser = (seat, rival) if seat in winners(end) else (rival, seat)
    margin = points[winner] - points[loser]
    # With more than two, a seat's lead and luck are counted against the others' mean.
    scale = (len(points) - 1) / len(points)
    skill = review.loss(loser) - review.loss(winner)
    luck = scale * (review.luck[winner] - review.luck[loser])
    start = scale * (review.leads[0][winner] - review.leads[0][loser])
    worst = max(review.turns_of(loser), key=lambda turn: review.verdicts[turn].loss)
    slip = review.verdicts[worst].loss

    if slip > max(margin, BLUNDER):
        figure = slip
        words = _("{name} won by {margin}: one move by {other}, in round {round}, cost {points}.")
    elif max(skill, luck, start) < max(1.5, margin / 4):
        figure, words = 0, _("{name} won by {margin}, with no single cause.")
    elif skill >= max(luck, start):
        figure = skill
        words = _("{name} won by {margin} through better play: {other} gave away {points} more.")
    elif luck >= start:
        figure, words = luck, _("{name} won by {margin}, mostly by lucky draws, worth {points}.")
    else:
        figure = start
        words = _("{name} won by {margin}, mostly by the seat and the deal, worth {points}.")
    figures = {"margin": margin, "points": round(figure), "round": worst // len(points) + 1}
    return words.format(name=names[winner], other=names[loser], **figures)
