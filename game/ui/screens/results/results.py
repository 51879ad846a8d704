"""The results screen, which counts up the final scores over the finished city."""

from dataclasses import astuple
from functools import partial

from game.learning.analysis import Analysis
from game.play.match import Match
from game.play.player import plaques
from game.play.point_sources import point_sources
from game.play.previews import places_that_count
from game.play.tile_names import short_name
from game.play.viewpoint import history_of
from game.progress.summary import final_winners
from game.rules.scoring import scores
from game.storage.archive_index import ArchiveIndex
from game.storage.settings import SettingsFile
from game.text.locale_formats import listed, with_and, with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Drawing, Spoken, Text
from game.ui.kit.controls import Button
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box, clamp, ease
from game.ui.kit.layout import Column, Frame, Grid, Reserved, Row, centred
from game.ui.kit.node import Node, Role
from game.ui.kit.screen import Back, Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.navigation import routes
from game.ui.navigation.services import Speaker
from game.ui.screens.results.epilogues import Epilogue
from game.ui.table.layout.arrangements import arrange
from game.ui.table.layout.map_places import City, Place
from game.ui.table.layout.places import PENNANT
from game.ui.table.paint.city import paint_city
from game.ui.table.paint.pieces import face, paint_face, paint_pennant, tile_node
from game.ui.table.state.timeline import SPEEDS
from game.ui.table.words import captions
from game.ui.table.words.characters import portrait
from game.ui.table.words.speech import joined, move_told
from game.ui.widgets.notices import notice

# How long it takes to count one player's points, and the drum roll before the winner's.
COUNT_SECONDS, DRUM_ROLL_SECONDS = 1.3, 1.4


class FinishedCity(Node):
    """The finished city, dimmed, as the backdrop of the results.

    It has the size that it had on the table, so that nothing need be scaled anew.
    """

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._table, self._plaques = match.position.table, plaques(match.record.players)

    def paint(self, canvas: Canvas) -> None:
        size = arrange(canvas.box, canvas.em, len(self._plaques)).city[2:]
        canvas.backdrop("walnut")
        paint_city(canvas, City(Box.around(canvas.box.centre, *size)), self._table, self._plaques)
        canvas.veil(0.42)
        canvas.plane += 1


