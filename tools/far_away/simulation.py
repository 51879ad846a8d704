"""Play games in which messages are lost, repeated and late, disks fill up and programs are killed.

Every game must end with equal records on all its computers.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from unittest.mock import patch

from game.formats.built_in_boards import BUILT_IN
from game.play.player import Player
from game.remote.carrier import Channel, Reach
from game.remote.message import Cause
from game.rules.dice import Dice
from tools.far_away.computers import Machine, friends, shared_part

MOST_STEPS = 20_000
# Never connected to: the carrier here is the simulation's own.
PRETENDED_RELAY = "ws://127.0.0.1:9"


class Mailbox:
    """A Carrier that the simulation fills and empties by hand."""

    def __init__(self) -> None:
        self.inbox: list[tuple[str, bytes]] = []
        self.channels: Sequence[Channel] = ()

    def collect(self) -> list[tuple[str, bytes]]:
        inbox, self.inbox = self.inbox, []
        return inbox

    def serve(self, channels: Sequence[Channel]) -> None:
        self.channels = channels

    def reach(self, id: str) -> Reach:
        return Reach(is_caught_up=True, is_connected=True)

    def close(self) -> None:
        self.inbox, self.channels = [], ()


def simulate(seed: int, folder: Path) -> Counter[str]:
    """Play one game to its end. Returns what happened in it; raises if the records differ."""
    chance, dice, events = random.Random(seed), Dice(seed), Counter[str]()
    size = chance.randint(2, 4)
    boxes = [Mailbox() for _party in range(chance.randint(2, size))]
    machines = [
        Machine(f"Person {n}", folder / str(n), partial(lambda box: box, box))
        for n, box in enumerate(boxes)
    ]
    others = [*friends(len(boxes) - 1), *[Player("Fritz", "labourer")] * (size - len(boxes))]
    chance.shuffle(others)
    with patch("secrets.token_bytes", chance.randbytes):
        lines = machines[0].invite(others, chance.choice(BUILT_IN), chance.randrange(size))
    for machine, line in zip(machines[1:], lines, strict=True):
        machine.paste(line)
    under_way: list[tuple[Mailbox, tuple[str, bytes]]] = []
    gives_up = chance.random() < 0.2
    for _step in range(MOST_STEPS):
        machine, box = chance.choice(list(zip(machines, boxes, strict=True)))
        is_full, game = chance.random() < 0.03, machine.game
        full_disk = patch("game.storage.home.write_atomically", side_effect=OSError(28, "full"))
        with full_disk if is_full else nullcontext():
            if gives_up and chance.random() < 0.01:
                game.end(Cause.RESIGNED, game.seats[0])
            events["moves"] += machine.move(dice)
        sent = [(each.id, each.sealed) for each in box.channels if each.sealed]
        under_way += [(other, each) for each in sent for other in boxes if other is not box]
        if chance.random() < (0.5 if is_full else 0.02):
            events["kills with a full disk" if is_full else "kills"] += 1
            machine.quit()
            machine.start()
        machine.home.queue.flush()
        _carry(under_way, chance, events)
        if all(each.game.agreement == machines[0].game.agreement for each in machines):
            if machines[0].game.agreement.is_finished:
                break
            assert not machines[0].game.agreement.is_broken_off, f"Game {seed} has split."
    first, *rest = (shared_part(each.archived()) for each in machines)
    assert all(each == first for each in rest), f"The records of game {seed} differ."
    return events + Counter({"given up": machines[0].archived().resigned is not None})


def _carry(
    under_way: list[tuple[Mailbox, tuple[str, bytes]]], chance: random.Random, events: Counter[str]
) -> None:
    """Lose or deliver a few messages, in any order. Some are delivered again later."""
    while under_way and chance.random() < len(under_way) / 12:
        box, message = under_way.pop(chance.randrange(len(under_way)))
        fate = chance.choices(["lost", "delivered", "repeated"], [3, 5, 2])[0]
        events[f"messages {fate}"] += 1
        box.inbox += [message] * (fate != "lost")
        under_way += [(box, message)] * (fate == "repeated")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    args, events = parser.parse_args(), Counter[str]()
    os.environ["BAUMEISTER_RELAYS"] = PRETENDED_RELAY
    for seed in range(args.first, args.first + args.games):
        with tempfile.TemporaryDirectory() as folder:
            events += simulate(seed, Path(folder))
    print(f"{args.games} games ended with equal records:", dict(events))


if __name__ == "__main__":
    main()
