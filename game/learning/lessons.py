"""The tutorial: passages of one prepared game, with what to say at each step."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from game.assets import asset
from game.formats.record_file import parse_stored_record
from game.play.record import Record

# Counted from 0.
LESSON_ON_MATCHING = 1


class StepKind(StrEnum):
    """What a step waits for. The record says which tile, plot, crane or slot."""

    READ = auto()
    TILE = auto()
    PLOT = auto()
    CRANE = auto()
    TAKE = auto()


class LessonStep(NamedTuple):
    """One step of a lesson: what it waits for, and what the teacher says.

    `shows` names the part of the table that a READ step points at.
    """

    do: StepKind
    text: str
    shows: str = ""


class Lesson(NamedTuple):
    """One lesson, in which the player makes the prepared game's move of that `turn`."""

    title: str
    turn: int
    steps: tuple[LessonStep, ...]


def skips_ahead(number: int) -> bool:
    """Return whether a lesson begins later than the one before it left off."""
    if not number:
        return False
    before, lesson = lessons()[number - 1 : number + 1]
    finished = any(step.do == StepKind.TAKE for step in before.steps)
    return not finished or lesson.turn > before.turn + len(prepared_game().players)


@cache
def prepared_game() -> Record:
    """Return the game that all lessons are taken from."""
    return parse_stored_record(asset("lessons/tutorial.json").read_bytes())


@cache
def lessons() -> tuple[Lesson, ...]:
    data = tomllib.loads(asset("lessons/lessons.toml").read_text("utf-8"))
    return tuple(
        Lesson(
            lesson["title"],
            lesson["turn"],
            tuple(
                LessonStep(StepKind(s["do"]), s["text"], s.get("shows", ""))
                for s in lesson["steps"]
            ),
        )
        for lesson in data["lessons"]
    )
