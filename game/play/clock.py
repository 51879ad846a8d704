"""The system's date and time, in the forms that records hold."""

import time
from contextlib import suppress
from datetime import date, datetime


def today() -> date:
    return _now().date()


def now() -> str:
    """The current time in ISO format.

    It has its zone, so that games keep their order when the clocks change.
    """
    return _now().astimezone().isoformat(timespec="microseconds")


def local_now() -> str:
    """The current local time in ISO format, to the second and without a zone."""
    return _now().isoformat(timespec="seconds")


def milliseconds(moment: str | None) -> float:
    """Convert an ISO time to milliseconds since 1970, for sorting.

    A time that is missing, or that the system cannot place, gives 0.
    """
    with suppress(ValueError, OverflowError, OSError):
        return 1000 * datetime.fromisoformat(moment or "").timestamp()
    return 0


def _now() -> datetime:
    # The C library reads the time zone only once, unless it is asked again.
    if hasattr(time, "tzset"):
        time.tzset()
    return datetime.now()
