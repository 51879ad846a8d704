"""A city that is being edited, with undo. It is kept on the disk until it is saved or dropped."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from game.formats.board_file import read_unchecked_board, write_board
from game.formats.parsing import to_bytes
from game.play.record import digest
from game.rules.board import PRICES, Board, Offer, Plot, Reward
from game.rules.tiles import VALUES
from game.storage.boards import Boards
from game.storage.home import Home, parse_document

T = TypeVar("T")


class CityDraft:
    """Each change is stored at once, even one that leaves the city unplayable.

    `source` is the board file that it changes, or None for a new city that begins as `original`.
    """

    def __init__(self, home: Home, boards: Boards, original: Board, source: Path | None) -> None:
        self._home, self._boards, self._original, self.source = home, boards, original, source
        kept = home.read(self._path, lambda data: read_unchecked_board(parse_document(data), True))
        self._history = [original, *([kept] if kept and kept != original else [])]
        self._undone: list[Board] = []

    @property
    def board(self) -> Board:
        return self._history[-1]

    @property
    def is_changed(self) -> bool:
        return self.board != self._original

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._undone.append(self._history.pop())
        self._keep()

    def redo(self) -> None:
        self._history.append(self._undone.pop())
        self._keep()

    def discard(self) -> None:
        """Go back to the original. That can be undone too."""
        self._change(self._original)

    def rename(self, name: str) -> None:
        self._change(replace(self.board, name=name))

    def change_district(self, number: int, **changes: Any) -> None:
        districts = self.board.districts
        changed = _with(districts, number, replace(districts[number], **changes))
        self._change(replace(self.board, districts=changed))

    def step_plot(self, district: int, plot: int) -> None:
        plots = self.board.districts[district].plots
        self.change_district(district, plots=_with(plots, plot, _after(plots[plot], tuple(Plot))))

    def step_offer(self, district: int, reward: Reward, step: int) -> None:
        """Go to the offer's next price. Before the first and after the last, there is no offer."""
        costs = {offer.reward: offer.cost for offer in self.board.districts[district].cranes}
        costs[reward] = _after(costs.get(reward, 0), (0, *PRICES)[::step])
        offers = tuple(Offer(costs[each], each) for each in Reward if costs.get(each))
        self.change_district(district, cranes=offers)

    def step_price(self, slot: int) -> None:
        disc = self.board.disc
        self._change(replace(self.board, disc=_with(disc, slot, _after(disc[slot], PRICES))))

    def step_value(self, copy: int) -> None:
        values = self.board.tile_values
        changed = _with(values, copy, _after(values[copy], VALUES))
        self._change(replace(self.board, tile_values=changed))

    def save(self, as_copy: bool = False) -> Path | None:
        """Write the city, which must have no problems. Returns its file, or None if that failed."""
        if path := self._boards.save(self.board, self.source, as_copy):
            self._home.remove(self._path)
            self._original, self.source = self.board, path
        return path

    def remove(self) -> None:
        self._home.remove(self._path)
        if self.source:
            self._boards.remove(self.source)

    def as_text(self) -> str:
        return self._boards.text_of(self.board, self.source)

    @property
    def _path(self) -> Path:
        name = digest(self.source.name) if self.source else "new"
        return self._boards.folder / "drafts" / f"{name}.json"

    def _change(self, board: Board) -> None:
        if board != self.board:
            self._history.append(board)
            self._undone.clear()
            self._keep()

    def _keep(self) -> None:
        if self.is_changed:
            self._home.write(self._path, to_bytes(write_board(self.board)), spare=True)
        else:
            self._home.remove(self._path)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _after(item: T, choices: tuple[T, ...]) -> T:
    return choices[(choices.index(item) + 1) % len(choices)]
