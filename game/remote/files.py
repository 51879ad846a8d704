"""The files of games with friends far away. Reading them needs no cryptography.

`remote/ID.json` is an ordinary record. `remote/keys/ID.json` has the keys and the signed moves, and
is the one that counts: it is written first, and the record can be made again from it.
"""

from dataclasses import asdict, dataclass, field
from datetime import date
from pathlib import Path

from game.formats.fields import Field, read_optional
from game.formats.parsing import to_bytes
from game.storage.home import DOCUMENT_FORMAT, Home, parse_document

# After its end, a game waits this long for everyone to confirm it. Then its keys are deleted.
DAYS_AFTER_THE_END = 14


@dataclass
class Stored:
    """One game's keys file. Bytes are in hexadecimal digits."""

    id: str
    invitation: str = field(default="", repr=False)  # our own, as of now
    sealed: str = ""  # the message that we have to send
    other: str = ""  # a second history
    profiles: list[str] = field(default_factory=list)  # of the people here, in the order of seats
    started: str = ""
    seen: int = 0  # how many moves the table has shown
    greeted: list[int] = field(default_factory=list)  # the greetings shown, by party
    ended: str = ""  # the day on which it finished, or we left it
    is_listed: bool = True
    is_settled: bool = False  # everyone has had its last word
    has_rematch: bool = False

    def is_expired(self, today: date) -> bool:
        return (
            bool(self.ended) and (today - date.fromisoformat(self.ended)).days > DAYS_AFTER_THE_END
        )


class FarFiles:
    """Lists, reads and writes the keys files."""

    def __init__(self, home: Home) -> None:
        self.home, self._folder = home, home.folder / "remote"

    def record_path(self, id: str) -> Path:
        return self._folder / f"{id}.json"

    def keys_path(self, id: str) -> Path:
        return self._folder / "keys" / f"{id}.json"

    def read_all(self) -> list[Stored]:
        """Every game, oldest first. A conflict copy is listed as one more with the same id."""
        found = (self.home.read(path, _parse) for path in self.home.files(self._folder / "keys"))
        return [each for each in found if each]

    def read_copies(self, id: str) -> list[Stored]:
        """What the disk holds of one game, which a second window or computer may have changed."""
        found = (self.home.read(path, _parse) for path in self.home.with_copies(self.keys_path(id)))
        return [each for each in found if each and each.id == id]

    def write(self, stored: Stored) -> None:
        data = to_bytes({"format": DOCUMENT_FORMAT} | asdict(stored))
        self.home.write(self.keys_path(stored.id), data, spare=True)

    def is_saved(self, id: str) -> bool:
        return self.keys_path(id) not in self.home.queue.waiting

    def remove(self, id: str) -> None:
        for path in (*self.home.with_copies(self.keys_path(id)), self.record_path(id)):
            self.home.remove(path)


def _parse(data: bytes) -> Stored:
    root = parse_document(data)

    def counts(each: Field) -> list[int]:
        return [item.integer(0, 255) for item in each.items(0, 4)]

    invitation, sealed, other = (_hexadecimal(root[k]) for k in ("invitation", "sealed", "other"))
    return Stored(
        root["id"].id(),
        invitation,
        sealed,
        other,
        profiles=[each.id() for each in root["profiles"].items(1, 3)],
        started=root["started"].name(),
        seen=read_optional(root, "seen", lambda each: each.integer(0, 99)) or 0,
        greeted=read_optional(root, "greeted", counts) or [],
        ended=read_optional(root, "ended", _day) or "",
        is_listed=read_optional(root, "is_listed", Field.flag) is not False,
        is_settled=read_optional(root, "is_settled", Field.flag) or False,
        has_rematch=read_optional(root, "has_rematch", Field.flag) or False,
    )


def _hexadecimal(each: Field) -> str:
    try:
        return bytes.fromhex(str(each.value)).hex()
    except ValueError:
        # Not `wrong`, which would quote a key.
        raise each.error("0-9, a-f") from None


def _day(each: Field) -> str:
    try:
        return date.fromisoformat(each.name()).isoformat()
    except ValueError as error:
        raise each.wrong("ISO 8601") from error
