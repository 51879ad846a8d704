"""Files that can be made again. One that is damaged, or of another format, counts as absent."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from game.session.disk import write_atomically


def read_cache(path: Path, format: object) -> Any:
    with suppress(OSError, ValueError, TypeError, KeyError, RecursionError):
        data = json.loads(path.read_bytes())
        if (data["format"], data["check"]) == (format, _check(data["content"])):
            return data["content"]
    return None


def write_cache(path: Path, format: object, content: object) -> None:
    data = {"format": format, "check": _check(content), "content": content}
    with suppress(OSError):
        write_atomically(path, json.dumps(data, separators=(",", ":")).encode(), flushed=False)


def _check(content: object) -> int:
    return crc32(json.dumps(content).encode())
