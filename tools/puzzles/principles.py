"""Measure the figures of “How to play well” in two-player self-play, and pick its positions."""

import json
from dataclasses import replace

import numpy as np

from game.ai.arrays import vacancies
from game.ai.arrays.batch import WORTH_BY_COLOUR, Batch, Moves
from game.ai.arrays.vacancies import Floats
from game.assets import asset
from game.formats.board_file import frankfurt
from game.learning.coach.comparison import on_theme
from game.learning.coach.facts import Topic
from game.learning.practice.exercises import TOPICS
from game.learning.practice.principles import PRINCIPLES_FILE
from game.learning.practice.puzzles import Theme, puzzles
from game.rules.board import SLOTS
from game.thinker.judging import judge_by
from tools.speedup import compiled
from tools.training.selfplay import Policy, deal_batch, duel

DEALS = 1024
MOMENTS = (12, 21, 30, 39)
# The position to try is the theme's easiest puzzle whose answer the coach explains by this topic.
EXAMPLES = {
    "answer": (Theme.BLOCK, Topic.FILLS_DISTRICT),
    "follow-up": (Theme.SET_UP, Topic.WAITS),
    "coins": (Theme.SET_UP, Topic.COIN_FOR_NEXT_CRANE),
    "cranes": (Theme.CRANE_TIMING, Topic.CRANE_FOR_LATER),
    "gift": (Theme.DISC, Topic.COIN_STOPS_RIVAL),
    "final hand": (Theme.FINAL_HAND, Topic.LATE_HAND),
}


def strong(batch: Batch) -> tuple[Moves, Floats]:
    return compiled(2).moves_and_values(batch)


def blind_to_hands(batch: Batch) -> tuple[Moves, Floats]:
    """To it, the other's tiles are all still hidden."""
    theirs = batch.seen * (np.arange(2) != batch.mover)[:, None].astype(np.float32)
    return strong(replace(batch, seen=batch.seen - theirs, hidden=batch.hidden + theirs))


def play_on(batch: Batch, turn: int, policy: Policy = strong) -> Batch:
    batch = batch.select(np.arange(len(batch)))
    while batch.turn < turn:
        moves, values = policy(batch)
        batch.play(moves.only(moves.best(values)))
    return batch


def habits(deals: Batch) -> tuple[float, float]:
    """The percentage of turns that pass up points, cranes aside, and what a crane adds."""
    batch, modest, cranes = play_on(deals, 0), [], []
    while batch.turns_left > batch.players:
        moves, values = strong(batch)
        made = moves.only(moves.best(values))
        added, most = (
            _of_cranes(made),
            np.maximum.reduceat(moves.points - _of_cranes(moves), moves.starts()),
        )
        modest.append(made.points - added < most)
        cranes.append(added[added > 0])
        batch.play(made)
    return 100 * float(np.mean(modest)), float(np.concatenate(cranes).mean())


def _of_cranes(moves: Moves) -> Floats:
    option = moves.builds.option[moves.build]
    return np.where(
        vacancies.CRANE_FACTOR[option] > 1, moves.points / 2, vacancies.CRANE_BONUS[option]
    )


def gift(deals: Batch) -> Floats:
    """The same games played out with the mayor at the mover's best tile, and at the worst."""
    gains = []
    for turn in MOMENTS:
        batch = play_on(deals, turn)
        placed = [replace(batch, mayor=np.full(len(batch), slot)) for slot in range(SLOTS)]
        values = np.array([compiled(2).leading(each, 1).values[:, 0] for each in placed])
        best, worst = (
            play_on(replace(batch, mayor=slots), turn + batch.turns_left).leads()[:, batch.mover]
            for slots in (values.argmax(axis=0), values.argmin(axis=0))
        )
        gains.append(best - worst)
    return np.concatenate(gains)


def coin(deals: Batch) -> Floats:
    """The same games played out with and without it."""
    gains = []
    for turn in MOMENTS:
        batch = play_on(deals, turn)
        batch, seat = batch.select(np.flatnonzero(batch.coins[:, turn % 2] == 0)), turn % 2
        richer = replace(batch, coins=batch.coins + (np.arange(2) == seat))
        end = turn + batch.turns_left
        gains.append((play_on(richer, end).leads() - play_on(batch, end).leads())[:, seat])
    return np.concatenate(gains)


def final_hand(deals: Batch) -> Floats:
    end = play_on(deals, deals.turns_left)
    return np.asarray(((end.seen + end.hidden) @ WORTH_BY_COLOUR).max(axis=2).mean(axis=1))


def example(theme: Theme, topic: Topic) -> str:
    for puzzle in (each for each in puzzles() if each.theme == theme):
        view, answer = puzzle.record().position().view(), puzzle.solutions[0]
        fact = on_theme(view, judge_by(view, answer, answer), TOPICS[theme]).main_fact
        if fact and fact.topic == topic:
            return puzzle.id
    raise LookupError(f"No puzzle is about {topic}.")


def main() -> None:
    deals = deal_batch(2, range(1, DEALS + 1), lambda _number: frankfurt())
    samples = {
        "answer": -duel(blind_to_hands, strong, deals).mean(axis=0),
        "gift": gift(deals),
        "coins": coin(deals),
        "final hand": final_hand(deals),
    }
    figures = dict(zip(("follow-up", "cranes"), habits(deals), strict=True))
    for key, sample in samples.items():
        figures[key] = float(sample.mean())
        print(f"{key}: {sample.mean():.2f} +/- {1.96 * sample.std() / len(sample) ** 0.5:.2f}")
    found = {
        key: {"figure": round(figures[key], 1), "puzzle": example(*wanted)}
        for key, wanted in EXAMPLES.items()
    }
    asset(PRINCIPLES_FILE).write_text(json.dumps(found, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
