"""The one queue that every stored file goes through, so that a full disk loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.text.translation import _

Data = dict[str, object]
Edit = Callable[[Data], Data]


@dataclass
class PendingWrite:
    """A pending write: `data` or, without that, the file's content then, after the `edits`.

    Edits are made only when the file is written, so they keep what a second window has changed.
    """

    data: bytes | None = None
    edits: list[Edit] = field(default_factory=list)
    spare: bool = False
    when_saved: Callable[[], None] = lambda: None


class SaveQueue:
    """Writes files in order, and keeps those that fail for another try.

    `write` returns why it failed, or "". The player is told once, in `notices`.
    """

    def __init__(self, write: Callable[[Path, PendingWrite], str], notices: list[str]) -> None:
        self._write, self._notices = write, notices
        self.waiting: dict[Path, PendingWrite] = {}
        self.failure = self._failure_notice = ""

    def put(self, path: Path, waiting: PendingWrite) -> bool:
        """Queue a write and try it at once. Returns whether the file is on the disk now."""
        # Taken out first, so that files are written in the order of their last change.
        self.waiting.pop(path, None)
        self.waiting[path] = waiting
        self.flush()
        return path not in self.waiting

    def flush(self) -> bool:
        """Try to write every file that waits. Returns whether none is left."""
        for path, waiting in list(self.waiting.items()):
            if failure := self._write(path, waiting):
                self.failure = failure
            else:
                del self.waiting[path]
                waiting.when_saved()
        if self.waiting and not self._failure_notice:
            notice = _("Saving failed: {reason}. You can play on while the game keeps trying.")
            self._failure_notice = notice.format(reason=self.failure)
            self._notices.append(self._failure_notice)
        elif self._failure_notice and not self.waiting:
            self._notices[:] = [each for each in self._notices if each != self._failure_notice]
            self._notices.append(_("Saving works again, and nothing was lost."))
            self._failure_notice = ""
        return not self.waiting
