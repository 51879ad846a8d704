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
