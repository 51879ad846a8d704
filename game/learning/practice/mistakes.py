"""Spaced repetition of the player's own mistakes.

One that is missed on a retry comes back on later days. Each is stored as a record of its own.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.formats.fields import Field, read_optional
from game.formats.parsing import to_bytes
from game.formats.record_file import parse_stored_record, write_record
from game.play.record import Record
from game.storage.home import Home
from game.storage.profiles import MISTAKES_FOLDER

# The days until a mistake comes back: after a miss, and after each success. Then it is learnt.
INTERVAL_DAYS = (1, 3, 7, 21)
PLAN_KEY = "retry"


class Plan(NamedTuple):
    """A mistake's schedule: when it is due, and after how many successes."""

    due: date = date.min
    step: int = 0

    @property
    def tried(self) -> int:
        """The day of the last try, as an ordinal."""
        return self.due.toordinal() - INTERVAL_DAYS[min(self.step, len(INTERVAL_DAYS) - 1)]


class Mistakes:
    """A player's stored mistakes, each as a record that ends with the wrong move.

    A new one goes in the first folder. Files with the same position, such as conflict copies, are
    one mistake, and the one that was tried last counts.
    """

    def __init__(self, home: Home, folders: Sequence[Path]) -> None:
        self._home, self._folders = home, [folder / MISTAKES_FOLDER for folder in folders]
        self._position_keys: dict[Path, str] = {}

    def due(self, today: date) -> list[Record]:
        """Return the mistakes that are due for another try, the longest overdue first."""
        copies: dict[str, list[Record]] = {}
        for record in filter(None, map(self._load, self._paths())):
            copies.setdefault(_position_key(record), []).append(record)
        latest = [_last_tried(each, today) for _key, each in sorted(copies.items())]
        due = [record for record in latest if _plan(record, today).due <= today]
        return sorted(due, key=lambda record: _plan(record, today))

    def note(self, record: Record, found: bool, today: date) -> None:
        """Record a try at a mistake, and schedule the next one or remove the mistake as learnt.

        Only a success on or after the day that it was due counts as having remembered.
        """
        position, step = _position_key(record), 0
        # Reading a file replays its game, so skip those known to hold another position.
        paths = [
            path for path in self._paths() if self._position_keys.get(path, position) == position
        ]
        copies = {
            path: copy
            for path in paths
            if (copy := self._load(path)) and self._position_keys[path] == position
        }
        record = _last_tried(copies.values(), today) if copies else record
        if found:
            if not copies or _plan(record, today).due > today:
                return
            step = _plan(record, today).step + 1
        own = self._folders[0] / f"{position}.json"
        if step >= len(INTERVAL_DAYS):
            self._remove(copies)
        elif not self._home.leaves_alone(own):
            plan = {"due": (today + timedelta(INTERVAL_DAYS[step])).isoformat(), "step": step}
            data = to_bytes(write_record(replace(record, source=record.source | {PLAN_KEY: plan})))
            self._home.write(own, data, when_saved=partial(self._remove, copies.keys() - {own}))

    def _paths(self) -> list[Path]:
        return [path for folder in self._folders for path in self._home.files(folder)]

    def _load(self, path: Path) -> Record | None:
        record = self._home.read(path, parse_stored_record)
        if not (record and record.moves):
            return None
        self._position_keys[path] = _position_key(record)
        return record

    def _remove(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self._home.remove(path)


def _position_key(record: Record) -> str:
    """Return a hash that identifies the position before the record's last move."""
    position = repr((record.board, record.deal, len(record.players), record.moves[:-1]))
    return sha256(position.encode()).hexdigest()[:24]


def _last_tried(copies: Iterable[Record], today: date) -> Record:
    """Return the copy that was tried last. Of two tries on one day, the miss counts."""
    return max(copies, key=lambda each: ((plan := _plan(each, today)).tried, -plan.step))


def _plan(record: Record, today: date) -> Plan:
    """Return the schedule stored in a mistake's record.

    One with no schedule is due at once. So is one that was tried while the clock was ahead.
    """

    def read(field: Field) -> Plan | None:
        with suppress(ValueError):
            return Plan(date.fromisoformat(field["due"].name()), field["step"].integer(0, 99))
        return None

    plan = read_optional(Field(record.source), PLAN_KEY, read) or Plan()
    return plan if plan.tried <= today.toordinal() else Plan(date.min, plan.step)
