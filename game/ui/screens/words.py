"""Numbers and dates as each language writes them."""

from datetime import datetime

from game.i18n import _, pgettext


def decimal(value: float, signed: bool = False) -> str:
    text = f"{round(value, 1) + 0:{'+' if signed else ''}.1f}".replace("-", "−")
    # Translators: what stands between 3 and 5 in three and a half.
    return text.replace(".", pgettext("decimal mark", "."))


def date_and_time(iso: str | None) -> str:
    if not iso:
        return ""
    when = datetime.fromisoformat(iso)
    parts = {"day": f"{when.day:02}", "month": f"{when.month:02}", "year": when.year}
    # Translators: put the fields in your language's order.
    return _("{year}-{month}-{day}, {time}").format(time=f"{when:%H:%M}", **parts)
