"""The rating and the statistics."""

from pathlib import Path
from statistics import fmean

from game.ai.names import LEVELS
from game.i18n import _, ngettext, translatable
from game.rules.position import PLAYER_COUNTS
from game.session.analysis import Analyse, Analysis
from game.session.progress import Statistics, nearest_level
from game.session.storage.games import Games
from game.session.storage.ledger import Ledger
from game.ui.kit import theme
from game.ui.kit.content import Progress, Rule, Text
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.kit.theme import Ink
from game.ui.screens.graph import Curve, Graph, round_span
from game.ui.screens.page import page, side_by_side, slate
from game.ui.screens.words import decimal
from game.ui.table.characters import CHARACTERS
from game.ui.table.dock import step_names
from game.ui.table.pieces import face

MOST_POINTS = 150
RECENT = 10
COSTLIEST = (
    translatable("Your builds cost you most"),
    translatable("Your cranes cost you most"),
    translatable("Your takes cost you most"),
)


class StatisticsScreen(Screen):
    def __init__(self, games: Games, ledger: Ledger, analyse: Analyse) -> None:
        self._games, self._ledger, self._analyse = games, ledger.refresh(), analyse
        self._analysis: Analysis | None = None
        self._tried: set[Path] = set()
        self._take_stock()

    def view(self, room: Room) -> Node:
        found = self.statistics
        rating = _graph(
            (_("Your rating"), str(round(found.ratings[-1]))),
            found.ratings if len(found.ratings) > 1 else [],
            50,
            _("Play one computer on a fresh deal, without aids, to be rated."),
        )
        losses = _graph(
            (
                _("Points lost per move"),
                decimal(fmean(found.losses[-RECENT:])) if found.losses else "",
            ),
            found.losses,
            1,
            _("Each finished game is reviewed, and its figure appears here."),
        )
        note = _("Games: {games}. Wins: {wins}. The opponent nearest to your rating is {name}.")
        name = CHARACTERS[nearest_level(found.ratings[-1])].name
        foot: Node = Text(note.format(games=found.games, wins=found.wins, name=name), align=END)
        if self._ledger.progress < 1:
            foot = Progress(self._ledger.progress, name=_("Reading the games"), grow=1)
        content = side_by_side(Column(rating, losses, _kinds(found), gap=12), self._tally())
        return page(room, _("Statistics"), content, foot)

    def focus(self) -> str:
        return "back"

    def update(self, seconds: float) -> bool:
        reviewed = bool(self._analysis and (self._analysis.update() or self._analysis.review))
        if reviewed:
            self._analysis = None
            self._ledger.refresh()
        busy = self._ledger.catch_up() or reviewed
        if busy and self._ledger.progress == 1:
            self._take_stock()
        return busy

    def close(self) -> None:
        if self._analysis:
            self._analysis.close()

    def _take_stock(self) -> None:
        """Sum the games up, and review a recent one that was left before its review ended."""
        entries = self._ledger.entries()
        self.statistics = Statistics.of([game for _path, game in entries])
        for path, game in () if self._analysis else entries[: -RECENT - 1 : -1]:
            lacks = game.seat is not None and game.parts_a_move is None and not game.given_up
            if lacks and path not in self._tried:
                self._tried.add(path)
                if match := self._games.open(path):
                    self._analysis = self._analyse(match)
                    return

    def _tally(self) -> Node:
        def row(head: Node, cells: list[str], style: theme.Style) -> Node:
            figures = Grid(
                *(Text(cell, style, CENTRE) for cell in cells), across=3, width=270, grow=1
            )
            return Row(Frame("", head, pad=(0, 0), width=160), figures)

        def wins(level: str, size: int) -> str:
            wins, games = self.statistics.tally.get((level, size), (0, 0))
            return _("{wins} of {games}").format(wins=wins, games=games) if games else "–"

        sizes = [
            ngettext("{count} player", "{count} players", n).format(count=n) for n in PLAYER_COUNTS
        ]
        rows = [row(Node(), sizes, theme.LABEL.tinted(Ink.SOFT))]
        for level in LEVELS:
            name, title = CHARACTERS[level][:2]
            words = Column(Text(name, theme.NAME), Text(_(title), theme.NOTE.sized(14)), gap=0)
            head = Row(face(f"portrait-{level}", 44), words)
            rows += [Rule(), row(head, [wins(level, size) for size in PLAYER_COUNTS], theme.BODY)]
        best = [str(self.statistics.best.get(size, "–")) for size in PLAYER_COUNTS]
        rows += [Rule(), row(Text(_("Best score"), theme.NAME), best, theme.NUMBER)]
        return slate(_("Wins, by the strongest opponent"), *rows, gap=5)


def _kinds(found: Statistics) -> Node | None:
    """What each step of a turn costs lately, against the games before."""
    if not found.parts:
        return None
    # Half of the games on each side, until there are enough for both.
    count = min(RECENT, -(-len(found.parts) // 2))
    now, before = (
        [fmean(step) for step in zip(*games, strict=True)]
        for games in (found.parts[-count:], found.parts[-2 * count : -count])
    )
    rows = []
    for step, name in enumerate(step_names()):
        trend = ""
        if before:
            change = round(now[step], 1) - round(before[step], 1)
            trend = (
                _("down from {loss}")
                if change < 0
                else _("up from {loss}")
                if change
                else _("steady")
            )
            trend = trend.format(loss=decimal(before[step]))
        rows.append(
            Row(
                Text(name, theme.LABEL, width=70),
                Progress(now[step] / max(*now, 0.01), 10, grow=1),
                Text(decimal(now[step]), theme.NAME, END, width=34),
                Text(trend, theme.NOTE, width=125),
            )
        )
    return slate(_(COSTLIEST[now.index(max(now))]), *rows, gap=4)


def _graph(words: tuple[str, str], values: list[float], step: int, empty: str) -> Node:
    heading, figure = words
    top = Row(
        Text(heading, theme.SUBHEADING.tinted(Ink.ACCENT), grow=1),
        Text(figure, theme.HEADING.sized(28)),
    )
    body: Node = Frame("", Text(empty, theme.NOTE.sized(17), CENTRE), pad=(30, 40), grow=1)
    if values:
        stride = -(-len(values) // MOST_POINTS)
        thinned = [fmean(values[start : start + stride]) for start in range(0, len(values), stride)]
        body = Graph(
            [Curve(thinned, Ink.ACCENT)], round_span(thinned, step), 96, name=heading, grow=1
        )
    framed = slate("", top, body)
    framed.grow = 1
    return framed
