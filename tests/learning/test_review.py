"""Reviews, and the analysis that makes them during a game."""

from dataclasses import replace

import pytest

from game.ai.level_list import LEVELS, LOSS_PER_MOVE
from game.ai.luck import luck_of_draw
from game.learning.analysis import Analysis, architect_standing_in
from game.learning.coach.game_story import level_for, played_like, story
from game.learning.review import Review
from game.learning.review_cache import ReviewCache
from game.learning.whole_review import review_of
from game.play.match import Match
from game.rules.moves import legal_moves, move_points
from game.rules.play import play
from game.rules.scoring import scores
from game.rules.tiles import without
from game.storage.home import Home
from game.thinker.handlers import answer
from game.thinker.jobs import Advise, Judge, ReviewMove
from game.thinker.verdict import Finding, Grade, Parts, Verdict
from tests.games import ANNA, BERT, FRITZ, dealt_otherwise, record
from tools.inline_thinker import InlineThinker

pytestmark = pytest.mark.usefixtures("hasty")


def ask(job):
    return answer(job, lambda _share: None)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_moves_review_does_not_depend_on_what_its_player_could_not_see(players):
    game = record((ANNA,) * players, players)
    made = record((ANNA,) * players, players + 1).moves
    first, second = (
        review_of(replace(each, moves=made)) for each in (game, dealt_otherwise(game, 1))
    )
    assert first.luck != second.luck
    assert first.verdicts[-1] == second.verdicts[-1]


def option_of(advice, move):
    return next(each for each in advice.options if each.move == move)


def test_a_hint_ranks_three_moves():
    advice = ask(Advise(record(turns=10).position().view()))
    gaps = [option_of(advice, move).behind for move in advice.moves]
    assert len(gaps) >= 3 and gaps[0] == 0 < gaps[-1] and gaps == sorted(gaps)


def test_a_quick_hint_says_when_an_exact_one_can_follow():
    view = record(turns=49).position().view()
    quick, whole = ask(Advise(view, quick=True)), ask(Advise(view))
    assert quick.provisional and option_of(quick, quick.moves[0]).margin is None
    assert not whole.provisional and option_of(whole, whole.moves[0]).margin is not None
    assert not ask(Advise(record(turns=10).position().view(), quick=True)).provisional


def test_a_loss_is_laid_at_the_step_that_caused_it():
    slips = set()
    for number in range(1, 4):
        view = record(turns=50, number=number).position().view()
        rich = tuple(seat._replace(coins=3) for seat in view.table.seats)
        view = replace(view, table=view.table._replace(seats=rich))
        best = ask(Advise(view)).moves[0]
        for move in [each for each in legal_moves(view) if each.build == best.build]:
            verdict = ask(Judge(view, move))
            assert verdict.parts.build == 0
            assert verdict.parts.crane == 0 or move.crane != best.crane
            slips |= {verdict.parts.worst} if verdict.slipped else set()
    assert "take" in slips


@pytest.mark.parametrize(
    ("loss", "grade"),
    [(0, "best"), (0.49, "good"), (0.5, "inaccuracy"), (2, "mistake"), (4, "blunder")],
)
def test_grades(loss, grade):
    assert Verdict(None, None, Parts(0, 0, loss)).grade == grade
    assert Verdict(None, None, Parts(0, 0, 0), hard=True).grade == Grade.EXCELLENT


