"""A game with a friend far away, through `nostr-relay` on loopback: delays, lines, idle cost.

The friend is a second installation without a window. It needs `ss`, from iproute2.
"""

import os
import re
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from unittest.mock import patch

from game.remote.addresses import DEFAULT_RELAYS
from game.rules.dice import Dice
from game.rules.moves import legal_moves
from game.thinker.client import Thinker
from game.ui.navigation.far_routes import ToFarTable
from game.ui.shell import loop, scenery
from game.ui.shell.robot import Robot
from game.ui.table.state.director import Phase
from tools.benchmarks.frames import SIZES, window
from tools.far_away.computers import Machine, friends
from tools.far_away.local_relays import LocalRelay

MOVES, OUTAGES, IDLE_SECONDS = 15, (3, 12, 25), 120


def longest_lines(folder: Path, count: int) -> tuple[int, int]:
    """Of a game by codes, with the usual relays named in its invitations."""
    anna, *others = (Machine(f"Wilhelmine {n}", folder / f"{count}-{n}") for n in range(count + 1))
    with patch("game.remote.far_games.own_relays", return_value=DEFAULT_RELAYS):
        for friend, line in zip(others, anna.invite(friends(count)), strict=True):
            friend.paste(line)
    while not anna.game.agreement.is_finished:
        for sender in (anna, *others):
            sender.move(Dice(1))
            for reader in (anna, *others):
                reader.paste(sender.game.code() or "")
    return len(anna.game.invitation(1)), len(anna.game.code() or "")


def run_until(robot: Robot, friend: Machine | None, done: Callable[[], object]) -> None:
    """Step the window as its own loop would, sleeping until an event comes."""
    while not done():
        if not robot.step() and not done():
            robot.app.devices.pads.wait_for_event(0.05, 0.05)
        if friend:
            friend.games.poll()


def delay_of_a_move(
    robot: Robot, friend: Machine, before: Callable[[], None] = lambda: None
) -> float:
    """Make our move. Then time the friend's, from `before` returning to its start at our table."""
    run_until(robot, friend, lambda: robot.director.phase == Phase.TURN)
    robot.play(legal_moves(robot.table.match.position.view())[0])
    run_until(
        robot, friend, lambda: friend.game.is_our_turn and robot.director.phase == Phase.THINKING
    )
    before()
    start = time.perf_counter()
    friend.move(Dice(1))
    run_until(robot, friend, lambda: robot.director.phase != Phase.THINKING)
    return time.perf_counter() - start


def bytes_sent(relay: LocalRelay) -> int:
    listing = subprocess.check_output(
        ["ss", "-tin", "dst", relay.url.removeprefix("ws://")], text=True
    )
    return sum(map(int, re.findall(r"bytes_sent:(\d+)", listing)))


def idle_cost(robot: Robot, relay: LocalRelay) -> str:
    """In the real loop, once the city has come to rest."""
    marks: list[tuple[float, int]] = []

    def watch() -> None:
        for seconds in (scenery.REST_AFTER_SECONDS + 10, IDLE_SECONDS):
            time.sleep(seconds)
            marks.append((time.process_time(), bytes_sent(relay)))
        robot.app.running = False

    threading.Thread(target=watch).start()
    loop.run(robot.app)
    (first, sent), (last, sent_in_all) = marks
    share = (last - first) / IDLE_SECONDS
    return f"{share:.2%} of a core, and {sent_in_all - sent} bytes sent in {IDLE_SECONDS} s"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, window(SIZES[0], Thinker()) as robot:
        os.environ["BAUMEISTER_RELAYS"], folder = "none", Path(scratch)
        for count in (1, 2, 3):
            print(f"{count} far away: longest invitation and code", longest_lines(folder, count))
        relay = LocalRelay("nostr-relay", folder / "relay")
        try:
            os.environ["BAUMEISTER_RELAYS"] = relay.url
            robot.app.settings.change(pace="fast", music=0)
            players = robot.app.profiles.current.player, *friends(1)
            game = robot.app.post.games.begin(players, 0, "frankfurt", aids=False)
            (friend := Machine("Ben", folder / "Ben")).paste(game.invitation(1))
            robot.app.go(ToFarTable(game))
            delays = [delay_of_a_move(robot, friend) for _move in range(MOVES)]
            print(f"A move arrives: median {median(delays):.2f} s, longest {max(delays):.2f} s")
            for seconds in OUTAGES:

                def outage(seconds: int = seconds) -> None:
                    relay.kill()
                    end = time.monotonic() + seconds
                    run_until(robot, friend, lambda: time.monotonic() > end)
                    relay.start()

                print(
                    f"After {seconds} s without it: {delay_of_a_move(robot, friend, outage):.1f} s"
                )
            run_until(robot, friend, lambda: robot.director.phase == Phase.TURN)
            friend.quit()
            robot.play(legal_moves(robot.table.match.position.view())[0])
            print("Waiting for the friend:", idle_cost(robot, relay))
        finally:
            relay.kill()


if __name__ == "__main__":
    main()
