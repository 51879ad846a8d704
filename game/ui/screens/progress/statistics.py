"""The screen for the rating and the statistics."""

from collections.abc import Sequence
from statistics import fmean

from game.ai.level_list import LEVELS
from game.learning.analysis import Analyse, Analysis
from game.progress.career import Career
from game.progress.rating import suggested_level
from game.rules.table import PLAYER_COUNTS
from game.storage.archive_index import ArchiveIndex
from game.storage.games import Games
from game.storage.profiles import Profiles
from game.text.numbers import decimal
from game.text.translation import _, ngettext, translatable
from game.ui.kit import theme
from game.ui.kit.content import Progress, Text, picture
from game.ui.kit.geometry import CENTRE, END
from game.ui.kit.layout import Column, Frame, Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.kit.theme import Ink
from game.ui.table.cards.dock import step_names
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import CHARACTERS, portrait
from game.ui.widgets.graph import Curve, Graph, round_span
from game.ui.widgets.labels import heading_with_player
from game.ui.widgets.ledger import FIGURE, Ruled, ledger, line, section
from game.ui.widgets.page import page

MAX_GRAPH_POINTS = 150
RECENT_GAMES = 10
EMPTY_CELL = "–"
COSTLIEST_STEP_HEADINGS = (
    translatable("Your builds cost you most"),
    translatable("Your cranes cost you most"),
    translatable("Your takes cost you most"),
)


class StatisticsScreen(Screen):
    """Shows the current player's rating, points lost per move, and wins by opponent."""

    def __init__(
        self, games: Games, profiles: Profiles, archive_index: ArchiveIndex, analyse: Analyse
    ) -> None:
        self._games, self._archive_index, self._analyse = games, archive_index.refresh(), analyse
        self._profiles = profiles
        self._analysis: Analysis | None = None
        self._tried: set[str] = set()
        self._load_career()

    def view(self, room: Room) -> Node:
        career, rated = self.career, self.career.rating
        values = [each.value for each in career.ratings.values()]
        rating = _graph(
            (
                _("Your rating, still provisional")
                if rated and rated.provisional
                else _("Your rating"),
                str(round(rated.value)) if rated else "",
            ),
            values,
            50,
            _("Your first rated game gives you a rating."),
        )
        losses = _graph(
            (
                _("Points lost per move"),
                decimal(fmean(career.losses[-RECENT_GAMES:])) if career.losses else "",
            ),
            career.losses,
            1,
            _("Each finished game is reviewed, and its figure appears here."),
        )
        note = _("Games: {games}. Wins: {wins}. Suggested opponent: {name}.")
        name = CHARACTERS[suggested_level(rated)].name
        foot: Node = Text(
            note.format(games=career.games, wins=career.wins, name=name), align=END, live=True
        )
        if count := len(career.left_out):
            left_out = ngettext(
                "Left out: {count} game that was a challenge or a second try.",
                "Left out: {count} games that were challenges or second tries.",
                count,
            )
            said = Text(left_out.format(count=count), theme.NOTE, END, live=True)
            foot = Column(foot, said, gap=0)
        if self._archive_index.progress < 1:
            foot = Progress(self._archive_index.progress, name=_("Reading the games"), grow=1)
        own = Column(rating, losses, _losses_by_step(career), gap=12)
        others = Column(self._head_to_head(), self._wins_table(), gap=12)
        heading = heading_with_player(_("Statistics"), self._profiles)
        return page(room, heading, ledger(room, own, others), foot)

    def focus(self) -> str:
        return "back"

    def update(self, seconds: float) -> bool:
        reviewed = bool(self._analysis and (self._analysis.update() or self._analysis.review))
        if reviewed:
            self._analysis = None
            self._archive_index.refresh()
        busy = self._archive_index.catch_up() or reviewed
        if busy and self._archive_index.progress == 1:
            self._load_career()
        return busy

    def close(self) -> None:
        if self._analysis:
            self._analysis.close()

    def _load_career(self) -> None:
        """Sum the games up, and review a recent one that was left before its review ended."""
        self.career = self._archive_index.career()
        recent = (
            [] if self._analysis else list(self.career.counted.values())[: -RECENT_GAMES - 1 : -1]
        )
        for game in recent:
            lacks = game.resigned is None and not (game.losses and game.losses[0][1:])
            if lacks and game.id not in self._tried:
                self._tried.add(game.id)
                if (path := self._archive_index.find(game)) and (match := self._games.open(path)):
                    self._analysis = self._analyse(match)
                    return

    def _head_to_head(self) -> Node | None:
        """Return the table of how often the player finished ahead of each other person, or None."""
        # Translators: how often the player finished ahead of another person, tied, and behind.
        heads, rows = (_("Ahead"), _("Tied"), _("Behind")), []
        others = {each.id: each.player for each in self._profiles.all} | self.career.friends
        for key, other in others.items():
            if met := self.career.meetings.get(key):
                called = _("{name} (far away)").format(name=other.name) if other.far else other.name
                name = Text(called, theme.NAME, cut=True, grow=1)
                head = Row(face(portrait(other, 0), 38), name)
                rows.append(_row(head, heads, [str(met[score]) for score in (1, 0.5, 0)]))
        return section(_("Head to head"), Ruled(_column_headings(heads), *rows)) if rows else None

    def _wins_table(self) -> Node:
        def wins(level: str, size: int) -> str:
            wins, games = self.career.tally.get((level, size), (0, 0))
            return _("{wins} of {games}").format(wins=wins, games=games) if games else EMPTY_CELL

        sizes = [
            ngettext("{count} player", "{count} players", n).format(count=n) for n in PLAYER_COUNTS
        ]
        rows = [_column_headings(sizes)]
        for level in LEVELS:
            name, title = CHARACTERS[level][:2]
            words = Column(Text(name, theme.NAME), Text(_(title), theme.NOTE.sized(14)), gap=0)
            head = Row(face(f"portrait-{level}", 38), words)
            rows.append(_row(head, sizes, [wins(level, size) for size in PLAYER_COUNTS]))
        best = [str(self.career.best.get(size, EMPTY_CELL)) for size in PLAYER_COUNTS]
        rows.append(_row(Text(_("Best score"), theme.NAME), sizes, best, FIGURE.sized(22)))
        return section(
            _("Wins, by the strongest computer at the table"), Ruled(*rows, grow=1), grow=1
        )


