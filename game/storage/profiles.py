"""The household's profiles: a folder each, named by an id.

Every change is one write of one file, so a kill leaves it made or not made. A merged or removed
profile keeps its folder, and no record is ever rewritten for a profile's sake.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.formats.fields import ID_PATTERN, Field, read_optional
from game.play.kinds import GAME_KINDS
from game.play.player import PORTRAIT_COUNT, Plaque, Player
from game.play.record import Record, new_id
from game.progress.profile import FIRST_PROFILE, Profile, owners
from game.progress.rating import GLICKO_METHOD
from game.storage.home import Home, edit_that_sets, parse_document
from game.storage.record_header import RecordHeader
from game.text.normalising import fold

# These lie in a profile's folder, beside profile.json.
SOLVED_FILE, MISTAKES_FOLDER = "puzzles.json", "mistakes"
PROFILE_READERS: dict[str, Callable[[Field], Any]] = {
    "name": Field.name,
    "portrait": lambda field: field.integer(1, PORTRAIT_COUNT),
    "plaque": lambda field: field.choice(Plaque),
    "lesson": lambda field: field.integer(0, 99),
    "welcomed": Field.flag,
    "briefed": Field.flag,
    "merged": Field.id,
    "removed": Field.flag,
    "removed_with": lambda field: tuple(each.id() for each in field.items(0, 9999)),
    "rating_method": lambda field: field.integer(1, 99),
}


def read_values(data: Field) -> dict[str, Any]:
    """Read a profile's fields from a document. A bad value is skipped, and the rest are kept."""
    values = {key: read_optional(data, key, read) for key, read in PROFILE_READERS.items()}
    return {key: value for key, value in values.items() if value is not None}


def _combined(copies: list[dict[str, Any]]) -> dict[str, Any]:
    """Combine a profile's values with those of its conflict copies.

    For progress the highest value wins, and otherwise the first copy's.
    """
    values: dict[str, Any] = {"rating_method": GLICKO_METHOD}
    for copy in reversed(copies):
        values |= copy
    for key in ("lesson", "welcomed", "briefed", "removed", "rating_method"):
        if found := [copy[key] for copy in copies if key in copy]:
            values[key] = max(found)
    return values


