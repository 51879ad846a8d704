"""The screens for profiles: choosing who is playing, and editing one profile."""

from functools import partial

from game.formats.parsing import MAX_NAME
from game.play.player import PORTRAIT_COUNT, Plaque, Player
from game.play.tile_names import short_name
from game.progress.profile import Profile
from game.storage.archive_index import ArchiveIndex
from game.storage.profiles import Profiles
from game.text.normalising import fold, tidy
from game.text.translation import _, ngettext
from game.ui.kit import theme
from game.ui.kit.content import Text, picture
from game.ui.kit.controls import Button, Card, labelled
from game.ui.kit.entry import Entry
from game.ui.kit.field import TextField
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Grid
from game.ui.kit.node import Node, Route
from game.ui.kit.screen import Back, Room, Screen
from game.ui.navigation.routes import Ask, Choice, Then, ToProfile, cancel
from game.ui.table.paint.pieces import face
from game.ui.table.words.characters import portrait
from game.ui.widgets import appearance
from game.ui.widgets.labels import rating_text
from game.ui.widgets.page import VEIL, page, sheet

CARD_WIDTH = 210


class Players(Screen):
    """Lists the profiles, to choose who is playing or to add or edit one."""

    def __init__(self, profiles: Profiles, archive_index: ArchiveIndex) -> None:
        self._profiles, self._archive_index = profiles, archive_index.refresh()
        self.resumed()

    def resumed(self) -> None:
        self._careers = {
            each.id: self._archive_index.career(each.id) for each in self._profiles.all
        }

    def update(self, seconds: float) -> bool:
        if done := self._archive_index.catch_up(2) and self._archive_index.progress == 1:
            self.resumed()
        return done

    def view(self, room: Room) -> Node:
        cards = [self._card(number, each) for number, each in enumerate(self._profiles.all)]
        new = Column(
            picture("seat-empty", 110),
            Text(_("Add a player"), theme.SUBHEADING, CENTRE),
            align=CENTRE,
            justify=CENTRE,
        )
        cards.append(Card("add", ToProfile, new, pad=(12, 18)))
        grid = Grid(*cards, cell=CARD_WIDTH, gap=16, width=(CARD_WIDTH + 30) * len(cards))
        note = _("Each player has their own rating, statistics, puzzles and games.")
        content = Column(grid, Text(note, theme.NOTE.sized(16), CENTRE), gap=20, align=CENTRE)
        return page(room, _("Who is playing?"), content)

    def focus(self) -> str:
        return f"player.{self._profiles.all.index(self._profiles.current)}"

    def _card(self, number: int, profile: Profile) -> Node:
        career, facts = self._careers.get(profile.id), []
        if career:
            games = ngettext("{count} game", "{count} games", career.games)
            facts = [games.format(count=career.games)]
            facts += [rating_text(career.rating)] if career.rating else []
        words = Column(
            face(portrait(profile.player, 0), 110),
            Text(profile.called, theme.SUBHEADING, CENTRE, cut=True),
            *(Text(fact, theme.NOTE, CENTRE) for fact in facts),
            gap=4,
            align=CENTRE,
        )
        id, chosen = f"player.{number}", profile == self._profiles.current
        card = Card(id, partial(self._choose, profile), words, pad=(12, 18), chosen=chosen, grow=1)
        name = _("Edit {name}").format(name=short_name(profile.called))
        edit = partial(ToProfile, profile.id)
        return Column(card, Button(f"{id}.edit", _("Edit"), edit, "pencil", small=True, name=name))

    def _choose(self, profile: Profile) -> Route:
        self._profiles.choose(profile.id)
        return Back()


class ProfileSheet(Screen):
    """Adds, edits, merges or removes a profile. Edits are saved only on Done."""

    veil = VEIL

    def __init__(self, id: str | None, profiles: Profiles) -> None:
        self._profiles, self._profile, count = profiles, profiles.get(id), len(profiles.all)
        known = self._profile or Profile(
            "", "", count % PORTRAIT_COUNT + 1, list(Plaque)[count % 4]
        )
        self._name = Entry(known.name, MAX_NAME)
        self._face, self._plaque = known.portrait, known.plaque
        self._others = [each for each in profiles.all if each != self._profile]

    def view(self, room: Room) -> Node:
        known = self._profile
        taken = _("Another player has this name already.") if self._name_is_taken else ""
        done = self._save if (known or tidy(self._name.text)) and not taken else None
        called = known.called if known else _("Type a name")
        field = TextField(
            "name", self._name, called, done or (lambda: None), name=_("Name"), width=320
        )
        content = Column(
            appearance.portraits(self._face, partial(setattr, self, "_face")),
            labelled(_("Name"), field),
            Text(taken, theme.ASIDE, CENTRE, live=True),
            appearance.colours(self._plaque, partial(setattr, self, "_plaque")),
        )
        several = bool(known and self._others)
        return sheet(
            short_name(known.called) if known else _("Add a player"),
            content,
            Button("remove", _("Remove"), self._ask_to_remove, "trash") if several else None,
            Button("merge", _("Merge"), self._ask_merge_target, "merge") if several else None,
            Button("back", _("Cancel"), Back),
            Button("done", _("Done"), done, "check", primary=True, width=130),
            width=700,
        )

    def focus(self) -> str:
        return "name"

    def _save(self) -> Route:
        profiles, known, name = self._profiles, self._profile, tidy(self._name.text)
        if known:
            profiles.change(
                known.id, name=name or known.name, portrait=self._face, plaque=self._plaque
            )
        else:
            profiles.choose(profiles.add(Player(name, None, self._face, self._plaque)).id)
        return Back()

    @property
    def _name_is_taken(self) -> bool:
        """Whether the typed name is already another profile's.

        An unchanged name is allowed, so that two profiles that got the same name, as on two
        computers, can still be edited.
        """
        kept = self._profile and fold(self._name.text) == fold(self._profile.called)
        return not kept and self._profiles.named(self._name.text) in self._others

    def _ask_to_remove(self) -> Route:
        assert self._profile
        text = _(
            "You will no longer see this player, their rating or their games against computers. "
            "Their games against other people stay, and still count for those people."
        )
        heading = _("Remove {name}?").format(name=short_name(self._profile.called))
        return Ask(heading, text, (Choice("remove", _("Remove"), self._remove), cancel(True)))

    def _remove(self) -> Route:
        assert self._profile
        self._profiles.remove(self._profile.id)
        return Back()

    def _ask_merge_target(self) -> Route:
        assert self._profile
        choices = [
            Choice(f"into.{number}", short_name(each.called), partial(self._ask_to_merge, each))
            for number, each in enumerate(self._others)
        ]
        text = _("Who is the same person as {name}?").format(name=short_name(self._profile.called))
        return Ask(_("Merge"), text, (*choices, cancel(primary=True)))

    def _ask_to_merge(self, other: Profile) -> Route:
        assert self._profile
        text = _(
            "{one} and {other} become one player, called {other}, with the games and the progress "
            "of both. The rating is worked out anew."
        ).format(one=short_name(self._profile.called), other=short_name(other.called))
        merge = Choice("merge", _("Merge"), partial(self._merge, other))
        return Ask(_("Merge"), text, (merge, cancel(primary=True)))

    def _merge(self, other: Profile) -> Route:
        assert self._profile
        if self._profiles.merge(self._profile.id, other.id):
            return Back()
        text = _("One of the two has been removed in another window, so nothing was merged.")
        return Then(Back(), Ask(_("Merge"), text))
