"""Thinking in a process of its own, so that the window never stalls."""

import multiprocessing
import os
import signal
import threading
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, Any

from game.ai.threads import use_one_thread
from game.session.jobs import Job

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

RESTARTS = 3


class ThinkerError(Exception):
    """A job raised, or its process kept dying."""


@dataclass(eq=False)
class Task:
    job: Job
    progress: float = 0
    done: bool = False
    result: Any = None
    deaths: int = 0


class Thinker:
    """Works through its tasks in order. Call `poll` often; it never waits."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []
        self._running: Task | None = None
        self._link: tuple[BaseProcess, Connection] | None = None

    @property
    def pid(self) -> int | None:
        return self._link[0].pid if self._link else None

    def start(self, job: Job) -> Task:
        self._tasks.append(task := Task(job))
        return task

    def cancel(self, task: Task | None) -> None:
        """A running task is ended with its process, so no stale answer can follow."""
        if task in self._tasks:
            self._tasks.remove(task)
            if task is self._running:
                self._stop()

    def poll(self) -> bool:
        """Whether any task has news."""
        if not self._tasks:
            return False
        task, news = self._tasks[0], False
        try:
            process, pipe = self._linked()
            # On Windows, one that dies while it starts leaves its end of the pipe open.
            if not process.is_alive():
                raise EOFError
            if self._running is None:
                self._running = task
                pipe.send(task.job)
            while not task.done and pipe.poll():
                self._receive(task, *pipe.recv())
                news = True
        except (EOFError, OSError) as error:
            self._stop()
            task.deaths += 1
            if task.deaths > RESTARTS:
                self._tasks.remove(task)
                raise ThinkerError("The thinker's process keeps dying.") from error
        return news

    def close(self) -> None:
        self._tasks.clear()
        self._stop()

    def _receive(self, task: Task, kind: str, value: Any) -> None:
        if kind == "progress":
            task.progress = value
            return
        self._tasks.remove(task)
        self._running = None
        if kind == "error":
            raise ThinkerError(value)
        task.result, task.done = value, True

    def _linked(self) -> tuple[BaseProcess, "Connection"]:
        if self._link is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._link = process, ours
        return self._link

    def _stop(self) -> None:
        if self._link:
            process, pipe = self._link
            process.kill()
            process.join()
            pipe.close()
        self._link = self._running = None


def serve(pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    use_one_thread()
    # Imported here so that the window's process does without NumPy.
    from game.session.work import answer

    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                reply = "done", answer(job, lambda share: pipe.send(("progress", share)))
            except Exception:
                reply = "error", traceback.format_exc()
            pipe.send(reply)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
