"""Translates texts into the current language, with gettext.

Sentences are whole, with named fields for str.format. A comment that starts with `Translators:`,
just above a text, goes into the .po files.
"""

import gettext
from collections.abc import Collection, Iterable

from game.assets import asset

# Each language's code, such as `de` or `pt_BR`, and its own name for itself.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
    "ko": "한국어",
}
SOURCE_LANGUAGE = "en"
_catalogue = gettext.NullTranslations()
_language = SOURCE_LANGUAGE


def set_language(code: str) -> None:
    global _catalogue, _language
    if code != _language:
        _catalogue = gettext.translation("baumeister", asset("locale"), [code], fallback=True)
        _language = code


def language() -> str:
    """Return the current language's code."""
    return _language


def best_language(wishes: Iterable[str], offered: Collection[str] = LANGUAGES) -> str:
    """Return the offered language that best fits the wishes, or English if none does.

    The first wish that is offered wins, in its own regional form or else in another. A wish may be
    written as any system does: `pt_BR.UTF-8`, `pt-BR`, `zh-Hans-CN`, `de@euro`.
    """
    for wish in wishes:
        first, *rest = wish.replace("-", "_").split(".")[0].split("@")[0].split("_")
        plain = first.lower()
        forms = [f"{plain}_{part.upper()}" for part in rest] + [plain]
        forms += [code for code in offered if code.startswith(f"{plain}_")]
        if found := next((form for form in forms if form in offered), None):
            return found
    return SOURCE_LANGUAGE


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """Translate a text that has two meanings in English; `context` says which is meant."""
    return _catalogue.pgettext(context, message)


def translatable(message: str) -> str:
    """Mark a constant for translation; `_` translates it where it is shown."""
    return message