class Profiles:
    """Loads, changes, merges and removes the household's profiles.

    There is always a `current` one. It gets its file when it first changes or plays.
    """

    def __init__(self, home: Home) -> None:
        self._home, self._folder = home, home.folder / "profiles"
        self._index = home.folder / "profiles.json"
        self._known: dict[str, Profile] = {}
        index = home.read(self._index, parse_document) or Field({})
        self._chosen = read_optional(index, "current", Field.id) or FIRST_PROFILE
        # The player has yet to be told why their rating moved.
        self.must_explain_rating = read_optional(index, "owes_a_word", Field.flag) or False
        self.is_set_up = bool(index.value) or home.leaves_alone(self._index)
        self.refresh()

    def refresh(self) -> None:
        """Read the profiles again, since a second copy of the game may have changed some."""
        names: list[str] = []
        with suppress(OSError):
            names = os.listdir(self._folder)  # noqa: PTH208
        for id in filter(ID_PATTERN.fullmatch, names):
            paths = self._home.with_copies(self._path(id))
            copies = (self._home.read(path, parse_document) for path in paths)
            if values := [read_values(copy) for copy in copies if copy]:
                self._known[id] = Profile(id, **_combined(values))
        self._resolve_merges()

    @property
    def all(self) -> list[Profile]:
        """The profiles in use: the first profile, and then the others by name."""
        live = [each for each in self._known.values() if self.resolve_id(each.id) == each.id]
        return sorted(live, key=lambda p: (p.id != FIRST_PROFILE, fold(p.called), p.id)) or [
            self._fallback
        ]

    @property
    def current(self) -> Profile:
        return self.get(self._chosen) or self.all[0]

    def get(self, id: str | None) -> Profile | None:
        """The profile with that id or the one that it was merged into. None if there is none."""
        heir = self.resolve_id(id or "")
        return self._known.get(heir, self._fallback) if heir else None

    def resolve_id(self, id: str) -> str | None:
        """The id of the profile that this id's games count for, if any."""
        return self._counts_for.get(id)

    def has_heard_of(self, id: str) -> bool:
        """Whether a profile with that id exists, even a merged, removed or unreadable one."""
        return id in self._known or self._home.leaves_alone(self._path(id))

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.all if fold(each.called) == fold(name)), None)

    def shows(self, people: list[str | None]) -> bool:
        """Whether the current profile's lists have a game with those owners."""
        return not any(people) or self.current.id in (self.resolve_id(id) for id in people if id)

    def shows_game(self, record: Record | RecordHeader) -> bool:
        """Whether the current profile's lists have that game."""
        people = owners(record.players) if GAME_KINDS[record.origin].personal else []
        # A game that was copied in must not be lost for want of a profile.
        return self.shows([id for id in people if id and self.has_heard_of(id)])

    def with_current_names(self, record: Record) -> Record:
        """Copy a record for display, giving its people their profiles' current names and faces."""
        ids = owners(record.players) if GAME_KINDS[record.origin].personal else []
        players = list(record.players)
        for seat, id in enumerate(ids):
            if not players[seat].far and (known := self.get(id)):
                players[seat] = replace(known.player, plaque=players[seat].plaque, profile=id)
        return replace(record, players=tuple(players))

    def folders(self, person: str | None = None) -> list[Path]:
        """List a profile's folder and those of all merged into it. The default is the current."""
        own = (self.get(person) or self.current).id
        others = sorted(id for id, heir in self._counts_for.items() if heir == own != id)
        return [self.folder_of(id) for id in (own, *others)]

    def folder_of(self, id: str) -> Path:
        return self._folder / id

    def choose_for_now(self, id: str) -> None:
        """Make that profile current until the game is closed, without storing the choice."""
        self._chosen = id

    def choose(self, id: str | None, must_explain_rating: bool | None = None) -> None:
        """Make that profile current, and store the choice. Without an id, the current one stays."""
        if id in (None, self._chosen) and must_explain_rating is None:
            return
        self._chosen = id or self._chosen
        data: dict[str, object] = {"current": self._chosen}
        if must_explain_rating is not None:
            data["owes_a_word"] = self.must_explain_rating = must_explain_rating
        self._home.edit(self._index, edit_that_sets(data))

    def add(self, player: Player, id: str | None = None, **more: Any) -> Profile:
        """Create and return a profile for a player. Pass an `id` if a record names one already."""
        if not id and self.current.id not in self._known:
            # The first must not vanish when a second person is added.
            self._save(self.current)
        made = Profile(id or new_id(), player.name, player.portrait or 1, **more)
        return self._save(made, plaque=player.plaque or made.plaque)

    def change(self, id: str, **changes: Any) -> Profile:
        """Change a profile's fields, and return the new profile.

        Only what changed is written, so a second copy of the game keeps its changes too.
        """
        profile = self.get(id) or self.current
        return self._save(profile, **{k: v for k, v in changes.items() if getattr(profile, k) != v})

    def merge(self, id: str, into: str) -> bool:
        """Merge one profile into another. Returns False if another window has removed either."""
        self.refresh()
        one, other = self.get(id), self.get(into)
        if one and other and one != other:
            lesson, welcomed = max(one.lesson, other.lesson), one.welcomed or other.welcomed
            self._save(other, lesson=lesson, welcomed=welcomed)
            self._save(one, merged=other.id)
        return bool(one and other)

    def remove(self, id: str) -> None:
        """Mark a profile as removed, with those that were merged into it. Its files stay."""
        if profile := self.get(id):
            parts = tuple(
                sorted(each for each in self._known if self.resolve_id(each) == profile.id)
            )
            self._save(profile, removed=True, removed_with=parts)

    def _save(self, profile: Profile, **changes: Any) -> Profile:
        id, changed = profile.id, replace(profile, **changes)
        if id not in self._known or changed != profile:
            whole = {k: v for k, v in asdict(changed).items() if k != "id" and v is not None}
            self._known[id] = changed
            self._home.edit(self._path(id), lambda stored: edit_that_sets(changes)(whole | stored))
            self._resolve_merges()
        return changed

    def _resolve_merges(self) -> None:
        self._counts_for = {id: heir for id in self._known if (heir := self._follow_merges(id))}
        # Two copies of the game may between them have removed every profile.
        self._fallback = Profile(FIRST_PROFILE if FIRST_PROFILE not in self._known else new_id())
        self._counts_for = self._counts_for or {self._fallback.id: self._fallback.id}

    def _follow_merges(self, id: str) -> str | None:
        chain = [id]
        while (into := self._known[chain[-1]].merged) in self._known and into not in chain:
            chain.append(into)
        # Two copies of the game may each have merged one into the other.
        heir = min(chain[chain.index(into) :]) if into in chain else chain[-1]
        if not (last := self._known[heir]).removed:
            return heir
        # A merge is void if the window that removed its target did not know of it.
        spared = [each for each in chain[:-1] if each not in (last.removed_with or chain)]
        return spared[-1] if spared and not self._known[spared[-1]].removed else None

    def _path(self, id: str) -> Path:
        return self.folder_of(id) / "profile.json"
