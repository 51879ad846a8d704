"""Importing this makes every search in the process use the compiled network. No move changes."""

from functools import cache

from game.ai.threads import use_one_thread

use_one_thread()

from game.ai import levels, luck, styles  # noqa: E402
from game.ai.level_list import LATEST_WEIGHTS  # noqa: E402
from game.ai.network.model import weights_of  # noqa: E402
from game.ai.search import forecast, ranking  # noqa: E402
from tools.training.compiled import CompiledNetwork  # noqa: E402


@cache
def compiled(players: int, version: int = LATEST_WEIGHTS) -> CompiledNetwork:
    return CompiledNetwork(weights_of(players, version))


for module in (luck, levels, forecast, ranking, styles):
    vars(module)["shipped_network"] = compiled
