"""The unfinished and the finished games."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import _
from game.session.progress import Summary, is_rated
from game.session.record import Player
from game.session.storage.ledger import Ledger
from game.ui import theme
from game.ui.characters import portrait, short
from game.ui.controls import Button, Control, Stepper
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.scenes.dialog import Choice, Dialog
from game.ui.scenes.paper import PAGE, PAGE_KEYS, back_button, footer, paint_page, paint_progress
from game.ui.scenes.pause import ask_to_give_up
from game.ui.words import date_and_time

if TYPE_CHECKING:
    from game.ui.app import App

ROWS = [PAGE.row(146 + 74 * index, 66, 48) for index in range(6)]


class GamesList(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._ledger = Ledger(app.home, app.games).refresh()
        self._page = 0
        self._paths: list[Path] = []
        self._archived: dict[Path, Summary] = {}
        self._choose_list(finished=not app.games.unfinished())

    def controls(self) -> list[Control]:
        go, tabs = self.app.go, PAGE.row(92, 40, 340).columns(2, 12)
        controls: list[Control] = [
            Button(("list", kind), box, partial(self._choose_list, kind), label, icon, chosen)
            for kind, box, label in (
                (False, tabs[0], _("Unfinished")),
                (True, tabs[1], _("Finished")),
            )
            for chosen in [kind == self._finished]
            for icon in ["check" if chosen else ""]
        ]
        for row, (path, _summary) in zip(ROWS, self._rows, strict=False):
            main, export, delete = (
                row.part(x, 15, w, 36) for x, w in ((-238, 136), (-96, 40), (-50, 40))
            )
            if self._finished:
                controls.append(
                    Button(path, main, partial(go.review_file, path), _("Review"), "chart")
                )
            else:
                controls.append(Button(path, main, partial(go.resume, path), _("Continue"), "play"))
                remove = partial(self._delete, path)
                controls.append(
                    Button((path, "delete"), delete, remove, icon="trash", tip=_("Delete"))
                )
            write, tip = partial(self._export, path), _("Export the record")
            controls.append(Button((path, "export"), export, write, icon="export", tip=tip))
        if self._pages > 1:
            label = _("Page {page} of {pages}").format(page=self._page + 1, pages=self._pages)
            controls.append(
                Stepper("page", footer(PAGE).inset(392, 4), label=label, step=self.scroll)
            )
        return [*controls, back_button(PAGE, self.back)]

    def update(self, seconds: float) -> bool:
        busy = self._ledger.catch_up()
        if busy and self._ledger.progress == 1:
            self._choose_list(self._finished)
        return busy

    def scroll(self, lines: int) -> None:
        self._page = int(clamp(self._page + lines, 0, self._pages - 1))
        paths = self._paths[self._page * len(ROWS) :][: len(ROWS)]
        if self._finished:
            self._rows = [(path, self._archived[path]) for path in paths]
        else:
            records = ((path, self.app.games.load(path)) for path in paths)
            self._rows = [(path, Summary.of(record)) for path, record in records if record]

    def shortcut(self, key: int, mod: int) -> bool:
        if key in PAGE_KEYS:
            self.scroll(PAGE_KEYS[key])
        return key in PAGE_KEYS

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        paint_page(canvas, _("Games"))
        if self._finished and self._ledger.progress < 1:
            paint_progress(canvas, footer(PAGE).part(-260, 6, 260, 32), self._ledger.progress)
        elif not self._rows:
            canvas.sprite("landmark-red-4-pale", PAGE.at(PAGE.w / 2, 330), 2)
            text = _("No games here yet. To open a record, drop its file on the window.")
            canvas.text(text, PAGE.row(360, 30, 48), theme.BODY)
        for row, (_path, summary) in zip(ROWS, self._rows, strict=False):
            self._paint_row(canvas, row, summary)

    def _paint_row(self, canvas: Canvas, row: Box, game: Summary) -> None:
        canvas.frame("card", row)
        canvas.text(date_and_time(game.started), row.part(14, 8, 150, 22), theme.LABEL, LEFT)
        kinds = (
            (bool(game.label), _(game.label)),
            (game.given_up, _("given up")),
            (game.rated, _("rated")),
            (game.assisted, _("assisted")),
        )
        kind = ", ".join(word for applies, word in kinds if applies)
        canvas.text(kind, row.part(14, 30, 150, 34), theme.ASIDE.sized(14), LEFT)
        for seat, (name, level) in enumerate(zip(game.names, game.levels, strict=True)):
            cell = row.part(170 + 158 * seat, 8, 154, 50)
            canvas.sprite(
                portrait(Player(name, level, game.portraits[seat]), seat), cell.at(24, 25), 0.44
            )
            if seat in game.winners:
                canvas.sprite("laurel", cell.at(24, 25), 0.42)
            canvas.text(short(name), cell.part(58, 2, 96, 20), theme.LABEL, LEFT, may_cut=True)
            canvas.text(
                str(game.scores[seat]), cell.part(58, 22, 96, 26), theme.NUMBER.sized(20), LEFT
            )

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self._paths) // len(ROWS)))

    def _choose_list(self, finished: bool) -> None:
        self._finished, self._page = finished, 0
        self._archived = dict(reversed(self._ledger.entries()))
        self._paths = list(self._archived) if finished else self.app.games.unfinished()
        self.scroll(0)

    def _export(self, path: Path) -> None:
        if record := self.app.games.load(path):
            self.app.go.export(record)

    def _delete(self, path: Path) -> None:
        def delete() -> None:
            self.app.games.remove(path)
            self._choose_list(False)

        record = self.app.games.load(path)
        if record and is_rated(record) and len(record.moves) > record.people[0]:
            if match := self.app.games.open(path):
                self._choose_list(False)
                ask_to_give_up(self.app, match)
            return
        text = _("This unfinished game will be gone for good.")
        choices = Choice(_("Delete"), delete), Choice(_("Cancel"), primary=True)
        self.app.push(Dialog(self.app, _("Delete the game?"), text, choices))

    def back(self) -> None:
        # A fresh title, since the game that it would continue may be gone.
        self.app.go.title()
