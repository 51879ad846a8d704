"""Lets another thread end a long search early."""

import threading

ASKED = threading.Event()


class StoppedError(Exception):
    pass


def check() -> None:
    """Searches call this every few milliseconds."""
    if ASKED.is_set():
        raise StoppedError
