"""Every screen, for the eye and for checks: python -m tools.screens --help."""

import os

from game.ai.threads import use_one_thread

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
use_one_thread()
