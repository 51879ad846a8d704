"""Lets another thread end a long search early."""

import threading

STOP_REQUESTED = threading.Event()


class StoppedError(Exception):
    """Raised inside a search that was asked to stop."""


def check() -> None:
    """Raise StoppedError if a stop was asked for. Searches call this every few milliseconds."""
    if STOP_REQUESTED.is_set():
        raise StoppedError
