"""The player's settings, and the last choices made in set-up."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from game.formats.fields import Field
from game.formats.parsing import FileError
from game.formats.player_fields import read_player
from game.play.player import Player
from game.rules.table import PLAYER_COUNTS
from game.storage.home import Home, edit_that_sets, parse_document
from game.text.translation import LANGUAGES

PACES = ("slow", "normal", "fast", "off")
TEXT_SIZES = (100, 125, 150, 175, 200)


@dataclass(frozen=True)
class Settings:
    """The value of every setting, with its default."""

    language: str | None = None
    pace: str = "normal"
    effects: int = 8
    music: int = 6
    one_click: bool = False
    hint: bool = True
    tracker: bool = True
    undo: bool = True
    coach: bool = False
    curtain: bool = True
    previews: bool = True
    reactions: bool = True
    reader_keys: bool = True
    text_size: int = 100
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[int, ...] = ()
    rated: bool = True
    players: tuple[Player, ...] = ()
    starter: int | None = None
    board: str = "frankfurt"
    relays: tuple[str, ...] | None = None

    @property
    def wants_rating(self) -> bool:
        """Whether new games should be rated. With the coach on, they are not."""
        return self.rated and not self.coach


def _reader_of_type(kind: type) -> Callable[[Field], object]:
    def read(field: Field) -> object:
        if not isinstance(field.value, kind):
            raise field.wrong(kind.__name__)
        return field.value

    return read


SWITCHES = [field.name for field in fields(Settings) if field.type is bool]
READERS: dict[str, Callable[[Field], Any]] = {
    "language": lambda field: field.choice(LANGUAGES),
    "pace": lambda field: field.choice(PACES),
    "effects": lambda field: field.integer(0, 10),
    "music": lambda field: field.integer(0, 10),
    "text_size": lambda field: field.integer(min(TEXT_SIZES), max(TEXT_SIZES)),
    "window": lambda field: tuple(side.integer(1, 16384) for side in field.items(2, 2)),
    "players": lambda field: tuple(map(read_player, field.items(2, max(PLAYER_COUNTS)))),
    "starter": lambda field: field.integer(0, max(PLAYER_COUNTS) - 1),
    "board": _reader_of_type(str),
    "relays": lambda field: tuple(str(each.value) for each in field.items(0, 99)),
} | dict.fromkeys(SWITCHES, _reader_of_type(bool))


def parse_settings(data: bytes) -> tuple[Settings, dict[str, object]]:
    """Parse a settings file. Returns the settings, and the data that they came from.

    One bad value costs only that setting.
    """
    root = parse_document(data)
    values = {}
    for key, read in READERS.items():
        with suppress(FileError):
            values[key] = read(root[key])
    return Settings(**values), root.table()


class SettingsFile:
    """Loads and saves the settings, whose current values are in `now`.

    A conflict copy is another computer's, and is not read.
    """

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.folder / "settings.json"
        self.now, _source = home.read(self._path, parse_settings) or (Settings(), {})

    def change(self, **changes: Any) -> None:
        """Change some settings and save them.

        Only what changed is written, so a second copy of the game keeps its changes too.
        """
        changed = {key: value for key, value in changes.items() if getattr(self.now, key) != value}
        self.now = replace(self.now, **changes)
        if "players" in changed:
            # Spelt out, or a person would inherit the level of the seat's last player.
            changed["players"] = [asdict(player) for player in self.now.players]
        if changed:
            self._home.edit(self._path, edit_that_sets(changed))
