"""Preloads pictures while a person looks at a screen, so that the next one comes at once."""

from collections.abc import Iterator

from game.formats.board_file import frankfurt
from game.rules.deal import numbered_deal, start
from game.rules.table import PLAYER_COUNTS
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.node import Node
from game.ui.screens.results.results import city_and_count
from game.ui.table.layout.arrangements import arrange
from game.ui.table.layout.map_places import City
from game.ui.table.paint.city import paint_city
from game.ui.table.paint.evening import city_in
from game.ui.table.view import TableView

TABLE_SHEETS: tuple[str, ...] = ("chrome", "icons", "portraits", "pieces", "map", "moods")
TABLE_SHEETS += ("tiles", "buildings", "life", "blinks")


def nears_the_end(tree: Node) -> bool:
    return isinstance(tree, TableView) and tree.is_last_round


def steps(canvas: Canvas, tree: Node) -> Iterator[str]:
    """Preload in small steps, yielding the name of each so that the event loop can run between."""
    sheets, wood = canvas.sheets, ("walnut", canvas.size)
    if isinstance(tree, TableView):
        # The menus' pictures would take a quarter of our memory for the whole game.
        evening = city_in(city_and_count(canvas.box, canvas.em)[0])
        night = [(name, canvas.extent(evening.box)) for name in ("board", "nightfall")]
        if nears_the_end(tree):
            sheets.expect((*TABLE_SHEETS, "buildings-night"), [wood, *night], canvas.on_show)
        else:
            sheets.expect(TABLE_SHEETS, [wood], canvas.on_show)
        return
    cities = {arrange(canvas.box, canvas.em, count).city for count in PLAYER_COUNTS}
    boards = [("board", canvas.extent(city)) for city in cities]
    sheets.expect(
        (*TABLE_SHEETS, "emblems", "guild", "ledger"),
        [("dusk", canvas.size), ("title", canvas.size), ("hall", canvas.size), wood, *boards],
        canvas.on_show,
    )
    while sheets.busy:
        yield "loading"
    empty = start(frankfurt(), 2, numbered_deal(frankfurt(), 0)).table
    for city in cities:
        # The canvas keeps what it has scaled and turned. The blits themselves are not shown.
        with canvas.clipped(canvas.box._replace(x=-canvas.box.w)):
            paint_city(canvas, City(city), empty, ())
        yield "scaling"
