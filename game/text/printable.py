"""Makes text from outside the program safe to show."""

import unicodedata

# Persian and Indic names are spelt with these.
JOINERS = "\u200c\u200d"


def printable(text: str) -> str:
    """Return the text with "?" for each character that a terminal or a font would act on."""
    unsafe = ("Cc", "Cs", "Zl", "Zp", "Cf")
    if text.isprintable():
        return text
    return "".join(
        "?" if unicodedata.category(char) in unsafe and char not in JOINERS else char
        for char in text
    )
