"""The current language's punctuation, and its formats for numbers and dates.

tools/customs.py writes the data file.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from game.assets import asset
from game.text.translation import language


def locale_format(name: str) -> Any:
    """Return the current language's setting of that name, such as "comma" or "months"."""
    return _formats_by_language()[language()][name]


def listed(parts: Iterable[str]) -> str:
    """Join the parts with the language's comma."""
    return str(locale_format("comma")).join(parts)


def with_and(names: Sequence[str]) -> str:
    """Join names as in "Anna, Ben and Clara"."""
    *most, last = names
    return str(locale_format("and")).format(listed(most), last) if most else last


def with_colon(label: str, value: object) -> str:
    return f"{label}{locale_format('colon')}{value}"


def with_full_stop(text: str) -> str:
    """Add a full stop after a final letter or digit, so that a screen reader pauses there."""
    text = text.strip()
    return f"{text}{locale_format('full stop')}" if text[-1:].isalnum() else text


@cache
def _formats_by_language() -> dict[str, dict[str, Any]]:
    return dict(json.loads(asset("locale/customs.json").read_bytes()))
