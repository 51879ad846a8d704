"""The settings. Each takes effect and is saved at once."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.i18n import LANGUAGES, _, translatable
from game.session.storage.settings import PACES
from game.ui import theme
from game.ui.controls import Button, Control, Slider, Stepper, Switch
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import SCREEN, Box
from game.ui.scene import Scene
from game.ui.scenes.paper import back_button, footer, paint_panel

PANEL = Box.around(SCREEN.centre, 1020, 600)
GENERAL, AIDS = PANEL.row(96, 410, 48).columns(2, 44)
ROW = 62
PACE_NAMES = {
    "slow": translatable("Slow"),
    "normal": translatable("Normal"),
    "fast": translatable("Fast"),
    "off": translatable("Off"),
}
LABELS = (
    translatable("Language"),
    translatable("Animation"),
    translatable("Sound effects"),
    translatable("Music"),
)
SWITCHES = {
    "fullscreen": (translatable("Full screen"), translatable("F11 switches it anywhere.")),
    "one_click": (
        translatable("Take with one click"),
        translatable("Otherwise a first click lifts the tile."),
    ),
    "hint": (translatable("Hint"), translatable("Shows the best move and the reason for it.")),
    "tracker": (
        translatable("Tile tracker"),
        translatable("A click on the bag shows the unseen tiles."),
    ),
    "undo": (translatable("Undo and redo"), translatable("Takes back whole turns.")),
    "coach": (translatable("Coach"), translatable("Offers another try before a costly move.")),
}


class SettingsScene(Scene):
    overlay = True

    def controls(self) -> list[Control]:
        now = self.app.settings
        boxes = [GENERAL.part(-250, 46 + ROW * row, 240, 36) for row in range(len(LABELS))]
        language = LANGUAGES[now.language] if now.language else _("System default")
        step_language = partial(self._step, "language", (None, *LANGUAGES))
        controls: list[Control] = [
            Stepper("language", boxes[0], label=language, step=step_language),
            Stepper(
                "pace",
                boxes[1],
                label=_(PACE_NAMES[now.pace]),
                step=partial(self._step, "pace", PACES),
            ),
            Slider("effects", boxes[2], value=now.effects, change=partial(self._volume, "effects")),
            Slider("music", boxes[3], value=now.music, change=partial(self._volume, "music")),
        ]
        rows = [GENERAL.row(38 + ROW * row, 54) for row in (4, 5)]
        rows += [AIDS.row(38 + ROW * row, 54) for row in range(4)]
        for box, (key, (label, note)) in zip(rows, SWITCHES.items(), strict=True):
            on = getattr(now, key)
            controls.append(
                Switch(key, box, partial(self.app.change, **{key: not on}), _(label), _(note), on)
            )
        keys = Button(
            "keys", footer(PANEL).part(-200, 0, 200, 44), self.app.go.keys, _("Keys"), "list"
        )
        return [*controls, back_button(PANEL, self.back), keys]

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_panel(canvas, PANEL, _("Settings"))
        for column, heading in ((GENERAL, _("The table")), (AIDS, _("Aids"))):
            canvas.text(heading, column.row(0, 28, 12), theme.SUBHEADING.tinted(theme.RED), LEFT)
            canvas.fill(column.row(31, 1, 12), theme.RULE)
        for row, label in enumerate(LABELS):
            canvas.text(_(label), GENERAL.part(12, 46 + ROW * row, 170, 36), theme.LABEL, LEFT)
        note = _(
            "A game in which a hint, an undo or the coach was used is marked as assisted, "
            "and is not rated."
        )
        canvas.text(note, AIDS.row(46 + ROW * 4, 66, 12), theme.ASIDE.sized(16), LEFT, top=True)

    def _step(self, key: str, choices: Sequence[object], step: int) -> None:
        index = choices.index(getattr(self.app.settings, key))
        self.app.change(**{key: choices[(index + step) % len(choices)]})

    def _volume(self, key: str, value: int) -> None:
        self.app.change(**{key: value})
        if key == "effects":
            self.app.sound.play("tile")
