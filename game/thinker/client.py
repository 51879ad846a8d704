"""Thinking in a process of its own, so that the window never stalls."""

import os
import pickle
import signal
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
from game.thinker.jobs import Job

RESTARTS = 3
# After this many seconds without a job it gives its memory back. A new start takes 0.2 s.
RESTS_AFTER = 10.0
# After this many seconds without a word it counts as hung. Each new try gets twice as long.
PATIENCE = 20.0
# A longer gap between two polls was the computer asleep, and does not count as waiting.
LONGEST_POLL = 1.0
# How a process ends that meets an instruction which the processor lacks.
ILLEGAL_INSTRUCTION = (-signal.SIGILL, 128 + signal.SIGILL, 0xC000001D)
# Without it, Windows shows its busy cursor at each start.
STARTF_FORCEOFFFEEDBACK = 0x80
Reply = tuple[str, Any]


class ThinkerError(Exception):
    """A job raised, or its process kept dying."""


class NoNumpyError(ThinkerError):
    """NumPy does not load, as on a processor that is older than its wheels allow."""


@dataclass(eq=False)
class Task:
    job: Job
    background: bool = False
    progress: float = 0
    done: bool = False
    result: Any = None
    deaths: int = 0


def _unnoticed() -> dict[str, Any]:
    """Popen's options for a process with no console and no busy cursor."""
    if sys.platform == "win32":
        info = subprocess.STARTUPINFO(dwFlags=STARTF_FORCEOFFFEEDBACK)
        return {"creationflags": subprocess.CREATE_NO_WINDOW, "startupinfo": info}
    return {}


class Link:
    """The process and its pipes. Threads serve those, so that a hung process blocks nothing."""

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
            **_unnoticed(),
        )
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self._jobs: SimpleQueue[bytes] = SimpleQueue()
        self.ready, self.silence = False, 0.0
        threading.Thread(target=self._feed, args=(self.process.stdin,), daemon=True).start()
        threading.Thread(target=self._listen, args=(self.process.stdout,), daemon=True).start()

    def send(self, job: Job | None) -> None:
        """None stops the job that is running."""
        self._jobs.put(pickle.dumps(job))

    def close(self) -> int:
        """Its exit status."""
        self.process.kill()
        self._jobs.put(b"")
        return self.process.wait()

    def _feed(self, pipe: IO[bytes]) -> None:
        # If it has died, the listener will say so.
        with suppress(OSError), pipe:
            while data := self._jobs.get():
                pipe.write(data)
                pipe.flush()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.replies.put(pickle.load(pipe))
        self.replies.put(("died", None))


class Thinker:
    """Works through its tasks in order. Call `poll` often; it never waits.

    A background task gives way to any other, and waits while the thinker is `paused`.
    """

    def __init__(self) -> None:
        self.paused = False
        self._tasks: list[Task] = []
        self._running: Task | None = None
        self._stopping = False
        self._link: Link | None = None
        self._last_busy = 0.0

    @property
    def pid(self) -> int | None:
        return self._link.process.pid if self._link else None

    @property
    def busy(self) -> bool:
        return bool(self._running or self._due())

    def start(self, job: Job, background: bool = False) -> Task:
        self._tasks.append(task := Task(job, background))
        return task

    def hurry(self, task: Task) -> None:
        """Someone now waits for it."""
        task.background = False

    def cancel(self, task: Task | None) -> None:
        """It will never be done."""
        if task in self._tasks:
            self._tasks.remove(task)

    def wake(self) -> None:
        """A job may come soon, and should not have to wait for the process to start."""
        self._link, self._last_busy = self._link or Link(), time.monotonic()

    def poll(self) -> bool:
        """Whether any task has news that someone waits for."""
        if not self.busy:
            if time.monotonic() - self._last_busy > RESTS_AFTER:
                self._stop()
            return False
        waited = min(time.monotonic() - self._last_busy, LONGEST_POLL)
        self.wake()
        link, news = self._link, False
        while link and link is self._link and not link.replies.empty():
            link.silence = 0
            news |= self._receive(link, *link.replies.get())
        if link and link is self._link and (task := self._running or self._due()):
            link.silence += waited
            if link.silence > PATIENCE * 2**task.deaths:
                self._bury(link, task)
        if link and link is self._link and link.ready:
            self._hand_out(link)
        return news

    def close(self) -> None:
        self._tasks.clear()
        self._stop()

    def _due(self) -> Task | None:
        task = min(self._tasks, key=lambda task: task.background, default=None)
        return None if task and task.background and self.paused else task

    def _hand_out(self, link: Link) -> None:
        due = self._due()
        if self._running is None and due:
            self._running, self._stopping = due, False
            link.send(due.job)
        elif self._running is not due and not self._stopping:
            self._stopping = True
            link.send(None)

    def _receive(self, link: Link, kind: str, value: Any) -> bool:
        task = self._running or self._due()
        if kind == "ready":
            link.ready = True
            return False
        if kind == "died":
            self._bury(link, task)
            return False
        if kind == "no numpy":
            self.cancel(task)
            self._stop()
            raise NoNumpyError(value)
        assert task
        if kind == "progress":
            task.progress = value
            return True
        self._running = None
        if kind == "stopped" or task not in self._tasks:
            return False
        self._tasks.remove(task)
        if kind == "error":
            raise ThinkerError(value)
        task.result, task.done = value, True
        return not task.background

    def _bury(self, link: Link, task: Task | None) -> None:
        status, self._link, self._running = link.close(), None, None
        if task:
            task.deaths += 1
            if task.deaths > RESTARTS:
                self.cancel(task)
                too_old = not link.ready and status in ILLEGAL_INSTRUCTION
                error = NoNumpyError if too_old else ThinkerError
                raise error(f"The thinker's process keeps hanging or dying, with status {status}.")

    def _stop(self) -> None:
        if self._link:
            self._link.close()
        self._link = self._running = None
