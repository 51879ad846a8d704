"""Thinking in a process of its own, so that the window never stalls."""

import os
import pickle
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from queue import SimpleQueue
from typing import IO, Any

from game.assets import PACKAGE
from game.environment import THINKER_ROLE
from game.session.jobs import Job

RESTARTS = 3
# After this many seconds without a job it gives its memory back. A new start takes 0.2 s.
RESTS_AFTER = 10.0
Reply = tuple[str, Any]


class ThinkerError(Exception):
    """A job raised, or its process kept dying."""


class NoNumpyError(ThinkerError):
    """NumPy does not load, as on a processor that is older than its wheels allow."""


@dataclass(eq=False)
class Task:
    job: Job
    progress: float = 0
    done: bool = False
    result: Any = None
    deaths: int = 0


class Link:
    """The process, and its replies. No pipe can be polled on Windows, so a thread reads them."""

    def __init__(self) -> None:
        environment = os.environ | {THINKER_ROLE: "1"}
        command = [sys.executable]
        if not getattr(sys, "frozen", False):
            command += ["-P", "-m", "game"]
            paths = str(PACKAGE.parent), os.environ.get("PYTHONPATH")
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self.ready = False
        threading.Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def send(self, job: Job) -> None:
        assert self.process.stdin
        # If it has died, the listener will say so.
        with suppress(OSError):
            pickle.dump(job, self.process.stdin)
            self.process.stdin.flush()

    def close(self) -> int:
        """Its exit status."""
        assert self.process.stdin
        self.process.kill()
        with suppress(OSError):
            self.process.stdin.close()
        return self.process.wait()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.replies.put(pickle.load(pipe))
        self.replies.put(("died", None))


class Thinker:
    """Works through its tasks in order. Call `poll` often; it never waits."""

    def __init__(self) -> None:
        self._tasks: list[Task] = []
        self._running: Task | None = None
        self._link: Link | None = None
        self._last_busy = 0.0

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link else None

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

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
            if time.monotonic() - self._last_busy > RESTS_AFTER:
                self._stop()
            return False
        task, news, self._last_busy = self._tasks[0], False, time.monotonic()
        link = self._link = self._link or Link()
        while link is self._link and not (task.done or link.replies.empty()):
            news |= self._receive(link, task, *link.replies.get())
        # Not before it is ready: a job can be more than a pipe holds, and we would wait.
        if link is self._link and link.ready and not (task.done or self._running):
            self._running = task
            link.send(task.job)
        return news

    def close(self) -> None:
        self._tasks.clear()
        self._stop()

    def _receive(self, link: Link, task: Task, kind: str, value: Any) -> bool:
        if kind == "ready":
            link.ready = True
        elif kind == "died":
            self._bury(link, task)
        elif kind == "progress":
            task.progress = value
        else:
            self._tasks.remove(task)
            self._running = None
            if kind == "no numpy":
                self._stop()
                raise NoNumpyError(value)
            if kind == "error":
                raise ThinkerError(value)
            task.result, task.done = value, True
        return kind in ("progress", "done")

    def _bury(self, link: Link, task: Task) -> None:
        status, self._link, self._running = link.close(), None, None
        task.deaths += 1
        if task.deaths > RESTARTS:
            self._tasks.remove(task)
            # An instruction that the processor lacks ends it while NumPy loads.
            error = ThinkerError if link.ready else NoNumpyError
            raise error(f"The thinker's process keeps dying, with status {status}.")

    def _stop(self) -> None:
        if self._link:
            self._link.close()
        self._link = self._running = None
