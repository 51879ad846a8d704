"""The levels' names and ratings, apart from the code that needs NumPy."""

# Elo with two players, from the ladder in docs/opponents.md. The labourer is set at 800.
RATINGS = {
    "labourer": 800,
    "apprentice": 1130,
    "journeyman": 1440,
    "mason": 1780,
    "foreman": 2100,
    "master": 2380,
    "architect": 2640,
}
LEVELS = tuple(RATINGS)
BASELINES = ("random", "greedy")
# The weights' versions. The levels below the architect keep the first, so that players' ratings
# keep their meaning.
FIRST, LATEST = 1, 2
# By players, in the order of LEVELS: the points that a review finds lost in a move, on average.
# tools/benchmarks/review.py measures them.
LOSS_A_MOVE = {
    2: (2.03, 1.68, 1.26, 0.88, 0.49, 0.23, 0.06),
    3: (2.2, 1.7, 1.3, 0.9, 0.55, 0.25, 0.08),
    4: (2.2, 1.7, 1.3, 0.9, 0.55, 0.25, 0.08),
}
