"""The routes into and around a game with friends far away."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.ui.kit.node import Route
from game.ui.navigation.routes import ClosesAll

# These load the cryptography, which the title must not wait for.
if TYPE_CHECKING:
    from game.remote.far_game import FarGame
    from game.remote.invitation import Invitation


@dataclass(frozen=True)
class ToJoining(Route):
    """Opens the sheet that shows an invitation, and takes its seat."""

    invitation: Invitation


@dataclass(frozen=True)
class ToFarTable(ClosesAll):
    """Opens the table of a game with friends far away."""

    game: FarGame


@dataclass(frozen=True)
class ToFarMenu(Route):
    """Opens the menu of a game with friends far away."""

    game: FarGame


@dataclass(frozen=True)
class ToGreetings(Route):
    """Opens the greetings that can be sent to friends far away."""

    game: FarGame