def _column_headings(columns: Sequence[str]) -> Node:
    """Return a table's column headings. A screen reader gets them with each cell instead."""
    cells = (Text(each, theme.LABEL.tinted(Ink.SOFT), CENTRE, name="") for each in columns)
    return line(Row(Node(width=160), Grid(*cells, across=3, width=240, grow=1)), 3)


def _row(
    head: Node, columns: Sequence[str], cells: Sequence[str], style: theme.Style = FIGURE
) -> Node:
    figures = (
        Text(cell, theme.NOTE, CENTRE, name="")
        if cell == EMPTY_CELL
        else Text(cell, style, CENTRE, name=f"{column}: {cell}")
        for column, cell in zip(columns, cells, strict=True)
    )
    row = Row(Frame("", head, pad=(0, 0), width=160), Grid(*figures, across=3, width=240, grow=1))
    return line(row, 1, grow=1)


def _losses_by_step(career: Career) -> Node | None:
    """Return a table of what each step of a turn has cost lately, against earlier games."""
    if not career.parts:
        return None
    # Half of the games on each side, until there are enough for both.
    count = min(RECENT_GAMES, -(-len(career.parts) // 2))
    now, before = (
        [fmean(step) for step in zip(*games, strict=True)]
        for games in (career.parts[-count:], career.parts[-2 * count : -count])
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
                Text(decimal(now[step]), FIGURE, END, width=34),
                Text(trend, theme.NOTE, width=125),
            )
        )
    return section(_(COSTLIEST_STEP_HEADINGS[now.index(max(now))]), Ruled(*map(line, rows)))


def _graph(words: tuple[str, str], values: list[float], step: int, empty: str) -> Node:
    heading, figure = words
    waiting = Row(picture("inkwell"), Text(empty, theme.NOTE.sized(17), grow=1), gap=20)
    body: Node = Frame("", waiting, pad=(30, 20), grow=1)
    if values:
        stride = -(-len(values) // MAX_GRAPH_POINTS)
        thinned = [fmean(values[start : start + stride]) for start in range(0, len(values), stride)]
        told = _("From {first} at first to {last} now. Highest: {most}. Lowest: {least}.")
        figures = {
            "first": values[0],
            "last": values[-1],
            "most": max(values),
            "least": min(values),
        }
        told = told.format(**{k: decimal(v) if step == 1 else round(v) for k, v in figures.items()})
        body = Graph([Curve(thinned, theme.BLUE)], round_span(thinned, step), 96, name=told, grow=1)
    return section(heading, body, figure=figure, grow=1)
