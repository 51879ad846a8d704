"""How the current language punctuates, and writes numbers and dates. tools/customs.py lists it."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from game.assets import asset
from game.text.translation import language


def locale_format(name: str) -> Any:
    return _customs()[language()][name]


def listed(parts: Iterable[str]) -> str:
    return str(locale_format("comma")).join(parts)


def with_and(names: Sequence[str]) -> str:
    """As in "Anna, Ben and Clara"."""
    *most, last = names
    return str(locale_format("and")).format(listed(most), last) if most else last


def with_colon(label: str, value: object) -> str:
    return f"{label}{locale_format('colon')}{value}"


def with_full_stop(text: str) -> str:
    """With a full stop, so that a voice pauses before what follows."""
    text = text.strip()
    return f"{text}{locale_format('full stop')}" if text[-1:].isalnum() else text


@cache
def _customs() -> dict[str, dict[str, Any]]:
    return dict(json.loads(asset("locale/customs.json").read_bytes()))
