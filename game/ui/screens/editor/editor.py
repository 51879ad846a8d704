"""The city editor: the map, and beside it the disc's prices, the tiles' values and the buttons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.formats.board_problems import Problem, problems_of
from game.rules.tiles import Colour, Picture, Tile
from game.storage.city_draft import CityDraft
from game.storage.disk import true_path
from game.storage.games import Games
from game.text.locale_formats import with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Drawing, Spoken, Text
from game.ui.kit.controls import Button, Card
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box
from game.ui.kit.layout import Column, Grid, Placed, Row
from game.ui.kit.node import Action, Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.navigation.routes import Ask, Choice, Then, cancel
from game.ui.navigation.services import Desktop
from game.ui.navigation.starting import not_saved_yet
from game.ui.screens.editor.city_map import CITY_NAME_ID, CityMap
from game.ui.screens.editor.sheets import ToCityName, ToDistrict, district_name
from game.ui.table.layout.map_places import MAP, Place
from game.ui.table.paint.pieces import paint_price, tile_node
from game.ui.table.words import captions
from game.ui.table.words.speech import joined
from game.ui.widgets.notices import notice

PANEL_WIDTH, GAP = 330, 10
PIECE_LOOKS = ("", "slate-chosen", "")


def map_and_panel(window: Box, em: float) -> tuple[Box, Box]:
    """Divide the window: the panel goes beside the map, or beneath it in an upright window."""
    inner = window.inset(GAP)
    if inner.w < inner.h:
        return inner.cut_top(min(inner.w * MAP.h / MAP.w, inner.h / 2), GAP)
    side, city = inner.cut_right(min(PANEL_WIDTH * (0.4 + 0.6 * em), inner.w / 2), GAP)
    return city, side


class EditorView(Placed):
    """The map and the panel, which are also a gamepad's two zones."""

    def zones(self) -> list[list[Node]]:
        return [[node for node in part.walk() if node.id] for part in self.children]

    def paint(self, canvas: Canvas) -> None:
        Backdrop("walnut").paint(canvas)
        super().paint(canvas)


