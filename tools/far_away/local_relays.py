"""Real relays on loopback: the program `nostr-relay`, and the one that comes with nostr-sdk."""

import argparse
import asyncio
import json
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import nostr_sdk as nostr

ROOT = Path(__file__).parents[2]
# Its dependencies are its own, so .ci/run gives it an environment.
NOSTR_RELAY = ROOT / ".venv-relay" / "bin" / "nostr-relay"
START_SECONDS = 30


class LocalRelay:
    """A relay in a process of its own. `kind` is "nostr-relay" or "sdk"."""

    def __init__(self, kind: str, folder: Path, notes_a_minute: int = 10_000) -> None:
        self._kind, self._folder, self._notes_a_minute = kind, folder, notes_a_minute
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self.start()

    def start(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        checks = ("is_not_too_large", "is_signed", "is_recent")
        storage = {
            "sqlalchemy.url": "sqlite+aiosqlite:///relay.sqlite3",
            "validators": [f"nostr_relay.validators.{name}" for name in checks],
        }
        server = {"bind": f"127.0.0.1:{self._port}", "workers": 1}
        (self._folder / "relay.yaml").write_text(
            json.dumps({"gunicorn": server, "storage": storage})
        )
        command = [str(NOSTR_RELAY), "-c", "relay.yaml", "serve", "--use-uvicorn"]
        if self._kind == "sdk":
            command = [sys.executable, __file__, str(self._port), str(self._notes_a_minute)]
        quiet, deadline = subprocess.DEVNULL, time.monotonic() + START_SECONDS
        self._process = subprocess.Popen(command, cwd=self._folder, stdout=quiet, stderr=quiet)
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The relay {self._kind} did not start.")
            time.sleep(0.05)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def wipe(self) -> None:
        """Kill it, and start it again with nothing stored."""
        self.kill()
        shutil.rmtree(self._folder)
        self.start()

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", self._port))


async def _serve(port: int, notes_a_minute: int) -> None:
    limit = nostr.RateLimit(max_reqs=100, notes_per_minute=notes_a_minute)
    relay = nostr.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Run nostr-sdk's relay on loopback.")
    parser.add_argument("port", type=int)
    parser.add_argument("notes_a_minute", type=int)
    asyncio.run(_serve(**vars(parser.parse_args())))
