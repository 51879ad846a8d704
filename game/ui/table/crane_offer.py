"""The card that offers a crane, beside the district."""

from collections.abc import Callable, Hashable
from functools import partial

from game.i18n import _, ngettext
from game.rules.board import Offer, Reward
from game.session.draft import Draft
from game.session.record import Plaque
from game.ui import theme
from game.ui.controls import Button, Control
from game.ui.drawing.canvas import LEFT, Canvas
from game.ui.geometry import Box
from game.ui.table import layout

WIDTH, BUTTON, NOTE = 316, 42, 36


class CraneOffer:
    def __init__(self, draft: Draft) -> None:
        assert draft.address
        self._draft, self._build = draft, draft.builds[draft.address]
        self._tops, y = {}, 50.0
        for offer in draft.offers:
            self._tops[offer] = y
            y += BUTTON + NOTE * bool(self._out_of_reach(offer))
        bounds = layout.districts(draft.table.board)[draft.address[0]].bounds
        self.box = layout.beside((WIDTH, y + BUTTON + 8), bounds, bounds.centre[1])

    @staticmethod
    def room_beside(district: Box) -> Box:
        """The most that the card of one offer can cover."""
        return layout.beside((WIDTH, 58 + 2 * BUTTON + NOTE), district, district.centre[1])

    def controls(self, choose: Callable[[Reward | None], None]) -> list[Control]:
        controls = [Control("crane card", self.box, focusable=False)]
        for offer, y in self._tops.items():
            label = ngettext(
                "Pay {count} coin, score {points} more",
                "Pay {count} coins, score {points} more",
                offer.cost,
            ).format(count=offer.cost, points=self._build.crane_points(offer.reward))
            box, action = self.box.row(y, 36, 14), partial(choose, offer.reward)
            controls.append(Button(("crane", offer.reward), box, action, label, primary=True))
        last = self.box.row(-BUTTON - 8, 36, 14)
        return [*controls, Button(("crane", None), last, partial(choose, None), _("No crane"))]

    def paint(self, canvas: Canvas, plaque: Plaque, pointed: Hashable) -> None:
        table = self._draft.table
        canvas.frame("plaque-active", self.box)
        canvas.sprite(f"crane-{plaque}", self.box.at(30, 43), 0.68)
        canvas.text(_("Raise a crane?"), self.box.part(54, 10, 140, 32), theme.SUBHEADING, LEFT)
        left = _("{count} left").format(count=table.seats[table.mover].cranes)
        canvas.text(left, self.box.part(-88, 12, 74, 30), theme.ASIDE)
        for offer, y in self._tops.items():
            slots = self._out_of_reach(offer)
            row = self.box.row(y + BUTTON - 2, NOTE - 4, 18)
            if slots:
                words = row._replace(w=row.w - 31 * len(slots) - 4)
                canvas.text(_("Then you cannot afford:"), words, theme.BODY.sized(15), LEFT)
            for index, slot in enumerate(reversed(slots)):
                canvas.tile(table.disc[slot], row.at(-14 - 31 * index, row.h / 2), 29)
                if pointed == ("crane", offer.reward):
                    canvas.sprite("cross", layout.slot(slot, table.mayor), 1.35)

    def _out_of_reach(self, offer: Offer) -> list[int]:
        return sorted(self._draft.takes(None) - self._draft.takes(offer.reward))
