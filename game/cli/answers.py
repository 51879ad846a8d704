"""The commands that print JSON: `score`, `suggest`, `review`, `board` and `puzzles`."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from game.formats.board_file import load_board, write_board
from game.formats.parsing import MAX_BYTES, FileError
from game.formats.record_file import load_record, parse_record, write_move, write_record
from game.learning.coach.comparison import (
    of_verdict,
)
from game.learning.coach.sentences import in_words
from game.learning.practice.puzzles import puzzles
from game.play.record import Record
from game.play.refusals import refusal_text
from game.rules.moves import Refusal, legal_moves
from game.rules.scoring import scores, winners


def print_answers(args: argparse.Namespace) -> int:
    """Run a command that reads a file, print its answer, and return the exit status.

    If the file is "-", each line of standard input is a record and gets a line in answer.
    """
    answers: dict[str, Callable[[Record], object]] = {"score": score, "review": review}
    if args.command == "suggest":
        answers["suggest"] = partial(suggest, level=args.level, seed=args.seed)
    if args.file == "-" and args.command in answers:
        for line in _lines(sys.stdin.buffer):
            try:
                _print(answers[args.command](parse_record(line)))
            except FileError as error:
                _print({"error": str(error)})
        return 0
    try:
        if args.command == "board":
            _print(write_board(load_board(Path(args.file))))
        else:
            _print(answers[args.command](load_record(Path(args.file))))
    except FileError as error:
        raise FileError(f"{args.file}: {error}") from error
    return 0


def score(record: Record) -> object:
    """Return the answer to `score`: the position after the record's moves."""
    position = record.position()
    table = position.table
    return {
        "scores": list(scores(position)),
        "coins": [seat.coins for seat in table.seats],
        "cranes": [seat.cranes for seat in table.seats],
        "hands": [sorted(map(str, position.hand(seat))) for seat in range(len(table.seats))],
        "disc": [str(tile) if tile else None for tile in table.disc],
        "mayor": table.mayor,
        "to_move": None if table.over else table.mover,
        "legal_moves": len(legal_moves(position.view())),
        "winners": list(winners(position)),
    }


def suggest(record: Record, level: str, seed: int) -> object:
    """Return the answer to `suggest`: the level's move for the player to move."""
    from game.ai.levels import choose

    view = record.position().view()
    if view.table.over:
        raise FileError(refusal_text(Refusal.GAME_OVER))
    return write_move(record.board, choose(level, view, seed))


def review(record: Record) -> object:
    """Return the answer to `review`: each move's verdict and each player's totals."""
    from game.learning.whole_review import review_of

    found, names = review_of(record), [player.name for player in record.players]
    moves = [
        {
            "loss": verdict.loss,
            "best": write_move(record.board, verdict.best),
            "exact": verdict.margin is not None,
            "grade": verdict.grade,
            "reason": in_words(of_verdict(position.view(), verdict), names),
            "parts": verdict.parts._asdict(),
        }
        for position, verdict in zip(record.replay()[0], found.verdicts, strict=False)
    ]
    players = [
        {"loss": abs(each.given), "luck": each.luck, "start": each.start, "rest": each.rest}
        for each in map(found.account, range(len(names)))
    ]
    return {"moves": moves, "players": players}


def print_puzzles() -> int:
    for puzzle in puzzles():
        record = puzzle.record()
        solutions = [write_move(record.board, move) for move in puzzle.solutions]
        facts = {"solutions": solutions, "exact": puzzle.exact, "theme": puzzle.theme}
        _print({"record": write_record(record)} | facts)
    return 0


def _print(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Yield the stream's lines, cutting one that is too long to just enough to refuse it."""
    while line := stream.readline(MAX_BYTES + 2):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_BYTES)
        yield line.removesuffix(b"\n")
