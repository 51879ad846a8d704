"""Reads typed fields from plain data, with error messages that say where a mistake is."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from typing import TypeVar

from game.formats.parsing import (
    MAX_NAME,
    FileError,
    NewerFormatError,
    UnknownWordError,
    quoted_value,
)
from game.text.locale_formats import with_colon
from game.text.normalising import fold, tidy
from game.text.printable import printable
from game.text.translation import _

Word = TypeVar("Word", bound=str)
T = TypeVar("T")
ID_PATTERN = re.compile("[0-9a-f]{16}")


@dataclass
class Field:
    """A value from a file, with methods that check its type or raise FileError.

    For the messages, it knows its key and the district, player or move that it belongs to.
    """

    value: object
    key: str = ""
    place: str = ""

    def within(self, place: str) -> "Field":
        """Return the same value, labelled with the place that error messages should name."""
        return Field(self.value, "", printable(place))

    def error(self, problem: str) -> FileError:
        """Return an error that gives this field's place and key, and then the problem."""
        where = ", ".join(part for part in (self.place, self.key and f'"{self.key}"') if part)
        return FileError(with_colon(where, problem) if where else problem)

    def wrong(self, allowed: str, hint: str = "") -> FileError:
        """Return an error that says what was found and what is allowed."""
        problem = _("Found {found}; allowed: {allowed}.")
        problem = problem.format(found=quoted_value(self.value), allowed=allowed)
        return self.error(f"{problem} {hint}".strip())

    def table(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            raise self.wrong(_("keys with values"))
        return self.value

    @cached_property
    def _by_folded_key(self) -> dict[str, list[object]]:
        found: dict[str, list[object]] = {}
        for key, value in self.table().items():
            found.setdefault(fold(key), []).append(value)
        return found

    def optional(self, key: str) -> "Field":
        """Return the field of that key; its value is None if the key is absent."""
        found = self._by_folded_key.get(key, ())
        if len(found) > 1:
            raise self.error(_("{field} is given twice.").format(field=quoted_value(key)))
        return Field(found[0] if found else None, key, self.place)

    def __getitem__(self, key: str) -> "Field":
        field = self.optional(key)
        if field.value is None:
            self.refuse_misspelt(key)
            raise self.error(_("{field} is missing.").format(field=quoted_value(key)))
        return field

    def refuse_misspelt(self, key: str) -> None:
        """Raise FileError if `key` is absent and a key that is nearly the same is present."""
        if key in self._by_folded_key:
            return
        keys = [other[:MAX_NAME] for other in islice(self._by_folded_key, 100)]
        if near := get_close_matches(key, keys, 1, 0.75):
            problem = _("Found the key {found}. Did you mean {meant}?")
            raise self.error(problem.format(found=quoted_value(near[0]), meant=quoted_value(key)))

    def items(self, least: int, most: int) -> list["Field"]:
        """Return the items of a list whose length must be from `least` to `most`."""
        if not isinstance(self.value, list):
            raise self.wrong(_("a list"))
        if not least <= len(self.value) <= most:
            problem = _("Found a list of {count}; allowed: {allowed}.")
            raise self.error(problem.format(count=len(self.value), allowed=_span(least, most)))
        return [Field(item, self.key, self.place) for item in self.value]

    def integer(self, least: int, most: int) -> int:
        if type(self.value) is not int or not least <= self.value <= most:
            is_text_or_float = isinstance(self.value, str | float)
            hint = _("Write it without quotes or a decimal point.") if is_text_or_float else ""
            raise self.wrong(_("a whole number, {span}").format(span=_span(least, most)), hint)
        return self.value

    def name(self) -> str:
        """Return the value as a tidied name of 1 to MAX_NAME characters."""
        if not isinstance(self.value, str) or not 0 < len(tidy(self.value)) <= MAX_NAME:
            raise self.wrong(_("a name of 1 to {limit} characters").format(limit=MAX_NAME))
        return tidy(self.value)

    def choice(self, words: Iterable[Word], allowed: str = "") -> Word:
        """Return the one of `words` that the value matches, ignoring case and extra spaces."""
        known = {fold(word): word for word in words}
        hint = ""
        if isinstance(self.value, str):
            if (word := known.get(fold(self.value))) is not None:
                return word
            if near := get_close_matches(fold(self.value)[:MAX_NAME], known, 1):
                hint = _("Did you mean {meant}?").format(meant=quoted_value(known[near[0]]))
        error = self.wrong(allowed or ", ".join(map(quoted_value, known.values())), hint)
        raise UnknownWordError(*error.args) if isinstance(self.value, str) else error

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.wrong("true, false")
        return self.value

    def id(self) -> str:
        """Return the value as an id of 16 hex digits.

        An id may become part of a path, so nothing else is accepted.
        """
        if not (isinstance(self.value, str) and ID_PATTERN.fullmatch(fold(self.value))):
            raise self.wrong(ID_PATTERN.pattern)
        return fold(self.value)

    def check_format(self, current: int) -> None:
        """Check the "format" key, raising NewerFormatError if it is above `current`."""
        field = self["format"]
        if type(field.value) is int and field.value > current:
            problem = _("It has format {found}, from a newer version. This one reads {current}.")
            raise NewerFormatError(problem.format(found=quoted_value(field.value), current=current))
        field.integer(1, current)


def _span(least: int, most: int) -> str:
    if least == most:
        return str(least)
    span = _("{least} or {most}") if most == least + 1 else _("{least} to {most}")
    return span.format(least=least, most=most)


def with_unknown_keys(new: object, old: object) -> object:
    """Return `new`, plus every key at any depth that only `old` has."""
    if isinstance(new, dict) and isinstance(old, dict):
        folded = {fold(key): value for key, value in old.items()}
        known = {key: with_unknown_keys(value, folded.get(key)) for key, value in new.items()}
        return known | {key: value for key, value in old.items() if fold(key) not in new}
    if isinstance(new, list) and isinstance(old, Sequence):
        return [*map(with_unknown_keys, new, old), *new[len(old) :]]
    return new


def read_optional(data: Field, key: str, read: Callable[[Field], T]) -> T | None:
    """Read an optional key with `read`, returning None if it is absent or invalid.

    Another program may use the same key for something else, which must not spoil the game.
    """
    try:
        field = data.optional(key)
        return None if field.value is None else read(field)
    except FileError:
        return None
