"""Evening out the ways in which people type one and the same name."""

import unicodedata


def tidy(text: str) -> str:
    """The text with single spaces and composed accents."""
    return unicodedata.normalize("NFC", " ".join(text.split()))


def fold(text: str) -> str:
    """The text for comparing: tidied, and without letter case."""
    return tidy(text).casefold()
