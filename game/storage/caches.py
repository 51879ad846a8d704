"""Files that can be made again. One that is damaged, or of another format, counts as absent."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from game.storage.disk import write_atomically


def read_cache(path: Path, format: object) -> Any:
    with suppress(OSError, ValueError, RecursionError):
        head, _, content = path.read_bytes().partition(b"\n")
        if head == _head(format, content):
            return json.loads(content)
    return None


def write_cache(path: Path, format: object, content: object) -> None:
    data = json.dumps(content, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomically(path, _head(format, data) + b"\n" + data, flushed=False)


def _head(format: object, content: bytes) -> bytes:
    """On a line of its own, so that checking needs no parsing."""
    return json.dumps({"format": format, "check": crc32(content)}).encode()
