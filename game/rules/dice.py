"""Chance that is the same on every platform and in every release."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
MASK = 2**64 - 1


class Dice:
    """SplitMix64. Deal numbers depend on every detail here, and tests pin them."""

    def __init__(self, seed: int) -> None:
        self._state = seed & MASK

    def roll(self) -> int:
        """64 random bits."""
        self._state = bits = (self._state + 0x9E3779B97F4A7C15) & MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
        return bits ^ bits >> 31

    def below(self, limit: int) -> int:
        return self.roll() % limit

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """Fisher and Yates, from the last item down."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return tuple(result)
