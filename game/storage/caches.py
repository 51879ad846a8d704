"""Cache files, which can be rebuilt. One that is damaged or of another format counts as absent."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from game.storage.disk import write_atomically


def read_cache(path: Path, format: object) -> Any:
    """Return a cache's content, or None if it is missing, damaged or of another format."""
    with suppress(OSError, ValueError, RecursionError):
        head, _, content = path.read_bytes().partition(b"\n")
        if head == _header_line(format, content):
            return json.loads(content)
    return None


def write_cache(path: Path, format: object, content: object) -> None:
    """Write a cache as JSON with a checksum. A failure to write is ignored."""
    data = json.dumps(content, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomically(path, _header_line(format, data) + b"\n" + data, flushed=False)


def _header_line(format: object, content: bytes) -> bytes:
    """The first line of a cache: its format and checksum, so that checking needs no parsing."""
    return json.dumps({"format": format, "check": crc32(content)}).encode()
