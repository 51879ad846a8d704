"""Measurements, each a module to run. docs/measurements.md has the commands and the figures."""

from game.ai.threads import use_one_thread

use_one_thread()
