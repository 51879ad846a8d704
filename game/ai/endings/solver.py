"""Endings solved from one seat's view: each move's result, averaged over what cannot be seen."""

from collections import Counter

import numpy as np

from game.ai.arrays.batch import Batch
from game.ai.arrays.chance import every_deal
from game.ai.arrays.vacancies import Doubles, Ints
from game.ai.endings import minimax
from game.ai.endings.minimax import ENDLESS
from game.ai.final_worth import outcomes
from game.ai.network.model import Network
from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.table import View

# By players: the most turns left that are solved, and how many different deals there is then
# time for. With fewer turns left there is time for plenty, and of more a sample serves.
REACH = {2: (7, 2), 3: (5, 4), 4: (5, 4)}
PLENTY = 24
# Seven turns from the end with a draw still open, only the network's best moves are solved.
SHORTLIST = 8
# So many rivals are tested against the leading move at first, and then all the others.
FIRST_RIVALS = 4


def deals_to_solve(view: View) -> Counter[Position] | None:
    """The deals that fit the view, by how likely they are; None if it is too early to solve."""
    reach, most = REACH[len(view.table.seats)]
    if view.table.turns_left > reach:
        return None
    every = every_deal(view)
    deals = Counter(every)
    if view.table.turns_left == reach:
        return deals if len(deals) <= most else None
    return deals if len(deals) <= PLENTY else Counter(Dice(0).shuffled(every)[:PLENTY])


class Ending:
    """Works out no more than it is asked. Moves are indices into `moves`."""

    def __init__(self, network: Network, deals: Counter[Position], plays_for_win: bool) -> None:
        self._network, self._plays_for_win = network, plays_for_win
        self._deals = batch = Batch.of(list(deals))
        self._weights = np.array(list(deals.values()))
        batch.score_finished_hands()
        first = batch.select(np.array([0]))
        self.moves = first.moves(every=True)
        self.exact = len(deals) == 1
        self._order = np.argsort(-network.values(first, self.moves), kind="stable")
        self._shortlist = SHORTLIST if batch.turns_left == 7 and not self.exact else None
        # The mover has the same moves in every deal.
        self._all, shape = batch.moves(every=True), (len(deals), len(self._order))
        # Shape (deal, move, seat): the final scores. Where not `_known`, the mover's are at most
        # these; two players' scores are right only in their difference.
        self._ends = np.repeat(batch.scores[:, None], shape[1], axis=1)
        self._ends[..., batch.mover] += ENDLESS
        self._known = np.zeros(shape, bool)
        if batch.players > 2 or batch.turns_left <= 2:
            self._ends = minimax.final_scores(batch, self._all, batch.mover).reshape(*shape, -1)
            self._known[:] = True

    def best_of(self, allowed: Ints) -> int:
        """Of equal moves, the one that the network likes best."""
        moves = self._order[np.isin(self._order, allowed)][: self._shortlist]
        if not self._known[:, moves].all(axis=0).any():
            self._solve(moves[:1])
        batch_size: int | None = FIRST_RIVALS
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
        self._solve(np.array([move]))
        return float(self._worth(np.array([move]), self._plays_for_win)[0])

    def lead(self, move: int) -> float:
        """The mover's final lead."""
        self._solve(np.array([move]))
        return float(self._worth(np.array([move]), plays_for_win=False)[0])

    def margin(self, move: int) -> int:
        """In an exact ending: the mover's final score, less the best of the others'."""
        self._solve(np.array([move]))
        scores, seat = self._ends[0, move], self._deals.mover
        return int(scores[seat] - np.delete(scores, seat).max())

    def _worth(self, moves: Ints, plays_for_win: bool) -> Doubles:
        each = outcomes(self._ends[:, moves], self._deals.mover, plays_for_win)
        return np.asarray(np.round(np.average(each, axis=0, weights=self._weights), 6))

    def _gains(self) -> Ints:
        """Shape (deal, move): what the mover of two adds to their lead, at most."""
        seat = self._deals.mover
        return np.asarray(self._ends[..., seat] - self._deals.scores[:, seat, None])

    def _solve(self, moves: Ints, floor: Ints | None = None) -> bool:
        """Search them in each deal where they may be above its floor. Was there any?"""
        if floor is None:
            floor = np.full(len(self._deals), -ENDLESS)
        deal, place = np.nonzero(
            ~self._known[:, moves] & (self._gains()[:, moves] > floor[:, None])
        )
        if not len(deal):
            return False
        move, seat = moves[place], self._deals.mover
        some = self._all.only(deal * len(self._order) + move)
        ceiling = np.full(len(deal), ENDLESS)
        gains = minimax.gain_of(self._network, self._deals, some, floor[deal], ceiling)
        self._ends[deal, move, seat] = self._deals.scores[deal, seat] + gains
        self._known[deal, move] = gains > floor[deal]
        return True
