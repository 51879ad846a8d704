"""How each language writes lists, numbers and dates, from the Unicode CLDR by way of Babel."""

import json
from datetime import date

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.numbers import get_decimal_symbol

from game.assets import DATA
from game.text.translation import LANGUAGES

PATH = DATA / "locale" / "customs.json"
# Our English is British, and a week's first day goes by the country.
REGIONS = {"en": "en_GB", "ja": "ja_JP", "ko": "ko_KR"}
# The comma of a list, the colon and the full stop, which the CLDR does not give.
MARKS = {"fr": (", ", "\xa0: ", "."), "ja": ("、", "：", "。"), "zh_CN": ("、", "：", "。")}
# No month's number is a part of these.
DAY, YEAR = 23, 2047


def customs_of(code: str) -> dict[str, object]:
    locale = Locale.parse(REGIONS.get(code, code))
    dates = [date(YEAR, month, DAY) for month in range(1, 13)]

    def pattern(text: str) -> str:
        text = text.replace("\u202f", "\xa0")
        return text.replace(str(YEAR), "{year}").replace(str(DAY), "{day}")

    months = (pattern(format_skeleton("yMMMM", each, locale=locale)) for each in dates)
    comma, colon, stop = MARKS.get(code, (", ", ": ", "."))
    return {
        "comma": comma,
        "colon": colon,
        "full stop": stop,
        "and": locale.list_patterns["standard"]["2"],
        "decimal mark": get_decimal_symbol(locale),
        "days": [pattern(format_date(each, "long", locale)) for each in dates],
        "months": [text[0].upper() + text[1:] for text in months],
        "weekdays": [locale.days["stand-alone"]["abbreviated"][day] for day in range(7)],
        "first weekday": locale.first_week_day,
    }


def customs() -> bytes:
    lines = (f' "{code}": {json.dumps(customs_of(code), ensure_ascii=False)}' for code in LANGUAGES)
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