def test_luck_is_zero_on_average_over_all_that_could_be_drawn():
    game = record(turns=41)
    before, last = game.up_to(40).position(), game.moves[-1]
    lucks = [
        luck_of_draw(play(replace(before, bag=(t, *without(before.bag, t))), last)[0], last.take)[0]
        for t in before.bag
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0.2


@pytest.mark.slow
def test_a_review_finds_the_losses_and_its_account_ends_with_the_true_leads():
    game = record((ANNA, BERT, ANNA), 51)
    found, positions = review_of(game), game.replay()[0]
    points = scores(positions[-1])
    leads = [found.account(seat).lead for seat in range(3)]
    assert leads == pytest.approx([p - (sum(points) - p) / 2 for p in points], abs=0.01)
    losses = [verdict.loss for verdict in found.verdicts]
    assert min(losses) == 0 and found.loss(0) > 20 > abs(found.account(0).rest)
    assert all(min(verdict.parts) >= 0 for verdict in found.verdicts)
    assert [losses[turn] for turn in found.costliest(0)] == sorted(losses[::3])[:-4:-1]
    gains = [
        move_points(now.table, each.best) - move_points(now.table, each.played)
        for now, each in zip(positions, found.verdicts, strict=False)
    ]
    assert sum(gains) > 50
    assert played_like(found, 0) == "labourer"


@pytest.mark.parametrize("players", LOSS_PER_MOVE)
def test_each_levels_own_loss_is_called_by_its_name(players):
    assert [level_for(loss, players) for loss in LOSS_PER_MOVE[players]] == list(LEVELS)


@pytest.mark.parametrize(
    ("each_loss", "one_loss", "luck", "start", "told"),
    [
        (3, 0, 0, 0, "better play: B gave away 78 more"),
        (0, 200, 0, 0, "one move by B, in round 1, cost 200"),
        (0, 0, 90, 0, "lucky draws, worth 90"),
        (0, 0, 0, 90, "the seat and the deal, worth 90"),
        (0, 0, 0, 0, "no single cause"),
    ],
)
def test_the_story_names_the_largest_cause(each_loss, one_loss, luck, start, told):
    end = record(turns=54).position()
    winner = scores(end).index(max(scores(end)))
    signs = [1 if seat == winner else -1 for seat in (0, 1)]

    def finding(turn):
        loss = 0 if turn % 2 == winner else one_loss if turn < 2 else each_loss
        lucks = tuple(sign * luck * (turn == 0) for sign in signs)
        verdict = Verdict(None, None, Parts(loss, 0, 0)) if turn < 54 else None
        return Finding(tuple(sign * start for sign in signs), lucks, verdict)

    names = "AB" if winner == 0 else "BA"
    words = story(Review(list(map(finding, range(55)))), end, 0, names)
    assert words.startswith(f"A won by {abs(scores(end)[0] - scores(end)[1])}") and told in words


@pytest.mark.slow
def test_the_architect_stands_in_for_the_person():
    other, own = ask(architect_standing_in(record((FRITZ, ANNA))))
    assert own > other + 20


def catch_up(analysis, thinker):
    """The jobs that it took."""
    jobs = []
    while analysis.update() or thinker.waiting:
        jobs += [task.job for task in thinker.waiting]
        thinker.release()
    return jobs


@pytest.mark.slow
def test_moves_are_analysed_as_they_come_and_an_undo_drops_only_its_own():
    game, thinker = record(turns=6), InlineThinker((ReviewMove,))
    match = Match(game.up_to(4))
    analysis = Analysis(match, thinker, ReviewCache(Home()))
    assert [task.background for task in thinker.waiting] == [True]
    assert [job.move for job in catch_up(analysis, thinker)] == list(game.moves[:4])
    match.play(next(move for move in legal_moves(match.position.view()) if move != game.moves[4]))
    analysis.update()
    match.undo()
    assert not catch_up(analysis, thinker) and not analysis.review
    for move in game.moves[4:]:
        match.play(move)
    match.resign(0)
    assert [job.move for job in catch_up(analysis, thinker)] == [*game.moves[4:], None]
    assert vars(analysis.review) == vars(review_of(game))
    assert sum(match.record.parts[0]) == pytest.approx(match.record.losses[0], abs=0.2)


def test_a_review_is_reopened_from_the_cache_unless_that_is_damaged(home):
    game, thinker = record(turns=4, resigned=0, losses=(99.0, 1.0)), InlineThinker((ReviewMove,))
    catch_up(first := Analysis(Match(game), thinker, ReviewCache(Home())), thinker)
    assert first.match.record.losses == (99.0, 1.0)
    assert vars(Analysis(Match(game), thinker, ReviewCache(Home())).review) == vars(first.review)
    (path,) = (home / "cache" / "reviews").iterdir()
    path.write_text(path.read_text().replace("null", "3", 1))
    assert not Analysis(Match(game), thinker, ReviewCache(Home())).review


def test_the_cache_keeps_only_the_latest_games(home, monkeypatch):
    monkeypatch.setattr("game.learning.review_cache.MOST_GAMES", 2)
    for number in range(4):
        Analysis(Match(record(number=number, resigned=0)), InlineThinker(), ReviewCache(Home()))
    assert len(list((home / "cache" / "reviews").iterdir())) == 2
