"""Formats numbers and dates as the current language writes them."""

from datetime import date, datetime

from game.text.locale_formats import locale_format


def decimal(value: float, signed: bool = False) -> str:
    """Format a number to one decimal place; with `signed`, always with a sign."""
    text = f"{round(value, 1) + 0:{'+' if signed else ''}.1f}".replace("-", "−")
    return text.replace(".", locale_format("decimal mark"))


def signed(value: int) -> str:
    """Format a whole number with its sign, or as a bare 0."""
    return f"{value:+}".replace("-", "−") if value else "0"


def date_and_time(iso: str | None) -> str:
    """Format an ISO 8601 timestamp for display, or return "" if there is none."""
    when = datetime.fromisoformat(iso) if iso else None
    return f"{day(when)} · {when:%H:%M}" if when else ""


def day(when: date) -> str:
    """Format a full date: day, month and year."""
    return str(locale_format("days")[when.month - 1]).format(day=when.day, year=when.year)


def month(when: date) -> str:
    """Format a date's month and year."""
    return str(locale_format("months")[when.month - 1]).format(year=when.year)


def weekday(when: date) -> str:
    """Return the short name of a date's day of the week."""
    return str(locale_format("weekdays")[when.weekday()])


def first_weekday() -> int:
    """Return the day on which the language's week starts, where Monday is 0."""
    return int(locale_format("first weekday"))
