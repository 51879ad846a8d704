"""The settings screen."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.storage.settings import PACES, TEXT_SIZES, SettingsFile
from game.text.translation import LANGUAGES, _, language
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button, Slider, Stepper, Switch, labelled
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.navigation.routes import ToKeys, ToLanguages, ToRelays
from game.ui.navigation.services import Speaker
from game.ui.widgets.page import page, slate

MAX_VOLUME = 10


class SettingsScreen(Screen):
    """Shows the settings. Each change takes effect and is saved at once."""

    def __init__(self, settings: SettingsFile, sound: Speaker) -> None:
        self._settings, self._sound = settings, sound

    def view(self, room: Room) -> Node:
        spoken, name = _("Language"), LANGUAGES[language()]
        languages = Button(
            "language", name, ToLanguages, "globe", small=True, name=f"{spoken}: {name}"
        )
        sizes = {size: _("{percent}%").format(percent=size) for size in TEXT_SIZES}
        paces = dict(zip(PACES, (_("Slow"), _("Normal"), _("Fast"), _("Off")), strict=True))
        screen = slate(
            _("Screen"),
            labelled(spoken, languages),
            self._stepper("pace", _("Animation"), paces),
            self._switch("fullscreen", _("Full screen"), _("F11 switches it anywhere.")),
            self._reader_keys_switch()
            if room.listening or not self._settings.now.reader_keys
            else None,
        )
        sound = slate(
            _("Sound"), self._slider("effects", _("Effects")), self._slider("music", _("Music"))
        )
        table = slate(
            _("At the table"),
            self._switch(
                "one_click", _("Take with one click"), _("Otherwise a first click lifts the tile.")
            ),
            self._switch(
                "previews",
                _("Opponents' chances"),
                _("Pointing at a tile shows what they could score."),
            ),
            self._switch("reactions", _("Opponents' remarks"), _("They say a word now and then.")),
            self._switch(
                "curtain", _("Curtain"), _("Hides each person's starting tiles from the others.")
            ),
        )
        note = _(
            "After a hint or an undo, a win is not rated. The coach helps in unrated games only."
        )
        aids = slate(
            _("Aids"),
            self._switch("hint", _("Hint"), _("Shows the best move and the reason for it.")),
            self._switch(
                "tracker", _("Tile tracker"), _("A click on the bag shows the unseen tiles.")
            ),
            self._switch("undo", _("Undo and redo"), _("Takes back whole turns.")),
            self._switch("coach", _("Coach"), _("Offers another try before a costly move.")),
            Text(note, theme.ASIDE.sized(15)),
        )
        screen.grow = table.grow = aids.grow = 1
        groups = Grid(Column(screen, sound, gap=16), table, aids, cell=350, gap=16, across=3)
        relays = Button("relays", _("Relays"), ToRelays, "globe")
        relays.tip = _("The servers that carry moves to friends far away")
        keys = Button("keys", _("Keys"), ToKeys, "keyboard")
        # In the corner at a fixed width, so that it stays under the pointer as the page reflows.
        size = self._stepper("text_size", _("Text size"), sizes, wide=220 / room.em)
        return page(room, _("Settings"), groups, relays, keys, size, width=1240)

    def focus(self) -> str:
        return "text_size"

    def _reader_keys_switch(self) -> Node:
        """Return the switch for the screen reader's keys.

        It is needed because not every program that listens is a screen reader.
        """
        note = _("The arrow keys go through all text, in the order of reading.")
        return self._switch("reader_keys", _("Keys for a screen reader"), note)

    def _switch(self, key: str, label: str, note: str) -> Node:
        return Switch(key, label, getattr(self._settings.now, key), partial(self._set, key), note)

    def _slider(self, key: str, label: str) -> Node:
        return Slider(
            key, label, getattr(self._settings.now, key), MAX_VOLUME, partial(self._set, key)
        )

    def _stepper(self, key: str, label: str, names: Mapping[Any, str], wide: float = 200) -> Node:
        """Return a labelled stepper that cycles a setting through the keys of `names`.

        A value that was typed into the settings file need not be one of them.
        """
        value, values = getattr(self._settings.now, key), list(names)
        index = values.index(value) if value in names else 0

        def step(by: int) -> None:
            self._set(key, values[(index + by) % len(values)])

        return labelled(label, Stepper(key, label, names.get(value, str(value)), step, wide))

    def _set(self, key: str, value: object) -> None:
        self._settings.change(**{key: value})
        if key == "effects":
            self._sound.play("tile")
