"""The sheet in which the relays for games with friends far away are chosen."""

from game.remote.addresses import DEFAULT_RELAYS, LONGEST_ADDRESS, MOST_RELAYS, is_address
from game.storage.settings import SettingsFile
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.entry import Entry
from game.ui.kit.field import TextField
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.widgets.far_away import what_relays_see
from game.ui.widgets.page import VEIL, sheet


class RelayList(Screen):
    """Nothing changes before "Done", so that no half-typed address is connected to."""

    veil = VEIL

    def __init__(self, settings: SettingsFile) -> None:
        self._settings, self._problem = settings, ""
        self._fill(DEFAULT_RELAYS if settings.now.relays is None else settings.now.relays)

    def view(self, room: Room) -> Node:
        fields = (
            TextField(f"relay.{n}", entry, "wss://", name=_("Relay {number}").format(number=n + 1))
            for n, entry in enumerate(self._entries)
        )
        content = Column(
            Text(what_relays_see(DEFAULT_RELAYS), theme.NOTE, CENTRE),
            Grid(*fields, cell=280),
            Text(
                _("With no relay at all, you play by sending each other codes."), theme.NOTE, CENTRE
            ),
            Text(self._problem, theme.ASIDE, CENTRE, live=True) if self._problem else None,
        )
        buttons = (
            Button("back", _("Cancel"), Back),
            Button("defaults", _("The usual relays"), lambda: self._fill(DEFAULT_RELAYS), "undo"),
            Button("done", _("Done"), self._save, "check", primary=True),
        )
        return sheet(_("Relays"), content, *buttons, width=740)

    def focus(self) -> str:
        return "done"

    def _fill(self, relays: tuple[str, ...]) -> None:
        texts = (*relays, *[""] * MOST_RELAYS)[:MOST_RELAYS]
        self._entries = [Entry(text[:LONGEST_ADDRESS], LONGEST_ADDRESS) for text in texts]

    def _save(self) -> Route | None:
        typed = filter(None, (entry.text.strip() for entry in self._entries))
        relays = tuple(dict.fromkeys(each if "://" in each else f"wss://{each}" for each in typed))
        if wrong := [each for each in relays if not is_address(each)]:
            problem = _("“{text}” is no relay's address. One looks like wss://relay.example.org.")
            self._problem = problem.format(text=wrong[0])
            return None
        self._settings.change(relays=None if relays == DEFAULT_RELAYS else relays)
        return Back()
