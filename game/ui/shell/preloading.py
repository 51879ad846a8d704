"""Preloads pictures while a person looks at a screen, so that the next one comes at once."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.formats.board_file import frankfurt
from game.rules.deal import numbered_deal, start
from game.rules.table import PLAYER_COUNTS, Table
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.node import Node
from game.ui.kit.stage import Stage
from game.ui.screens.editor.editor import map_and_panel
from game.ui.screens.results.results import city_and_count
from game.ui.screens.setup.setup import Setup
from game.ui.table.layout.arrangements import arrange
from game.ui.table.layout.map_places import MAP, City
from game.ui.table.layout.town import stage_of
from game.ui.table.paint.city import paint_city
from game.ui.table.paint.district import paint_growth
from game.ui.table.paint.evening import city_in
from game.ui.table.view import TableView

TABLE_SHEETS: tuple[str, ...] = ("chrome", "icons", "portraits", "pieces", "map", "moods")
TABLE_SHEETS += ("tiles", "buildings", "life", "blinks", "ledger")


def nears_the_end(tree: Node) -> bool:
    return isinstance(tree, TableView) and tree.table.round == tree.table.rounds


def steps(canvas: Canvas, top: Stage) -> Iterator[str]:
    """Preload in small steps, yielding the name of each so that the event loop can run between."""
    if not isinstance(top.tree, TableView):
        yield from _in_a_menu(canvas, with_editor=isinstance(top.screen, Setup))
    elif nears_the_end(top.tree):
        yield from _before_the_results(canvas, top.tree.table)
    else:
        # The menus' pictures would take a quarter of our memory for the whole game.
        canvas.sheets.expect(TABLE_SHEETS, [("walnut", canvas.size)], canvas.on_show)


def _in_a_menu(canvas: Canvas, with_editor: bool) -> Iterator[str]:
    cities = {arrange(canvas.box, canvas.em, count).city for count in PLAYER_COUNTS}
    if with_editor:
        cities.add(map_and_panel(canvas.box, canvas.em)[0].fitting(MAP.w, MAP.h))
    backdrops = [(name, canvas.size) for name in ("dusk", "title", "hall", "walnut")]
    backdrops += [("board", canvas.extent(city)) for city in cities]
    canvas.sheets.expect((*TABLE_SHEETS, "emblems", "guild"), backdrops, canvas.on_show)
    empty = start(frankfurt(), 2, numbered_deal(frankfurt(), 0)).table
    yield from _unseen(canvas, (partial(paint_city, canvas, City(c), empty, ()) for c in cities))


def _before_the_results(canvas: Canvas, table: Table) -> Iterator[str]:
    city = city_in(city_and_count(canvas.box, canvas.em)[0])
    backdrops = [(name, canvas.extent(city.box)) for name in ("board", "nightfall")]
    sheets = (*TABLE_SHEETS, "buildings-night")
    canvas.sheets.expect(sheets, [("walnut", canvas.size), *backdrops], canvas.on_show)
    districts = zip(table.board.districts, map(stage_of, table.built), strict=True)
    yield from _unseen(canvas, (partial(paint_growth, canvas, city, *each) for each in districts))


def _unseen(canvas: Canvas, paintings: Iterable[Callable[[], None]]) -> Iterator[str]:
    """Paint outside the window, once the sheets are there. The canvas keeps what it has scaled."""
    while canvas.sheets.busy:
        yield "loading"
    for paint in paintings:
        with canvas.clipped(canvas.box._replace(x=-canvas.box.w)):
            paint()
        yield "scaling"
