"""Every screen, for the eye and for checks: python -m tools.screens --help."""

import os

from game.ai.threads import use_one_thread

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
use_one_thread()
