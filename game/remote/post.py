"""The way to the games with friends far away. Without one, it loads and connects nothing."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.play import clock
from game.remote.files import FarFiles
from game.storage.games import Games
from game.storage.home import Home
from game.storage.profiles import Profiles
from game.storage.settings import SettingsFile
from game.thinker.client import Thinker

if TYPE_CHECKING:
    from game.remote.carrier import Carrier
    from game.remote.far_game import FarGame
    from game.remote.far_games import FarGames


class Post:
    """Loads such games when there are any, and polls them. `changes` counts their changes.

    `wake` is called, on another thread, when a relay has news.
    """

    def __init__(
        self,
        home: Home,
        games: Games,
        settings: SettingsFile,
        thinker: Thinker,
        wake: Callable[[], None],
    ) -> None:
        self._files, self._services, self._wake = FarFiles(home), (games, settings, thinker), wake
        self._has_looked, self.changes = False, 0
        self._calling: list[FarGame] = []

    @cached_property
    def games(self) -> "FarGames":
        """All such games. The first use loads the cryptography."""
        from game.remote.far_games import FarGames

        return FarGames(self._files, *self._services, self._make_carrier)

    @property
    def is_loaded(self) -> bool:
        return "games" in vars(self)

    @property
    def listed(self) -> list["FarGame"]:
        """The games that go on, or whose end is still to be seen. Those that call us are first."""
        games = reversed(self.games.all.values()) if self.is_loaded else ()
        return sorted((g for g in games if g.stored.is_listed), key=lambda game: not game.calls_us)

    def listed_for(self, profiles: Profiles) -> list["FarGame"]:
        """Those of the listed games that are the current profile's, or nobody's any more."""
        return [
            game
            for game in self.listed
            if profiles.shows([profiles.resolve_id(id) for id in game.stored.profiles])
        ]

    def poll(self) -> bool:
        """Keep the games going. Returns whether any has changed."""
        if not self._has_looked:
            self._has_looked = True
            for stored in self._files.read_all():
                if stored.is_expired(clock.today()):
                    self._files.remove(stored.id)
            if any(each.is_listed or not each.is_settled for each in self._files.read_all()):
                self.games.poll()
                self.changes += 1
                return True
        changed = self.is_loaded and self.games.poll()
        self.changes += changed
        return changed

    def new_calls(self) -> list["FarGame"]:
        """The games that have begun to call us since this was last asked."""
        before, self._calling = self._calling, [game for game in self.listed if game.calls_us]
        return [game for game in self._calling if game not in before]

    def close(self) -> None:
        if self.is_loaded:
            self.games.close()

    def _make_carrier(self) -> "Carrier":
        from game.remote.relays import Relays

        return Relays(self._wake)
