"""The window's side of the thinker: runs jobs in a second process, so the window never stalls."""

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

MOST_RESTARTS = 3
# After this many idle seconds the process is ended, to free its memory. A new start takes 0.2 s.
IDLE_TIMEOUT = 10.0
# After this many seconds without a reply the process counts as hung. Each retry gets twice as long.
HANG_TIMEOUT = 20.0
# A longer gap between two polls was the computer asleep, and does not count as waiting.
LONGEST_POLL = 1.0
# The exit statuses of a process that meets an instruction which the processor lacks.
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
    """A job given to the thinker, with its progress and, once it is `done`, its result."""

    job: Job
    background: bool = False
    progress: float = 0
    done: bool = False
    result: Any = None
    deaths: int = 0


def _background_options() -> dict[str, Any]:
    """Popen's options for a process with no console and no busy cursor."""
    if sys.platform == "win32":
        info = subprocess.STARTUPINFO(dwFlags=STARTF_FORCEOFFFEEDBACK)
        return {"creationflags": subprocess.CREATE_NO_WINDOW, "startupinfo": info}
    return {}


class Link:
    """The thinker's process and the pipes to it.

    Threads serve the pipes, so that a hung process blocks nothing.
    """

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
            **_background_options(),
        )
        self.replies: SimpleQueue[Reply] = SimpleQueue()
        self._jobs: SimpleQueue[bytes] = SimpleQueue()
        self.ready, self.silence = False, 0.0
        threading.Thread(target=self._write_jobs, args=(self.process.stdin,), daemon=True).start()
        threading.Thread(
            target=self._read_replies, args=(self.process.stdout,), daemon=True
        ).start()

    def send(self, job: Job | None) -> None:
        """Send a job to the process. None stops the job that is running."""
        self._jobs.put(pickle.dumps(job))

    def close(self) -> int:
        """Kill the process, and return its exit status."""
        self.process.kill()
        self._jobs.put(b"")
        return self.process.wait()

    def _write_jobs(self, pipe: IO[bytes]) -> None:
        # If the process has died, `_read_replies` reports it.
        with suppress(OSError), pipe:
            while data := self._jobs.get():
                pipe.write(data)
                pipe.flush()

    def _read_replies(self, pipe: IO[bytes]) -> None:
        with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self.replies.put(pickle.load(pipe))
        self.replies.put(("died", None))


class Thinker:
    """Runs tasks in order in a second process. Call `poll` often; it never waits.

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
        return bool(self._running or self._next_task())

    def start(self, job: Job, background: bool = False) -> Task:
        """Queue a job, and return the task that will hold its result."""
        self._tasks.append(task := Task(job, background))
        return task

    def hurry(self, task: Task) -> None:
        """Move a task out of the background, because someone now waits for it."""
        task.background = False

    def cancel(self, task: Task | None) -> None:
        """Drop a task, which will then never be done."""
        if task in self._tasks:
            self._tasks.remove(task)

    def wake(self) -> None:
        """Start the process or keep it alive, so that a job that comes soon need not wait."""
        self._link, self._last_busy = self._link or Link(), time.monotonic()

    def poll(self) -> bool:
        """Take in replies, replace a dead or hung process, and send the next job.

        Returns whether any task has news that someone waits for.
        """
        if not self.busy:
            if time.monotonic() - self._last_busy > IDLE_TIMEOUT:
                self._stop()
            return False
        waited = min(time.monotonic() - self._last_busy, LONGEST_POLL)
        self.wake()
        link, news = self._link, False
        while link and link is self._link and not link.replies.empty():
            link.silence = 0
            news |= self._receive(link, *link.replies.get())
        if link and link is self._link and (task := self._running or self._next_task()):
            link.silence += waited
            if link.silence > HANG_TIMEOUT * 2**task.deaths:
                self._handle_death(link, task)
        if link and link is self._link and link.ready:
            self._dispatch(link)
        return news

    def close(self) -> None:
        self._tasks.clear()
        self._stop()

    def _next_task(self) -> Task | None:
        task = min(self._tasks, key=lambda task: task.background, default=None)
        return None if task and task.background and self.paused else task

    def _dispatch(self, link: Link) -> None:
        due = self._next_task()
        if self._running is None and due:
            self._running, self._stopping = due, False
            link.send(due.job)
        elif self._running is not due and not self._stopping:
            self._stopping = True
            link.send(None)

    def _receive(self, link: Link, kind: str, value: Any) -> bool:
        task = self._running or self._next_task()
        if kind == "ready":
            link.ready = True
            return False
        if kind == "died":
            self._handle_death(link, task)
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

    def _handle_death(self, link: Link, task: Task | None) -> None:
        status, self._link, self._running = link.close(), None, None
        if task:
            task.deaths += 1
            if task.deaths > MOST_RESTARTS:
                self.cancel(task)
                processor_too_old = not link.ready and status in ILLEGAL_INSTRUCTION
                error = NoNumpyError if processor_too_old else ThinkerError
                raise error(f"The thinker's process keeps hanging or dying, with status {status}.")

    def _stop(self) -> None:
        if self._link:
            self._link.close()
        self._link = self._running = None
