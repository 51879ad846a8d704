"""The `baumeister` command. Each command imports only what it needs."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game import TITLE, VERSION
from game.ai.names import BASELINES, LEVELS
from game.ai.threads import use_one_thread
from game.rules.position import PLAYER_COUNTS
from game.session.formats.text import FileError, printable

COMMANDS = ("score", "suggest", "review", "board", "match", "selftest")
USAGE = "baumeister [FILE]\n       baumeister COMMAND ..."
ABOUT = f"{TITLE}. With no command it opens the game, or the record or board in FILE."


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    use_one_thread()
    _mend_streams()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if not words or (len(words) == 1 and words[0] not in COMMANDS and words[0][:1] != "-"):
            from game.cli.window import open_window

            return open_window(Path(words[0]) if words else None)
        return _run(_parse(words))
    except FileError as error:
        print(f"baumeister: {printable(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(args: argparse.Namespace) -> int:
    if args.command == "match":
        from game.cli.match import print_match

        return print_match(args.levels, args.deals)
    if args.command == "selftest":
        from game.cli.window import selftest

        return selftest()
    from game.cli.answers import print_answers

    return print_answers(args)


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
    command("review", "print each move's loss, and each player's loss and luck", record)
    command("board", "check a board file and print it as a record holds it", "a board file")
    match = command("match", "play levels against each other, each deal from every seat")
    match.add_argument("levels", nargs="+", **level)  # type: ignore[arg-type]
    match.add_argument("--deals", type=int, required=True, metavar="N", help="plays deals 1 to N")
    command("selftest", "load every asset, play a short game, and print a report")

    args = parser.parse_args(words)
    if args.command == "match" and len(args.levels) not in PLAYER_COUNTS:
        match.error(f"a match needs 2 to 4 levels, not {len(args.levels)}")
    if args.command == "match" and args.deals < 1:
        match.error(f"--deals must be at least 1, not {args.deals}")
    return args


def _mend_streams() -> None:
    """A windowed Windows program has no streams, and a console may lack a name's letters."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
