"""Make the record of each challenge that has none: a game that reaches its top grade.

The opponents make the moves that they would make against a person. With --survey it prints what
some levels achieve in the person's place, as a guide to the marks.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

import tools.speedup
from game.ai.arrays.batch import to_move
from game.ai.arrays.chance import Chance, batch_from_view
from game.ai.levels import choose
from game.ai.styles import STYLES
from game.assets import DATA
from game.formats.board_file import frankfurt
from game.formats.parsing import to_bytes
from game.formats.record_file import write_record
from game.play.player import Player
from game.play.record import Record
from game.progress.challenges import MOST_STARS, Challenge, Measure, challenges
from game.rules.board import Board, Offer, Plot, Reward
from game.rules.deal import numbered_deal, with_both_offers
from game.rules.moves import Move, legal_moves
from game.rules.play import play
from game.rules.position import Position
from game.thinker.jobs import SEED
from game.ui.table.words.characters import CHARACTERS
from tools.samples import played

MOST_TRIES = 2000
# The person's stand-in leans this much towards its goal, besides winning.
LEANING = 1.5


def printed(old: set[Plot], new: Plot) -> Board:
    districts = [
        replace(each, plots=tuple(new if plot in old else plot for plot in each.plots))
        for each in frankfurt().districts
    ]
    return replace(frankfurt(), districts=tuple(districts))


def offering(cost: int, reward: Reward | None = None) -> Board:
    districts = [
        replace(each, cranes=(Offer(cost, reward or each.cranes[0].reward),))
        for each in frankfurt().districts
    ]
    return replace(frankfurt(), districts=tuple(districts))


class Recipe(NamedTuple):
    """In `seats`, None is the person. `opener` plays their given moves."""

    seats: tuple[str | None, ...]
    deal: int
    board: Board = frankfurt()
    opener: str = "master"


RECIPES = {
    "no-coins": Recipe((None, "apprentice"), 1501, printed({Plot.COIN}, Plot.PLAIN)),
    "both-offers": Recipe(("apprentice", None), 1502, with_both_offers(frankfurt())),
    "free-tiles": Recipe(("apprentice", None), 1503),
    "boom-town": Recipe((None, "apprentice"), 1504, replace(frankfurt(), tile_values=(3,) * 4)),
    "masterpiece": Recipe(("apprentice", None), 1505, offering(1, Reward.DOUBLE)),
    "no-crane": Recipe(("apprentice", None), 1506),
    "gold-rush": Recipe((None, "journeyman"), 1507, printed(set(Plot), Plot.COIN)),
    "full-hand": Recipe(("journeyman", None), 1508),
    "terraces": Recipe((None, "journeyman"), 1509, printed({Plot.POINTS}, Plot.PLAIN)),
    "by-a-hair": Recipe(("labourer", None), 1510),
    "comeback": Recipe(("apprentice", None), 1540, opener="labourer"),
    "hard-times": Recipe(("mason", None), 1512, replace(offering(2), disc=(2,) * 5)),
    "tight-fist": Recipe((None, "mason"), 1513),
    "three-rivals": Recipe((None, "journeyman", "mason", "foreman"), 1514),
    "two-masters": Recipe(("foreman", None, "master"), 1524),
    "last-word": Recipe((None, "architect"), 1535),
}


def opening(challenge: Challenge) -> Record:
    seats, number, board, opener = RECIPES[challenge.id]
    players = tuple(Player(CHARACTERS[each].name if each else "Solver", each) for each in seats)
    game = Record(board, players, numbered_deal(board, number))
    # The architect would take half a minute over these.
    quick = tuple(replace(p, level="master") if p.level == "architect" else p for p in players)
    return replace(played(replace(game, players=quick), challenge.given, opener), players=players)


def own_move(challenge: Challenge, now: Position, level: str, attempt: int) -> Move:
    """The level's judgement with a little chance, among the moves that the challenge allows."""
    table, batch = now.table, batch_from_view(now.view())
    moves, chance = batch.moves(), Chance(attempt, table.turn)
    if level in STYLES:
        values = STYLES[level].values(batch, moves, chance)
    else:
        values = tools.speedup.compiled(batch.players).values(batch, moves)
        values = values + chance.lots(len(values)) * (0.5 + attempt % 4 / 2)
        if challenge.measure in (Measure.POINTS, Measure.MATCHES) and attempt % 2:
            values += moves.points / LEANING
    ranked = (to_move(table, moves, int(index)) for index in np.argsort(-values))
    return next(m for m in (*ranked, *legal_moves(now.view())) if challenge.allows(table, m))


def attempted(challenge: Challenge, start: Record, level: str, attempt: int) -> Record:
    now, moves = start.position(), list(start.moves)
    while not now.table.over:
        if rival := start.players[now.table.mover].level:
            moves.append(choose(rival, now.view(), SEED))
        else:
            moves.append(own_move(challenge, now, level, attempt))
        now = play(now, moves[-1])[0]
    return replace(start, moves=tuple(moves))


def survey(challenge: Challenge, games: int) -> None:
    start = opening(challenge)
    print(challenge.id, challenge.marks, [seat.score for seat in start.position().table.seats])
    for level in ("journeyman", "foreman", "network"):
        tries = [attempted(challenge, start, level, attempt) for attempt in range(games)]
        grades = Counter(map(challenge.stars, tries))
        ends = (each.replay() for each in tries)
        figures = sorted(challenge.figure(at[-1], events, start.people[0]) for at, events in ends)
        print(f"  {level}: grades {[grades[n] for n in range(MOST_STARS + 1)]}, figures {figures}")


def prove(challenge: Challenge) -> Record | None:
    start = opening(challenge)
    # To win narrowly it takes a weak player.
    narrow = challenge.measure == Measure.LEAD and challenge.less_is_better
    level = "apprentice" if narrow else "network"
    tries = (attempted(challenge, start, level, attempt) for attempt in range(MOST_TRIES))
    return next((game for game in tries if challenge.stars(game) == MOST_STARS), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", default=list(challenges()))
    parser.add_argument("--survey", type=int, metavar="GAMES")
    args = parser.parse_args()
    for challenge in (challenges()[id] for id in args.ids):
        path = DATA / "challenges" / f"{challenge.id}.json"
        if args.survey:
            survey(challenge, args.survey)
        elif not path.exists():
            if not (game := prove(challenge)):
                print(f"{challenge.id}: no try of {MOST_TRIES} reached the top grade.")
                return 1
            path.write_bytes(to_bytes(write_record(game)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
