import os

import pytest

from tools.far_away.computers import Machine
from tools.far_away.local_relays import NOSTR_RELAY, LocalRelay


@pytest.fixture
def machine(tmp_path):
    """Makes computers by their person's name, and quits them all afterwards."""
    made = []

    def machine(name):
        made.append(Machine(name, tmp_path / f"{name} {len(made)}"))
        return made[-1]

    yield machine
    for each in made:
        each.quit()


@pytest.fixture
def start_relay(tmp_path, monkeypatch):
    """Starts relays on loopback, and makes them the only ones that the game may use."""
    started = []

    def start_relay(kind, **options):
        if kind != "sdk" and not (NOSTR_RELAY.exists() or os.environ.get("BAUMEISTER_NEEDS_RELAY")):
            pytest.skip("nostr-relay is not installed: see .ci/run")
        started.append(LocalRelay(kind, tmp_path / f"relay {len(started)}", **options))
        monkeypatch.setenv("BAUMEISTER_RELAYS", ",".join(each.url for each in started))
        return started[-1]

    yield start_relay
    for each in started:
        each.kill()
