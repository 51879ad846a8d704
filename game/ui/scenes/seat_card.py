"""One seat in set-up."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.names import LEVELS, RATINGS
from game.i18n import _
from game.session.formats.fields import tidy
from game.session.formats.record_file import PORTRAITS
from game.session.record import Plaque, Player
from game.ui import theme
from game.ui.characters import CHARACTERS, portrait
from game.ui.controls import Button, Control, Stepper
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import Box, moved
from game.ui.table.paint_side import paint_tag
from game.ui.text_field import Line, TextField


@dataclass
class SeatCard:
    """It keeps both the person and the level, so that switching between them loses nothing."""

    name: Line
    face: int
    level: str
    computer: bool
    plaque: Plaque

    @classmethod
    def of(cls, player: Player, seat: int, level: str, plaque: Plaque) -> "SeatCard":
        name = "" if player.level or player.name == default_name(seat) else player.name
        level = player.level if player.level in LEVELS else level
        return cls(Line(name), player.portrait or seat + 1, level, bool(player.level), plaque)

    def player(self, seat: int) -> Player:
        if self.computer:
            return Player(CHARACTERS[self.level].name, self.level, plaque=self.plaque)
        return Player(tidy(self.name.text) or default_name(seat), None, self.face, self.plaque)

    def controls(
        self,
        seat: int,
        box: Box,
        editing: bool,
        remove: Callable[[], object] | None,
        recolour: Callable[[], object],
    ) -> list[Control]:
        kind = _("Computer") if self.computer else _("Human")
        top = box.part(14, 14, box.w - (66 if remove else 28), 34)
        controls: list[Control] = [
            Stepper(("kind", seat), top, label=kind, step=self._switch),
            Stepper(("who", seat), box.row(66, 112, 14), step=self._step),
            Control(
                ("colour", seat), _marker(box), recolour, tip=_("Change the colour"), sound="step"
            ),
        ]
        if not self.computer:
            field = TextField(("name", seat), box.row(200, 38, 18), editing=editing)
            field.line, field.placeholder = self.name, default_name(seat)
            controls.append(field)
        if remove:
            corner, tip = box.part(-46, 15, 32, 32), _("Remove this player")
            controls.append(Button(("remove", seat), corner, remove, icon="close", tip=tip))
        return controls

    def paint(self, canvas: Canvas, seat: int, box: Box, suggested: str) -> None:
        canvas.frame("card", box)
        canvas.sprite(portrait(self.player(seat), seat), box.at(box.w / 2, 122), 1.2)
        canvas.sprite(f"marker-{self.plaque}", moved(_marker(box).centre, 0, 4), 1.25)
        if not self.computer:
            note = _("Type a name and choose a portrait.")
            canvas.text(note, box.row(250, 44, 18), theme.NOTE, top=True)
            return
        name, title, manner = CHARACTERS[self.level]
        if self.level == suggested:
            paint_tag(canvas, _("suggested"), box.at(box.w / 2, 176))
        canvas.text(name, box.row(188, 28), theme.SUBHEADING.sized(24))
        canvas.text(f"{_(title)} · {RATINGS[self.level]}", box.row(216, 20), theme.ASIDE.sized(16))
        for index in range(len(LEVELS)):
            star = "star-on" if index <= LEVELS.index(self.level) else "star-off"
            canvas.sprite(star, box.at(box.w / 2 + (index - 3) * 18, 249))
        canvas.text(_(manner), box.row(262, 58, 16), theme.NOTE.tinted(theme.INK), top=True)

    def _switch(self, _step: int) -> None:
        self.computer = not self.computer

    def _step(self, step: int) -> None:
        if self.computer:
            self.level = LEVELS[(LEVELS.index(self.level) + step) % len(LEVELS)]
        else:
            self.face = (self.face - 1 + step) % PORTRAITS + 1


def _marker(card: Box) -> Box:
    return card.part(-58, 146, 38, 46)


def default_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)
