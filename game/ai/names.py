"""The levels' names and ratings, apart from the code that needs NumPy."""

# Elo with two players, from the ladder in docs/opponents.md. The labourer is set at 800.
RATINGS = {
    "labourer": 800,
    "apprentice": 980,
    "journeyman": 1160,
    "mason": 1340,
    "foreman": 1520,
    "master": 1700,
    "architect": 1880,
}
LEVELS = tuple(RATINGS)
BASELINES = ("random", "greedy")
