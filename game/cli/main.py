"""The `baumeister` command. Each command imports only what it needs."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import TITLE, VERSION
from game.ai.level_list import BASELINES, LEVELS
from game.ai.threads import use_one_thread
from game.cli import streams
from game.environment import THINKER_ROLE
from game.formats.parsing import FileError
from game.rules.deal import MAX_DEAL
from game.rules.table import PLAYER_COUNTS

COMMANDS = ("score", "suggest", "review", "board", "match", "puzzles", "stats", "selftest")
USAGE = "baumeister [FILE]\n       baumeister COMMAND ..."
ABOUT = f"{TITLE}. With no command it opens the game, or the record or board in FILE."


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command in `arguments`, or else in sys.argv, and return the exit status."""
    use_one_thread()
    if os.environ.pop(THINKER_ROLE, None):
        from game.thinker.worker import serve

        return serve()
    if sys.argv[1:2] == ["--multiprocessing-fork"] or "multiprocessing." in sys.argv[-1]:
        # A match's worker process, in a packaged build. Imported here to keep the start fast.
        import multiprocessing

        multiprocessing.freeze_support()
    streams.prepare()
    try:
        status = _start(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except FileError as error:
        return streams.print_error(error)
    except OSError as error:
        # A closed pipe needs no message. Windows reports one as an invalid argument.
        gone = error.errno in (errno.EPIPE, errno.EINVAL)
        return 1 if gone else streams.print_error(error.strerror or error)
    except Exception as error:
        from game.storage.crash_log import report

        return streams.print_error(report(error))
    finally:
        streams.silence_broken_streams()
    return status


def _start(words: list[str]) -> int:
    if not words or (len(words) == 1 and words[0] not in COMMANDS and words[0][:1] != "-"):
        from game.cli.window import open_window

        return open_window(Path(words[0]) if words else None)
    return _run(_parse(words))


def _run(args: argparse.Namespace) -> int:
    if args.command == "match":
        from game.cli.match import print_match

        return print_match(args.levels, args.deals)
    if args.command == "selftest":
        from game.cli.window import selftest

        return selftest()
    if args.command == "stats":
        from game.cli.stats import print_stats

        return print_stats()
    from game.cli.answers import print_answers, print_puzzles

    return print_puzzles() if args.command == "puzzles" else print_answers(args)


def _parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="baumeister", usage=USAGE, description=ABOUT)
    parser.add_argument("--version", action="version", version=f"baumeister {VERSION}")
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", required=True, prog="baumeister"
    )

    def command(name: str, does: str, file: str = "") -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=does, description=does)
        if file:
            added.add_argument("file", metavar="FILE", help=file)
        return added

    record = "a game record, or - to read one record a line"
    level = {"choices": LEVELS + BASELINES, "metavar": "LEVEL", "help": "%(choices)s"}
    command("score", "print the position after a record's moves", record)
    suggest = command("suggest", "print a level's move for the player to move", record)
    suggest.add_argument("--level", required=True, **level)  # type: ignore[arg-type]
    suggest.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    command("review", "print each move's loss and its reason, and each player's account", record)
    command("board", "check a board file and print it as a record holds it", "a board file")
    match = command("match", "play levels against each other, each deal from every seat")
    match.add_argument("levels", nargs="+", **level)  # type: ignore[arg-type]
    match.add_argument("--deals", type=int, required=True, metavar="N", help="plays deals 1 to N")
    command("puzzles", "print the shipped puzzles, one a line")
    command("stats", "print each profile's games, wins and rating")
    command("selftest", "load every asset, play a short game, and print a report")

    args = parser.parse_args(words)
    if args.command == "match" and len(args.levels) not in PLAYER_COUNTS:
        match.error(f"a match needs 2 to 4 levels, not {len(args.levels)}")
    if args.command == "match" and not 1 <= args.deals <= MAX_DEAL:
        match.error(f"--deals must be from 1 to {MAX_DEAL}")
    return args
