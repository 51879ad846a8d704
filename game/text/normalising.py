"""Normalises text, so that different ways of typing a name compare equal."""

import unicodedata


def tidy(text: str) -> str:
    """Return the text with single spaces and composed accents."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def fold(text: str) -> str:
    """Return the text in a form for comparing: tidied, and without letter case."""
    return tidy(text).casefold()
