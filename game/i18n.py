"""Translation. Sentences are whole, with named fields for str.format."""

import gettext

from game.assets import asset

LANGUAGES = {"en": "English", "de": "Deutsch"}
_catalogue = gettext.NullTranslations()
_language = "en"


def set_language(code: str) -> None:
    global _catalogue, _language
    _catalogue = gettext.translation("baumeister", asset("locale"), [code], fallback=True)
    _language = code


def language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def later(message: str) -> str:
    """Mark a constant for translation; `_` translates it where it is shown."""
    return message