class Results(Screen):
    """Counts up each player's points, from the last place to the first, and names the winner."""

    def __init__(
        self,
        route: routes.ToResults,
        epilogue: Epilogue,
        archive_index: ArchiveIndex,
        settings: SettingsFile,
        sound: Speaker,
    ) -> None:
        self._analysis: Analysis = route.analysis
        self._games, self._archive_index, self._settings = (
            epilogue.games,
            archive_index.refresh(),
            settings,
        )
        self._epilogue = epilogue
        self._match, self._sound = route.analysis.match, sound
        record, position = self._match.record, self._match.position
        self._winners, self._scores = final_winners(record, position), scores(position)
        self._sources = point_sources(self._match.events, len(record.players))
        seats = range(len(record.players))
        self._order = sorted(seats, key=lambda n: (n not in self._winners, -self._scores[n]))
        losers = [seat for seat in reversed(self._order) if seat not in self._winners]
        self._count_starts = {seat: COUNT_SECONDS * rank for rank, seat in enumerate(losers)}
        self._count_starts |= dict.fromkeys(
            self._winners, COUNT_SECONDS * len(losers) + DRUM_ROLL_SECONDS
        )
        self._end = COUNT_SECONDS * (len(losers) + 1) + DRUM_ROLL_SECONDS
        self._sound_cues = [(COUNT_SECONDS * rank, "page") for rank in range(len(losers))]
        self._sound_cues += [(COUNT_SECONDS * len(losers), "roll")]
        cheer = "victory" if set(self._winners) & set(record.people) else "end"
        self._sound_cues = (
            [*self._sound_cues, (self._end - COUNT_SECONDS, cheer)] if route.first else []
        )
        self._time = 0.0 if route.first else self._end
        # With no animation the table is gone before a screen reader has told its last moves.
        unseen = route.first and settings.now.pace == "off" and position.table.over
        turns = range(len(record.moves))[-len(record.players) :] if unseen else ()
        history = history_of(self._match, 0)
        self._last_moves = joined(*(move_told(history, turn) for turn in turns))
        self._rival_progress: object = None
        self._load_career()
        sound.hush(route.first)

    def view(self, room: Room) -> Node:
        done, record = self._time >= self._end, self._match.record
        share = partial(routes.ToSharing, record, lambda: self._match)
        first, *others = self._epilogue.buttons()
        buttons = Row(
            first,
            Button("review", _("Review"), partial(routes.ToReview, self._analysis), "chart"),
            *others,
            Button("share", "", share, "export", name=_("Share")),
            Button("table", "", Back, "eye", name=_("See the table")),
            Button("title", "", routes.ToTitle, "door", name=_("Main menu")),
            wraps=True,
            justify=CENTRE,
        )
        notes = [Text(note, theme.NOTE.tinted(Ink.PLAIN), CENTRE) for note in self._notes()]
        foot = Frame("tooltip", Column(*notes, gap=2), pad=(16, 8)) if notes else None
        rows = [
            Reserved(self._row(seat), self._time >= self._count_starts[seat])
            for seat in self._order
        ]
        after = (Reserved(each, done) for each in (self._epilogue.card(), foot) if each)
        content = Column(self._heading(room), *rows, *after, gap=8)
        column = Column(
            notice(room),
            Scroll("results", Frame("", content, pad=(0, 8))),
            Reserved(buttons, done),
            gap=10,
            width=860,
        )
        said = Spoken(
            joined(self._last_moves, self._winner_text(), *map(self._score_text, self._order))
            * done
        )
        page = Frame("", centred(column), pad=(24, 12), name=_("Final scores"))
        return Node(FinishedCity(self._match), said, page)

    def focus(self) -> str:
        # Not on the rematch: one Enter too many, meant to skip, would lose this screen.
        return "review"

    def update(self, seconds: float) -> bool:
        changed = self._analysis.update() or self._time < self._end
        rival, before = self._analysis.stand_in, self._rival_progress
        self._rival_progress = rival and (rival.done, round(100 * rival.progress))
        changed |= before != self._rival_progress
        speed = SPEEDS[self._settings.now.pace]
        self._advance(self._end if speed == SPEEDS["off"] else self._time + seconds * speed)
        if self._archive_index.catch_up() and self._archive_index.progress == 1:
            self._load_career()
            changed = True
        return changed

    def skip(self) -> bool:
        counting = self._time < self._end
        self._advance(self._end)
        return counting

    def close(self) -> None:
        self._sound.hush(False)

    def _advance(self, time: float) -> None:
        self._time = min(time, self._end)
        if due := [sound for start, sound in self._sound_cues if start <= self._time]:
            del self._sound_cues[: len(due)]
            self._sound.play(due[-1])

    def _winner_text(self) -> str:
        names = with_and(
            [short_name(self._match.record.players[seat].name) for seat in self._winners]
        )
        words = _("{name} wins") if len(self._winners) == 1 else _("{name} share the win")
        return words.format(name=names)

    def _heading(self, room: Room) -> Node:
        players, known = self._match.record.players, self._time >= self._end - COUNT_SECONDS

        def paint(seat: int, canvas: Canvas, box: Box) -> None:
            canvas.sprite("rays", box.centre, box.w / 105, moving=True)
            paint_face(canvas, portrait(players[seat], seat), box, laurel=True)

        size = 150 if room.box.h / room.em > 440 + 80 * len(players) else 90
        faces = [Drawing(partial(paint, seat), (size, size)) for seat in self._winners]
        words = self._winner_text() if known else _("The final count")
        return Column(
            Reserved(Row(*faces, gap=30, justify=CENTRE), known),
            Frame("plaque-active", Text(words, theme.HEADING, CENTRE), pad=(36, 8)),
            align=CENTRE,
        )

    def _row(self, seat: int) -> Node:
        match, parts = self._match, astuple(self._sources[seat])
        player, done = (
            match.record.players[seat],
            (self._time - self._count_starts[seat]) / COUNT_SECONDS,
        )
        shares = [ease(clamp(done * len(parts) * 1.1 - n, 0, 1)) for n in range(len(parts))]
        counted = [round(points * share) for points, share in zip(parts, shares, strict=True)]
        # Translators: where points came from. "Matches" are matching pictures. Keep them short.
        labels = _("Tiles"), _("Matches"), _("Plots"), _("Cranes"), _("Hand")
        cells = [
            Column(
                Text(str(n), theme.NUMBER, CENTRE), Text(label, theme.NOTE.sized(14), CENTRE), gap=0
            )
            for n, label in zip(counted, labels, strict=True)
        ]
        hand = sorted(match.position.hand(seat)) if match.position.table.over else []
        tiles = [
            tile_node(t, 38, 1 if n in places_that_count(hand) else 0.3) for n, t in enumerate(hand)
        ]

        def pennant(canvas: Canvas, box: Box) -> None:
            plaque = plaques(match.record.players)[seat]
            paint_pennant(canvas, plaque, sum(counted), Place(box.centre, box.w))

        name = Text(player.name, theme.SUBHEADING, cut=True, grow=1)
        words = Row(
            Row(face(portrait(player, seat), 50), name, width=180, grow=1),
            Grid(*cells, gap=4, width=330, grow=1),
            Row(*tiles, gap=3),
            wraps=True,
            justify=CENTRE,
            grow=1,
        )
        total = Drawing(pennant, PENNANT, with_text=0.7, name=str(sum(counted)))
        look = "slate-chosen" if seat in self._winners else "slate"
        framed = Frame(look, Row(words, total, gap=14), pad=(18, 8))
        each = listed(map(with_colon, labels, parts))
        # A slate alone would let the map's names show through.
        return Frame(
            "tooltip", framed, pad=(0, 0), name=f"{self._score_text(seat)}. {each}", role=Role.TEXT
        )

    def _score_text(self, seat: int) -> str:
        return with_colon(
            self._match.record.players[seat].name, captions.points(self._scores[seat])
        )

    def _load_career(self) -> None:
        people = [id for id in self._epilogue.summary.owners if id]
        person = self._epilogue.profiles.resolve_id(people[0]) if len(people) == 1 else None
        if person and self._archive_index.progress == 1:
            self._epilogue.career = self._archive_index.career(person)

    def _notes(self) -> list[str]:
        record, notes = self._match.record, []
        if self._match.name in self._games.unsaved:
            notes.append(
                _("This game is not saved yet: {reason}.").format(reason=self._games.failure)
            )
        if record.resigned is not None:
            name = short_name(record.players[record.resigned].name)
            notes.append(_("{name} gave up.").format(name=name))
        if record.aids:
            notes.append(_("This game was assisted."))
        return notes + self._epilogue.notes()