class CityEditor(Screen):
    """Leaving loses nothing: the draft is there again the next time."""

    def __init__(
        self, draft: CityDraft, choose: Callable[[Path], None], games: Games, desktop: Desktop
    ) -> None:
        self.draft, self._choose, self._games, self._desktop = draft, choose, games, desktop

    def view(self, room: Room) -> Node:
        problems, (city, side) = problems_of(self.draft.board), map_and_panel(room.box, room.em)
        panel = Column(
            notice(room),
            Scroll("editor", self._panel(problems), grow=1),
            self._foot(problems),
        )
        return EditorView(
            (CityMap(self.draft, problems), city), (panel, side), name=_("City editor")
        )

    def focus(self) -> str:
        return CITY_NAME_ID

    def _panel(self, problems: list[Problem]) -> Node:
        draft, board = self.draft, self.draft.board
        prices = (
            Card(
                f"price.{slot}",
                partial(draft.step_price, slot),
                Drawing(partial(_paint_price, price), (38, 38), with_text=0.4),
                PIECE_LOOKS,
                (6, 6),
                name=with_colon(_("Price {number}").format(number=slot + 1), captions.coins(price)),
                counts_clicks=True,
            )
            for slot, price in enumerate(board.disc)
        )
        values = (
            Card(
                f"value.{copy}",
                partial(draft.step_value, copy),
                tile_node(Tile(Colour.GREEN, Picture.HOUSE, value), 56),
                PIECE_LOOKS,
                (6, 6),
                name=with_colon(
                    _("Value {number}").format(number=copy + 1), captions.points(value)
                ),
                counts_clicks=True,
            )
            for copy, value in enumerate(board.tile_values)
        )
        heading = theme.NAME.tinted(Ink.ACCENT)
        how = _("Click a plot, a crane, a name, a price or a tile to change it.")
        return Column(
            Text(_("City editor"), theme.HEADING.sized(26)),
            *(
                map(self._problem_button, enumerate(problems))
                if problems
                else [Text(how, theme.NOTE)]
            ),
            Text(_("The disc's prices, clockwise"), heading),
            Row(*prices, gap=2, wraps=True),
            Text(_("The four tiles of each kind"), heading),
            Row(*values, gap=2, wraps=True),
            Spoken(joined(*(each.text for each in problems))),
            self._tools(not problems),
        )

    def _problem_button(self, numbered: tuple[int, Problem]) -> Node:
        number, (district, key, text) = numbered
        place = _("City")
        action: Action = partial(ToCityName, self.draft)
        if district is not None:
            place = district_name(self.draft.board.districts[district])
            action = partial(ToDistrict, self.draft, district, key == "cranes")
        words = Text(with_colon(place, text), theme.NOTE.tinted(Ink.ACCENT))
        return Card(f"problem.{number}", action, words, ("card", "card-chosen", ""), (10, 6))

    def _tools(self, is_playable: bool) -> Node:
        draft = self.draft

        def tool(id: str, label: str, action: Action, symbol: str, usable: object) -> Node:
            return Button(id, label, action if usable else None, symbol, small=True)

        return Grid(
            tool(
                "copy",
                _("Save as a copy"),
                partial(self._save, True),
                "copy",
                is_playable and draft.source,
            ),
            tool("share", _("Share"), self._ask_how_to_share, "export", is_playable),
            tool("cancel", _("Drop the changes"), draft.discard, "close", draft.is_changed),
            tool("remove", _("Remove"), self._ask_to_remove, "trash", draft.source),
            cell=150,
            gap=6,
        )

    def _foot(self, problems: list[Problem]) -> Node:
        draft = self.draft
        undo, redo = draft.undo if draft.can_undo else None, draft.redo if draft.can_redo else None
        is_saved = bool(draft.source) and not draft.is_changed
        why = problems[0].text if problems else ""
        save = None if problems or is_saved else partial(self._save, False)
        return Row(
            Button(
                "undo",
                "",
                undo,
                "undo",
                name=_("Undo"),
                keys=("z", "command+z"),
                counts_clicks=True,
            ),
            Button(
                "redo",
                "",
                redo,
                "redo",
                name=_("Redo"),
                keys=("y", "command+y", "command+shift+z"),
                counts_clicks=True,
            ),
            Button(
                "make",
                _("Saved") if is_saved else _("Save"),
                save,
                "check",
                keys=("command+s",),
                refusal=why,
                grow=1,
            ),
            Button("back", _("Back"), Back, "left"),
            Button(
                "play",
                _("Use this city"),
                None if problems else self._play,
                "play",
                True,
                refusal=why,
                grow=1,
            ),
            wraps=True,
            justify=CENTRE,
        )

    def _save(self, as_copy: bool) -> Route | None:
        draft, before = self.draft, self.draft.source
        if not (path := draft.save(as_copy)):
            return not_saved_yet(self._games.failure)
        self._choose(path)
        if before and path != before:
            text = _("This city is now in a new file, {new}. {old} stays as it was.")
            return Ask(_("Saved"), text.format(new=path.name, old=before.name))
        return None

    def _play(self) -> Route:
        """Go back to set-up, with this city chosen."""
        said = self._save(False) if self.draft.is_changed or not self.draft.source else None
        return Then(Back(), said)

    def _ask_how_to_share(self) -> Route:
        choices = (
            Choice("copy", _("Copy as text"), self._copy_text),
            Choice("export", _("Save as a file"), self._export),
            cancel(),
        )
        return Ask(
            _("Share"), _("Whoever gets this city can paste or open it under Games."), choices
        )

    def _copy_text(self) -> Route:
        copied = self._desktop.copy(self.draft.as_text())
        said = _("Copied. Under Games, “Paste a game” opens it.")
        return Ask(_("Share"), said if copied else _("The clipboard cannot be used."))

    def _export(self) -> Route:
        if not (path := self._games.export(self.draft.as_text().encode(), ".toml", "city")):
            return not_saved_yet(self._games.failure)
        self._desktop.show_folder(folder := true_path(path).parent)
        return Ask(_("Saved"), f"{folder}\n{path.name}")

    def _ask_to_remove(self) -> Route:
        def remove() -> Route:
            self.draft.remove()
            return Back()

        text = _("This city will be gone for good. Games that were played on it stay.")
        return Ask(
            _("Remove the city?"),
            text,
            (Choice("remove", _("Remove"), remove), cancel(primary=True)),
        )


def _paint_price(price: int, canvas: Canvas, box: Box) -> None:
    paint_price(canvas, price, Place(box.centre, box.w))
