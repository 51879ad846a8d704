"""The levels' names and ratings, kept separate so that they can be imported without NumPy."""

# Elo with two players, from the ladder in docs/opponents.md. The labourer is set at 800.
RATINGS = {
    "labourer": 800,
    "apprentice": 1130,
    "journeyman": 1440,
    "mason": 1780,
    "foreman": 2100,
    "master": 2380,
    "architect": 2650,
}
LEVELS = tuple(RATINGS)
# The ratings to assume for a record that stores none.
FIRST_RATINGS = dict(zip(LEVELS, (800, 1130, 1440, 1780, 2100, 2380, 2640), strict=True))
BASELINES = ("random", "greedy")
# The weights' versions. The levels below the architect keep the first, so that players' ratings
# keep their meaning.
FIRST_WEIGHTS, LATEST_WEIGHTS = 1, 4
# By number of players, in the order of LEVELS: the mean loss per move that a review finds.
# tools/benchmarks/review.py measures them.
LOSS_PER_MOVE = {
    2: (2.03, 1.68, 1.26, 0.88, 0.49, 0.23, 0.06),
    3: (1.66, 1.42, 1.02, 0.97, 0.56, 0.21, 0.11),
    4: (1.42, 1.25, 0.88, 0.84, 0.66, 0.25, 0.05),
}
