"""The developers' tools. None of them connects to a relay, unless it has started that itself."""

import os

os.environ.setdefault("BAUMEISTER_RELAYS", "none")
