"""One training run and its folder."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.arrays.batch import Batch, Moves
from game.ai.arrays.vacancies import Floats
from game.ai.network.model import Weights, rounded
from game.formats.board_file import frankfurt
from tools.training.compiled import CompiledNetwork
from tools.training.learner import CompiledPass, Inputs, fresh_weights, grown, inputs_after, revived
from tools.training.optimiser import Optimiser
from tools.training.selfplay import (
    FIRST_DEAL,
    deal_batch,
    duel,
    fresh_deals,
    self_play,
    training_board,
)

BOARDS = 4096
GAMES_A_ROUND = 128
MINIBATCH = 256
MINIBATCHES_A_STEP = 6
# Each move is learned from twice, on average, within eight rounds.
USES, REMEMBERED = 2, 8
GAMES_A_SAVE = 4096
CURVE_DEALS = 2000


def rate(games: int) -> float:
    """It does not depend on the run's length, so a longer run passes through a shorter one."""
    return float(1.5e-3 / (1 + games / 8000) ** 0.5)


def greedy(batch: Batch) -> tuple[Moves, Floats]:
    moves = batch.moves()
    lots = np.random.default_rng(len(moves.game)).random(len(moves.game))
    return moves, np.asarray(moves.points * 4 + moves.coins + lots, np.float32)


class Start(NamedTuple):
    """Weights, and the games that made them, from which the learning rate follows."""

    weights: Path
    games: int


class Run:
    """With a `start` it goes on from those weights, and counts their games as its own."""

    def __init__(
        self, folder: Path, players: int, seed: int, units: int, start: Start | None = None
    ) -> None:
        self.folder, self.players, self.seed = folder, players, seed
        self.games = 0
        first = FIRST_DEAL * seed
        self._boards = deal_batch(players, range(first, first + BOARDS), training_board)
        sample = self._boards.select(np.array([0]))
        inputs = inputs_after(sample, sample.moves().only(np.array([0])))
        rng = np.random.default_rng(seed)
        self.optimiser = Optimiser(fresh_weights(inputs, units, rng))
        rows = REMEMBERED * GAMES_A_ROUND * sample.turns_left
        self._targets = np.empty(rows, np.float32)
        self._inputs = Inputs(*(np.empty((rows, *part.shape[1:]), np.float32) for part in inputs))
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "state.npz").exists():
            self._resume()
        elif start:
            with np.load(start.weights) as weights:
                given = grown(weights, inputs, units)
            first_round = self._inputs.rows(slice(rows // REMEMBERED))
            batch = fresh_deals(self._boards, GAMES_A_ROUND, rng)
            self_play(CompiledNetwork(given), batch, rng, first_round)
            self.optimiser, self.games = Optimiser(revived(given, first_round, rng)), start.games
            self.export(folder / f"{self.games}.npz")

    def train(self, games: int) -> None:
        with tqdm(total=games, initial=self.games, unit="game", mininterval=2) as bar:
            while self.games < games:
                self._round()
                bar.update(GAMES_A_ROUND)
                if self.games % GAMES_A_SAVE == 0:
                    if self.games.bit_count() == 1:
                        bar.write(self._measure())
                    self._save()

    def export(self, path: Path) -> None:
        # Rounded, they play the same and take half the room in a download.
        _write(path, rounded(self.optimiser.average))

    def _round(self) -> None:
        rng = np.random.default_rng([self.seed, self.games])
        # The memory starts afresh at each save, so that a resumed run need not have kept it.
        count, each = self.games % GAMES_A_SAVE // GAMES_A_ROUND, len(self._targets) // REMEMBERED
        part = slice(count % REMEMBERED * each, (count % REMEMBERED + 1) * each)
        network = CompiledNetwork(self.optimiser.latest)
        batch = fresh_deals(self._boards, GAMES_A_ROUND, rng)
        self._targets[part] = self_play(network, batch, rng, self._inputs.rows(part))
        known = each * min(count + 1, REMEMBERED)
        steps = round(USES * each / MINIBATCH / MINIBATCHES_A_STEP)
        for step in rng.integers(known, size=(steps, MINIBATCHES_A_STEP, MINIBATCH)):
            slopes = [
                CompiledPass(self.optimiser.latest, self._inputs, rows).gradient(
                    self._targets[rows]
                )
                for rows in step
            ]
            self.optimiser.step(slopes, rate(self.games))
        self.games += GAMES_A_ROUND
        self.optimiser.blend(min(1, 16 * GAMES_A_ROUND / self.games))

    def _measure(self) -> str:
        self.export(self.folder / f"{self.games}.npz")
        rivals = [greedy]
        if (last := self.folder / f"{self.games // 2}.npz").exists():
            with np.load(last) as weights:
                rivals.append(CompiledNetwork(weights).moves_and_values)
        deals = deal_batch(self.players, range(CURVE_DEALS), lambda _: frankfurt())
        line = str(self.games)
        for rival in rivals:
            leads = duel(
                CompiledNetwork(self.optimiser.average).moves_and_values, rival, deals
            ).mean(axis=0)
            line += f",{leads.mean():.2f},{1.96 * leads.std() / len(leads) ** 0.5:.2f}"
        with (self.folder / "curve.csv").open("a") as curve:
            if not curve.tell():
                print("games,over greedy,95%,over half the games,95%", file=curve)
            print(line, file=curve)
        return line

    def _save(self) -> None:
        _write(self.folder / "state.npz", self.optimiser.state() | {"games": np.array(self.games)})

    def _resume(self) -> None:
        with np.load(self.folder / "state.npz") as state:
            self.games = int(state["games"])
            self.optimiser.resume(state)


def _write(path: Path, arrays: Weights) -> None:
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, allow_pickle=False, **arrays)
    draft.replace(path)
