"""Maps the English and German words that people use in a board file to the format's own."""

import re
from collections.abc import Callable

from game.formats.fields import Field
from game.formats.parsing import FileError, quoted_value
from game.text.normalising import fold
from game.text.translation import _

SIMPLER_SPELLING = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "×": "x"} | dict.fromkeys(" _-"))
KEY_SYNONYMS = {
    "format": "",
    "disc": "disk prices scheibe drehscheibe preise",
    "tile_values": "tilevalue values werte kartenwerte baukartenwerte",
    "districts": "district baugebiete baugebiet gebiete gebiet stadtteile stadtteil bezirke bezirk",
    "colour": "color farbe",
    "plots": "plot baufelder baufeld felder",
    "cranes": "crane kran kraene baukran baukraene",
    "cost": "costs price kosten preis",
    "reward": "rewards belohnung ertrag",
}
VALUE_SYNONYMS = {
    "green": "gruen grun",
    "yellow": "gelb",
    "red": "rot",
    "purple": "violet lila violett",
    "blue": "blau",
    "plain": "empty blank normal leer einfach",
    "points": "point 2points +2 punkte punkt 2punkte",
    "coin": "coins 1coin muenze munze muenzen 1muenze geld",
    "four": "4 +4 4points vier 4punkte",
    "double": "doubled x2 2x doppelt verdoppeln verdoppelt verdopplung",
}
WHOLE_NUMBER = re.compile(r"\d{1,9}([.,]0+)?")
Reader = Callable[[object], object]


def with_standard_words(board: object) -> object:
    """Return the board's data with synonyms replaced by the format's own keys and words.

    Anything unrecognised is left as it is, for the format's reader to report.
    """
    offer = _table_reader({"cost": _number, "reward": _word})
    district = _table_reader(
        {"colour": _word, "plots": _list_reader(_word), "cranes": _list_reader(offer)}
    )
    readers = {
        "format": _number,
        "disc": _list_reader(_number),
        "tile_values": _list_reader(_number),
    }
    board = _table_reader(readers | {"districts": _list_reader(district)})(board)
    if isinstance(board, dict) and Field(board).optional("format").value is None:
        Field(board).refuse_misspelt("format")
        return {"format": 1} | board
    return board


def _simplified(word: str) -> str:
    return fold(word).translate(SIMPLER_SPELLING)


def _table_reader(readers: dict[str, Reader]) -> Reader:
    def read(value: object) -> object:
        if not isinstance(value, dict):
            return value
        table = dict(value)
        for key, reader in readers.items():
            spellings = (_simplified(key), *KEY_SYNONYMS[key].split())
            # If the format's own key is present, its synonyms are ignored as unknown keys.
            own = [other for other in value if fold(other) == key]
            found = own or [other for other in value if _simplified(other) in spellings]
            if len(found) > 1:
                raise FileError(_("{field} is given twice.").format(field=quoted_value(key)))
            if found:
                table[key] = reader(table.pop(found[0]))
        return table

    return read


def _list_reader(reader: Reader) -> Reader:
    def read(value: object) -> object:
        if isinstance(value, str):
            value = [part for part in re.split("[,;]", value) if part.strip()]
        if isinstance(value, dict):
            value = [value]
        return [reader(item) for item in value] if isinstance(value, list) else value

    return read


def _number(value: object) -> object:
    if isinstance(value, str | float) and WHOLE_NUMBER.fullmatch(text := str(value).strip()):
        return int(re.split("[.,]", text)[0])
    return value


def _word(value: object) -> object:
    if not isinstance(value, str) and value != 4:
        return value
    simplified = _simplified(str(value))
    return next(
        (word for word, others in VALUE_SYNONYMS.items() if simplified in others.split()), value
    )
