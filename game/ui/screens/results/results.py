"""The results screen: the finished city at dusk, and the final count beside it."""

from functools import partial

from game.learning.analysis import Analysis
from game.play.match import Match
from game.play.player import plaques
from game.play.tile_names import short_name
from game.play.viewpoint import history_of
from game.progress.summary import final_winners
from game.rules.scoring import scores
from game.storage.archive_index import ArchiveIndex
from game.storage.settings import SettingsFile
from game.text.locale_formats import with_and
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Backdrop, Spoken, Text
from game.ui.kit.controls import Button
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.geometry import CENTRE, Box, clamp
from game.ui.kit.layout import Column, Frame, Grid, Placed, Reserved, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Back, Room, Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.theme import Ink
from game.ui.navigation import routes
from game.ui.navigation.services import Speaker
from game.ui.screens.results.epilogues import Epilogue
from game.ui.screens.results.score_rows import score_row, score_text
from game.ui.table.paint.evening import TOWN, paint_evening, paint_fireworks
from game.ui.table.paint.pieces import face
from game.ui.table.state.timeline import SPEEDS
from game.ui.table.words.characters import portrait
from game.ui.table.words.speech import joined, move_told
from game.ui.widgets.notices import notice

# How long dusk takes, when the first hand is turned up, how long each takes, and the drum roll.
DUSK_SECONDS, FIRST_HAND_AT, HAND_SECONDS, DRUM_ROLL_SECONDS = 2.6, 1.2, 0.9, 0.8
COUNT_WIDTH, COUNT_MARGIN = 420, 10
# The city's height over its width, with no sky.
FLATTEST = TOWN.h / TOWN.w


def city_and_count(window: Box, em: float) -> tuple[Box, Box]:
    """Divide the window: the count goes beside the city, or beneath it in an upright window."""
    if window.w < window.h:
        return window.cut_top(min(window.w * (FLATTEST + 0.2), window.h * 0.55))
    count_width = min(COUNT_WIDTH * (0.4 + 0.6 * em), window.w / 2)
    return window.cut_left(min(window.w - count_width, window.h / (FLATTEST + 0.05)))


class EveningCity(Node):
    """The finished city, uncovered. `hour` is as `paint_evening` has it."""

    def __init__(self, match: Match, hour: float, fireworks: bool) -> None:
        super().__init__()
        self._state = match.position.table, plaques(match.record.players), hour
        self._fireworks = fireworks

    def paint(self, canvas: Canvas) -> None:
        paint = partial(paint_evening, canvas, self.box, *self._state)
        canvas.layer(paint, "evening", (self.box, self._state))
        if self._fireworks:
            paint_fireworks(canvas, self.box)


class Results(Screen):
    """Turns up and counts each final hand, the leader's last, and only then names the winner."""

    has_life = True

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
        seats = range(len(record.players))
        self._order = sorted(seats, key=lambda n: (n not in self._winners, -self._scores[n]))
        # Until then the rows stand as the score track left them, and so give nothing away.
        self._track_order = sorted(seats, key=lambda n: -position.table.seats[n].score)
        self._count_starts = {
            seat: FIRST_HAND_AT + HAND_SECONDS * rank
            for rank, seat in enumerate(reversed(self._track_order))
        }
        counted = FIRST_HAND_AT + HAND_SECONDS * len(seats)
        self._end = counted + DRUM_ROLL_SECONDS
        cheer = "victory" if set(self._winners) & set(record.people) else "end"
        cues = [(0.0, "dusk"), *((start, "page") for start in self._count_starts.values())]
        cues += [(counted - HAND_SECONDS / 2, "roll"), (self._end, cheer)]
        self._sound_cues = cues if route.first else []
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
        notes = [Text(note, theme.NOTE, CENTRE) for note in self._notes()]
        rows = [
            score_row(self._match, seat, self._counted(seat), done and seat in self._winners)
            for seat in (self._order if done else self._track_order)
        ]
        after = (Reserved(each, done) for each in (self._epilogue.card(), *notes) if each)
        content = Column(self._heading(), Grid(*rows, cell=340, gap=6), *after, gap=6)
        column = Column(
            notice(room),
            Scroll("results", Frame("", Column(content, justify=CENTRE), pad=(0, 4)), grow=1),
            Reserved(buttons, done),
            gap=6,
        )
        scores_said = (score_text(self._match, seat) for seat in self._order)
        said = Spoken(joined(self._last_moves, self._winner_text(), *scores_said) * done)
        city, count = city_and_count(room.box, room.em)
        evening = EveningCity(self._match, min(1, self._time / DUSK_SECONDS), fireworks=done)
        page = Frame("", column, pad=(COUNT_MARGIN, COUNT_MARGIN), name=_("Final scores"))
        return Backdrop("walnut", Placed((evening, city), (said, count), (page, count)))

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

    def _counted(self, seat: int) -> float:
        """How much of that seat's final hand has been counted, from 0 to 1."""
        return clamp(1.5 * (self._time - self._count_starts[seat]) / HAND_SECONDS, 0, 1)

    def _heading(self) -> Node:
        players, known = self._match.record.players, self._time >= self._end
        faces = [face(portrait(players[seat], seat), 72, laurel=True) for seat in self._winners]
        words = self._winner_text() if known else _("The final count")
        style = theme.HEADING.sized(28).tinted(Ink.ACCENT)
        winners = Reserved(Row(*faces, gap=0), known)
        return Row(winners, Text(words, style), gap=10, justify=CENTRE, wraps=True)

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
