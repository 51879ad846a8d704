"""Solves endings from one seat's view, averaging each move's result over the possible deals."""

from collections import Counter

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.arrays.chance import every_deal
from game.ai.arrays.vacancies import Doubles, Ints
from game.ai.endings import minimax
from game.ai.endings.minimax import INFINITY
from game.ai.final_worth import outcomes
from game.ai.network.model import Network
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.table import View

# By number of players: the most turns left that are solved, and the most deals at that depth.
# With fewer turns left the limit is MAX_DEALS, and beyond it a sample of that size is solved.
SOLVING_LIMITS = {2: (7, 2), 3: (5, 4), 4: (5, 4)}
MAX_DEALS = 24
# Seven turns from the end with a draw still open, only the network's best moves are solved.
SHORTLIST_LENGTH = 8
# So many rivals are tested against the leading move at first, and then all the others.
RIVALS_TESTED_FIRST = 4


def deals_to_solve(view: View) -> Counter[Position] | None:
    """Return the deals that fit the view, counted by likelihood; None if too early to solve."""
    max_turns, most = SOLVING_LIMITS[len(view.table.seats)]
    if view.table.turns_left > max_turns:
        return None
    every = every_deal(view)
    deals = Counter(every)
    if view.table.turns_left == max_turns:
        return deals if len(deals) <= most else None
    return deals if len(deals) <= MAX_DEALS else Counter(Dice(0).shuffled(every)[:MAX_DEALS])


class Ending:
    """A solver for one ending, which searches only as much as each question needs.

    Moves are indices into `moves`.
    """

    def __init__(self, network: Network, deals: Counter[Position], plays_for_win: bool) -> None:
        self._network, self._plays_for_win = network, plays_for_win
        self._deals = batch = Batch.of(list(deals))
        self._weights = np.array(list(deals.values()))
        batch.score_finished_hands()
        first = batch.select(np.array([0]))
        self.moves = first.moves(every=True)
        self.exact = len(deals) == 1
        self._order = np.argsort(-network.values(first, self.moves), kind="stable")
        self._shortlist = SHORTLIST_LENGTH if batch.turns_left == 7 and not self.exact else None
        # The mover has the same moves in every deal.
        self._moves_in_all_deals, shape = batch.moves(every=True), (len(deals), len(self._order))
        # Shape (deal, move, seat): the final scores. Where not `_known`, the mover's are at most
        # these; two players' scores are right only in their difference.
        self._final_scores = np.repeat(batch.scores[:, None], shape[1], axis=1)
        self._final_scores[..., batch.mover] += INFINITY
        self._known = np.zeros(shape, bool)
        if batch.players > 2 or batch.turns_left <= 2:
            self._final_scores = minimax.final_scores(
                batch, self._moves_in_all_deals, batch.mover
            ).reshape(*shape, -1)
            self._known[:] = True

    def best_of(self, allowed: Ints) -> int:
        """Return the best of the `allowed` moves. The network's preference breaks ties."""
        moves = self._order[np.isin(self._order, allowed)][: self._shortlist]
        if not self._known[:, moves].all(axis=0).any():
            self._solve(moves[:1])
        batch_size: int | None = RIVALS_TESTED_FIRST
        while True:
            worth, known = (
                self._worth(moves, self._plays_for_win),
                self._known[:, moves].all(axis=0),
            )
            leader = np.where(known, worth, -np.inf).argmax()
            rivals = moves[worth > worth[leader]]
            if not len(rivals):
                return int(moves[leader])
            floor = self._gains()[:, moves[leader]]
            if not self._solve(rivals[:batch_size], floor):
                # Better in one deal and worse in another: by how much?
                self._solve(rivals[:1])
            batch_size = None

    def worth(self, move: int) -> float:
        """Return the move's value as `outcomes` measures it, averaged over the deals."""
        self._solve(np.array([move]))
        return float(self._worth(np.array([move]), self._plays_for_win)[0])

    def lead(self, move: int) -> float:
        """Return the mover's final lead after the move, averaged over the deals."""
        self._solve(np.array([move]))
        return float(self._worth(np.array([move]), plays_for_win=False)[0])

    def margin(self, move: int) -> int:
        """Return the mover's final score less the best of the others', in an exact ending."""
        self._solve(np.array([move]))
        scores, seat = self._final_scores[0, move], self._deals.mover
        return int(scores[seat] - np.delete(scores, seat).max())

    def _worth(self, moves: Ints, plays_for_win: bool) -> Doubles:
        each = outcomes(self._final_scores[:, moves], self._deals.mover, plays_for_win)
        return np.asarray(np.round(np.average(each, axis=0, weights=self._weights), 6))

    def _gains(self) -> Ints:
        """Return the most that a move adds to the lead with two players, shape (deal, move)."""
        seat = self._deals.mover
        return np.asarray(self._final_scores[..., seat] - self._deals.scores[:, seat, None])

    def _solve(self, moves: Ints, floor: Ints | None = None) -> bool:
        """Search the moves in each deal where they may beat its floor.

        Return whether there was anything to search.
        """
        if floor is None:
            floor = np.full(len(self._deals), -INFINITY)
        deal, place = np.nonzero(
            ~self._known[:, moves] & (self._gains()[:, moves] > floor[:, None])
        )
        if not len(deal):
            return False
        move, seat = moves[place], self._deals.mover
        some = self._moves_in_all_deals.only(deal * len(self._order) + move)
        ceiling = np.full(len(deal), INFINITY)
        gains = minimax.gain_of(self._network, self._deals, some, floor[deal], ceiling)
        self._final_scores[deal, move, seat] = self._deals.scores[deal, seat] + gains
        self._known[deal, move] = gains > floor[deal]
        return True
