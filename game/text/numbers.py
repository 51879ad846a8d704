"""Numbers and dates as each language writes them."""

from datetime import date, datetime

from game.text.locale_formats import locale_format


def decimal(value: float, signed: bool = False) -> str:
    text = f"{round(value, 1) + 0:{'+' if signed else ''}.1f}".replace("-", "−")
    return text.replace(".", locale_format("decimal mark"))


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−") if value else "0"


def date_and_time(iso: str | None) -> str:
    when = datetime.fromisoformat(iso) if iso else None
    return f"{day(when)} · {when:%H:%M}" if when else ""


def day(when: date) -> str:
    return str(locale_format("days")[when.month - 1]).format(day=when.day, year=when.year)


def month(when: date) -> str:
    return str(locale_format("months")[when.month - 1]).format(year=when.year)


def weekday(when: date) -> str:
    return str(locale_format("weekdays")[when.weekday()])


def first_weekday() -> int:
    return int(locale_format("first weekday"))
