"""The shipped puzzles, and what is stored of practice."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.ai.endings.solver import deals_to_solve
from game.ai.level_list import LEVELS
from game.ai.levels import choose
from game.learning.coach.comparison import on_theme
from game.learning.coach.facts import Topic
from game.learning.practice.exercises import TOPICS, PuzzleExercise
from game.learning.practice.mistakes import Mistakes
from game.learning.practice.principles import PRINCIPLES
from game.learning.practice.puzzles import Theme, puzzles
from game.learning.practice.solved import Solved
from game.rules.moves import legal_moves, move_points
from game.storage.home import Home
from game.thinker.judging import judge_by
from game.thinker.verdict import Parts, Verdict
from tests.games import ANNA, record
from tools.plain_solver import PlainSolver

TODAY = date(2026, 12, 25)
SAMPLE = Path(__file__).parents[1] / "samples" / "practice-1"


def test_there_are_enough_puzzles_of_every_theme_in_rising_difficulty():
    assert len({each.id for each in puzzles()}) == len(puzzles()) >= 300
    assert sum(each.exact for each in puzzles()) >= 80
    assert min(Counter(each.theme for each in puzzles())[theme] for theme in Theme) >= 20
    difficulties = [each.difficulty for each in puzzles()]
    assert difficulties == sorted(difficulties) and difficulties[-1] - difficulties[0] >= 4


def test_every_puzzle_has_one_legal_idea_that_is_not_the_greediest():
    for puzzle in puzzles():
        now = puzzle.record().position()
        view, table, solutions = now.view(), now.table, puzzle.solutions
        legal = legal_moves(view)
        assert set(solutions) <= set(legal) and len({move[:2] for move in solutions}) == 1
        assert max(move_points(table, m) for m in solutions) < max(
            move_points(table, m) for m in legal
        )
        plots = table.board.districts[solutions[0].district].plots
        alike = {(plots[move.plot], *move[3:]) for move in solutions}
        equal = {m for m in legal if m[:2] == solutions[0][:2] and (plots[m.plot], *m[3:]) in alike}
        assert equal == set(solutions)
        assert puzzle.exact == (len(deals_to_solve(view) or ()) == 1)


def test_a_puzzles_difficulty_is_how_many_levels_miss_it():
    for puzzle in puzzles()[::15]:
        view = puzzle.record().position().view()
        missed = [choose(level, view, 0) not in puzzle.solutions for level in LEVELS[:-1]]
        assert sum(missed) == puzzle.difficulty


def test_the_solutions_of_a_short_ending_are_its_best_moves():
    short = [each for each in puzzles() if each.exact and len(each.moves.split()) == 51]
    assert len(short) >= 5
    for puzzle in short[:8]:
        now, truth = puzzle.record().position(), PlainSolver()
        leads = {move: truth.lead_after(now, move) for move in legal_moves(now.view())}
        best = max(leads.values())
        assert best > 0 and {m for m, lead in leads.items() if lead == best} == set(
            puzzle.solutions
        )
        assert puzzle.theme != Theme.ENDING or sum(lead > 0 for lead in leads.values()) == len(
            puzzle.solutions
        )


def test_each_principle_has_a_figure_and_a_position_of_its_own():
    assert 5 <= len({each.puzzle for each in PRINCIPLES}) == len(PRINCIPLES) <= 8
    assert all(each.figure > 0 and "{figure}" in each.finding for each in PRINCIPLES)


def test_the_coach_explains_a_principles_position_by_that_principle():
    reasons = {}
    for principle in PRINCIPLES:
        puzzle = principle.puzzle
        view, answer = puzzle.record().position().view(), puzzle.solutions[0]
        card = on_theme(view, judge_by(view, answer, answer), TOPICS[puzzle.theme])
        reasons[principle.key] = card.main_fact.topic
    assert reasons == {
        "answer": Topic.FILLS_DISTRICT,
        "follow-up": Topic.WAITS,
        "coins": Topic.COIN_FOR_NEXT_CRANE,
        "cranes": Topic.CRANE_FOR_LATER,
        "gift": Topic.COIN_STOPS_RIVAL,
        "final hand": Topic.LATE_HAND,
    }


def test_solved_puzzles_outlast_other_releases_and_a_second_copy(home):
    home.mkdir()
    (home / "puzzles.json").write_text('{"format": 1, "solved": ["unknown"], "later": 7}')
    one, other = Solved(Home(), [home]), Solved(Home(), [home])
    one.add("a")
    other.add("b")
    assert Solved(Home(), [home]).ids == {"unknown", "a", "b"}
    assert json.loads((home / "puzzles.json").read_bytes())["later"] == 7


def test_progress_from_a_newer_release_is_left_alone(home):
    home.mkdir()
    (home / "puzzles.json").write_text(newer := '{"format": 2}')
    solved = Solved(Home(), [home])
    solved.add("a")
    assert (solved.ids, (home / "puzzles.json").read_text()) == ({"a"}, newer)


def test_stored_practice_of_format_1_opens_whole(home):
    shutil.copytree(SAMPLE, home)
    assert len(Solved(Home(), [home]).ids & {each.id for each in puzzles()}) == 3
    assert not Mistakes(Home(), [home]).due(TODAY)
    (game,) = Mistakes(Home(), [home]).due(TODAY + timedelta(1))
    assert game.moves == record(turns=11).moves


def test_a_missed_mistake_comes_back_at_growing_intervals_until_it_is_learnt(home):
    mistakes, game, day, gaps = Mistakes(Home(), [home]), record(turns=11), TODAY, []
    mistakes.note(game, True, day)
    assert not home.exists()
    mistakes.note(game, False, day)
    mistakes.note(game, True, day)
    while gap := next((n for n in range(99) if mistakes.due(day + timedelta(n))), None):
        gaps.append(gap)
        assert len(gaps) < 9
        day += timedelta(gap)
        mistakes.note(mistakes.due(day)[0], len(gaps) != 2, day)
    assert gaps == [1, 3, 1, 3, 7, 21] and not list((home / "mistakes").iterdir())


@pytest.mark.parametrize("plan", [None, 3, {"due": "soon", "step": 0}, {"due": "2027-01-01"}])
def test_a_mistake_whose_plan_cannot_be_read_is_due(home, plan):
    Mistakes(Home(), [home]).note(replace(record(turns=3), number=5), False, TODAY)
    (path,) = (home / "mistakes").iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"retry": plan}))
    assert len(Mistakes(Home(), [home]).due(TODAY)) == 1


@pytest.mark.parametrize(("margin", "accepted"), [(1, True), (0, False), (-1, False)])
def test_later_in_an_ending_a_weaker_move_passes_only_if_it_still_wins(home, margin, accepted):
    puzzle = next(each for each in puzzles() if each.theme == Theme.ENDING)
    move, exercise = puzzle.solutions[0], PuzzleExercise(puzzle, ANNA, Solved(Home(), [home]))
    weaker = Verdict(move, move, Parts(3, 0, 0), margin)
    assert exercise.accepts(weaker, first=False) == accepted
