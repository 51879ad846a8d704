"""What a review found, in points."""

from dataclasses import dataclass

from game.rules.moves import Move

# Less than this would be shown as 0.0.
NOTICEABLE = 0.05
WORTH_SHOWING = 0.5


@dataclass(frozen=True)
class Review:
    """`leads` is by position and seat, `losses` and `best` by move, and `luck` by seat."""

    leads: tuple[tuple[float, ...], ...]
    losses: tuple[float, ...]
    best: tuple[Move, ...]
    luck: tuple[float, ...]

    def turns_of(self, seat: int) -> range:
        return range(seat, len(self.losses), len(self.luck))

    def loss(self, seat: int) -> float:
        return sum(self.losses[turn] for turn in self.turns_of(seat))

    def costliest(self, seat: int) -> list[int]:
        turns = sorted(self.turns_of(seat), key=lambda turn: -self.losses[turn])
        return [turn for turn in turns[:3] if self.losses[turn] >= WORTH_SHOWING]
