"""The final scores."""

from collections.abc import Hashable
from dataclasses import astuple
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.i18n import _
from game.rules.scoring import best_colour, scores
from game.session.analysis import Analysis
from game.session.new_game import rematch, replayed
from game.session.progress import is_rated, outcome, ratings
from game.session.record import plaques
from game.session.storage.ledger import Ledger
from game.session.totals import sources
from game.ui import theme
from game.ui.characters import portrait, short
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import SCREEN, Box, ease, moved
from game.ui.scene import ENTER, Scene
from game.ui.scenes.paper import footer
from game.ui.table.paint_side import paint_pennant

if TYPE_CHECKING:
    from game.ui.app import App

ROW = 70
COUNTING_SECONDS = 1.6
COLUMNS = (256, 352, 448, 544, 640)


class Results(Scene):
    overlay = True

    def __init__(self, app: "App", analysis: Analysis, first: bool) -> None:
        super().__init__(app)
        self._analysis, self._match = analysis, analysis.match
        record, position = self._match.record, self._match.position
        self._winners, self._scores = outcome(record, position), scores(position)
        self._sources = sources(self._match.events, len(record.players))
        self._panel = Box.around(SCREEN.centre, 1040, 404 + ROW * len(record.players))
        self._counted = 0.0 if first and app.settings.pace != "off" else 1.0
        self._ledger = Ledger(app.home, app.games).refresh() if is_rated(record) else None
        self._rating = ""
        # Not on the rematch: one Enter too many, meant to skip, would lose this screen.
        self.focus = "review"
        if first:
            app.sound.hush(True)
            app.sound.play("victory" if set(self._winners) & set(record.people) else "end")

    def controls(self) -> list[Control]:
        go, boxes = self.app.go, footer(self._panel).columns(5, 12)
        return [
            Button("rematch", boxes[0], self._rematch, _("Rematch"), "play", primary=True),
            Button("again", boxes[1], self._again, _("Same deal again"), "undo"),
            Button("review", boxes[2], partial(go.review, self._analysis), _("Review"), "chart"),
            Button("table", boxes[3], self.back, _("See the table")),
            Button("title", boxes[4], go.title, _("Main menu"), "door"),
        ]

    def update(self, seconds: float) -> bool:
        self._analysis.keep_losses()
        changed = self._counted < 1
        self._counted = min(1, self._counted + seconds / COUNTING_SECONDS)
        if self._ledger and not self._ledger.catch_up():
            self._rating, self._ledger, changed = self._rating_line(self._ledger), None, True
        return changed

    def hurry(self) -> None:
        self._counted = 1

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in ENTER and self._counted < 1:
            self.hurry()
        else:
            super().handle(event)

    def close(self) -> None:
        self.app.sound.hush(False)

    def paint(self, canvas: Canvas, pointed: Hashable) -> None:
        panel, players = self._panel, self._match.record.players
        canvas.frame("panel", panel)
        for index, seat in enumerate(self._winners):
            at = panel.at(panel.w / 2 + (index - (len(self._winners) - 1) / 2) * 160, 86)
            canvas.sprite(portrait(players[seat], seat), at)
            canvas.sprite("laurel", at, 0.96)
        names = " & ".join(short(players[seat].name) for seat in self._winners)
        heading = _("{name} wins") if len(self._winners) == 1 else _("{name} share the win")
        canvas.text(heading.format(name=names), panel.row(158, 44, 60), theme.HEADING)
        table = panel.row(210, 24, 48)
        labels = _("Tiles"), _("Matches"), _("Plots"), _("Cranes"), _("Hand")
        for x, label in zip((*COLUMNS, 856), (*labels, _("Total")), strict=True):
            canvas.text(label, table.part(x, 0, 88, 24), theme.LABEL.tinted(theme.SOFT_INK))
        order = sorted(
            range(len(players)), key=lambda n: (n not in self._winners, -self._scores[n])
        )
        for rank, seat in enumerate(order):
            self._paint_row(canvas, panel.row(238 + ROW * rank, ROW - 8, 48), seat)
        canvas.text("\n".join(self._notes()), panel.row(-160, 74, 48), theme.BODY.sized(17))

    def _rematch(self) -> None:
        self.app.go.begin(rematch(self._match.record))

    def _again(self) -> None:
        self.app.go.begin(replayed(self._match.record))

    def _paint_row(self, canvas: Canvas, row: Box, seat: int) -> None:
        player, parts = self._match.record.players[seat], astuple(self._sources[seat])
        canvas.frame("card-chosen" if seat in self._winners else "card", row)
        canvas.sprite(portrait(player, seat), row.at(36, row.h / 2), 0.52)
        canvas.text(
            player.name, row.part(70, 4, 184, row.h - 8), theme.SUBHEADING, LEFT, may_cut=True
        )
        shares = [ease(max(0, min(1, self._counted * len(parts) - n))) for n in range(len(parts))]
        counted = [round(points * share) for points, share in zip(parts, shares, strict=True)]
        for x, points in zip(COLUMNS, counted, strict=True):
            canvas.text(str(points), row.part(x, 0, 88, row.h), theme.NUMBER)
        if self._match.position.table.over:
            hand = sorted(self._match.position.hand(seat))
            for index, tile in enumerate(hand):
                alpha = 1 if tile.colour == best_colour(hand).colour else 0.35
                canvas.tile(tile, row.at(738 + 42 * index, row.h / 2), 38, alpha=alpha)
        plaque = plaques(self._match.record.players)[seat]
        paint_pennant(canvas, plaque, sum(counted), moved(row.at(900, row.h / 2), 0, -2))

    def _notes(self) -> list[str]:
        record, rival = self._match.record, self._analysis.rival
        notes = [self._rating] if self._rating else []
        if record.resigned is not None:
            notes.append(
                _("{name} gave up.").format(name=short(record.players[record.resigned].name))
            )
        if record.aids:
            notes.append(_("This game was assisted."))
        if rival and rival.done:
            own = rival.result[record.people[0]]
            note = _("From your seat, Clara the architect scored {own} against {other}.")
            notes.append(note.format(own=own, other=sum(rival.result) - own))
        elif rival:
            note = _("Clara the architect is playing this deal from your seat… {percent}%")
            notes.append(note.format(percent=round(100 * rival.progress)))
        if record.number is not None:
            note = _("Deal number {number}. Type it in set-up to play these tiles again.")
            notes.append(note.format(number=record.number))
        return notes

    def _rating_line(self, ledger: Ledger) -> str:
        started = self._match.record.started or ""
        history = ratings(game for game in ledger.summaries() if game.started <= started)
        if len(history) < 2:
            return ""
        line = _("Your rating went from {before} to {after}.")
        return line.format(before=round(history[-2]), after=round(history[-1]))
