"""The thinker's own process: pickled jobs come on standard input, and replies go out."""

import os
import pickle
import signal
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from game.ai import stopping
from game.thinker.jobs import Job


def serve() -> int:
    """Answer jobs until the game ends. Returns an exit status only if NumPy does not load."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A copy of the pipe, so that nothing that a library prints can get into it.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def reply(kind: str, value: object = None) -> None:
        pickle.dump((kind, value), replies)
        replies.flush()

    try:
        import numpy  # noqa: F401
    except Exception:
        reply("no numpy", traceback.format_exc())
        return 1
    # Imported here so that the window's process does without NumPy.
    from game.thinker.handlers import answer

    # Only now: on Windows, loading a library waits for any read of standard input.
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    reply("ready")
    while True:
        try:
            result = answer(jobs.get(), lambda share: reply("progress", share))
        except stopping.StoppedError:
            reply("stopped")
        except Exception:
            reply("error", traceback.format_exc())
        else:
            reply("done", result)


def _read_jobs(jobs: SimpleQueue[Job]) -> None:
    """Queue the jobs from standard input, and end the process when that closes.

    The pipe closes when the game ends, however it ends.
    """
    with suppress(EOFError, OSError, pickle.UnpicklingError), os.fdopen(0, "rb") as pipe:
        while True:
            # A job comes only after the last one's reply, so a late stop cannot hit the next.
            if job := pickle.load(pipe):
                stopping.STOP_REQUESTED.clear()
                jobs.put(job)
            else:
                stopping.STOP_REQUESTED.set()
    os._exit(0)
