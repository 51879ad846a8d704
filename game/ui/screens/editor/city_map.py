"""The editor's map: the city as the table shows it, with a spot on all that can be changed."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.formats.board_problems import Problem
from game.rules.deal import numbered_deal, start
from game.rules.table import PLAYER_COUNTS
from game.storage.city_draft import CityDraft
from game.text.locale_formats import with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.node import Node, Spot
from game.ui.screens.editor.sheets import ToCityName, ToDistrict, district_name
from game.ui.table import ids
from game.ui.table.layout.map_places import MAP, City, cartouche, quarter
from game.ui.table.paint.city import paint_city
from game.ui.table.paint.pieces import WHITE, figure
from game.ui.table.words import captions
from game.ui.table.words.speech import joined

CITY_NAME_ID = "city.name"


def id_of(problem: Problem) -> str:
    """The id of the spot at which a problem lies."""
    if problem.district is None:
        return CITY_NAME_ID
    return (
        ids.landmark(problem.district)
        if problem.key == "cranes"
        else f"district.{problem.district}"
    )


class CityMap(Node):
    """Tab visits only the districts' names. The arrows go on from there."""

    def __init__(self, draft: CityDraft, problems: Sequence[Problem]) -> None:
        self._draft, self._wrong = draft, {id_of(each): each.text for each in problems}
        self._spots = list(self._all_spots())
        super().__init__(*(spot for spot, _box in self._spots), name=_("City"))
        for spot in self.children:
            spot.group, spot.sound = "map", "click"
            if problem := self._wrong.get(spot.id):
                spot.name, spot.tip = joined(spot.name, problem), problem

    def place_children(self, canvas: Canvas) -> None:
        city = City(self.box.fitting(MAP.w, MAP.h))
        for spot, box in self._spots:
            spot.place(canvas, city.area(box))

    def paint(self, canvas: Canvas) -> None:
        board, city = self._draft.board, City(self.box.fitting(MAP.w, MAP.h))
        table = start(board, min(PLAYER_COUNTS), numbered_deal(board, 0)).table
        canvas.layer(partial(paint_city, canvas, city, table, ()), "editor", (city, board))
        canvas.plane += 1
        for spot in self.children:
            if spot.lit:
                canvas.frame("glow", spot.box)
            if spot.id in self._wrong:
                mark = Box.around(spot.box.at(1, 0.3), 24).kept_in(city.box)
                canvas.fill(spot.box, theme.RED, 0.25)
                canvas.fill(mark.inset(-2), WHITE, rounded=True)
                canvas.fill(mark, theme.RED, rounded=True)
                canvas.label("!", mark.centre, figure(18).tinted(WHITE))

    def _all_spots(self) -> Iterator[tuple[Node, Box]]:
        draft, title = self._draft, cartouche()
        name = with_colon(_("The city's name"), draft.board.name)
        yield (
            Spot(CITY_NAME_ID, partial(ToCityName, draft), name=name),
            Box.around(title.at, title.width, 24),
        )
        for number, district in enumerate(draft.board.districts):
            region, called = quarter(district), district_name(district)
            rename = Spot(f"district.{number}", partial(ToDistrict, draft, number), name=called)
            yield rename, Box.around(region.label.at, region.label.width, 20)
            offers = joined(called, *map(captions.offer_sentence, district.cranes))
            cranes = partial(ToDistrict, draft, number, at_cranes=True)
            yield (
                Spot(ids.landmark(number), cranes, name=offers, tab_stop=False),
                region.landmark_box,
            )
            for plot, printed in enumerate(district.plots):
                words = f"{called} {plot + 1}, {_(captions.PLOTS[printed])}"
                step = partial(draft.step_plot, number, plot)
                spot = Spot(
                    ids.plot((number, plot)), step, name=words, tab_stop=False, counts_clicks=True
                )
                yield spot, region.plots[plot].box
