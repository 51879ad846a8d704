"""Text from outside, made safe to show."""

import unicodedata


def printable(text: str) -> str:
    """The text with nothing in it that a terminal or a font would act on."""
    unsafe = ("Cc", "Cs", "Zl", "Zp", "Cf")
    return "".join("?" if unicodedata.category(char) in unsafe else char for char in text)
