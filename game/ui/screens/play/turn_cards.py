"""The dock's ordinary cards in a game, shown when no aid has one of its own."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.draft import Step
from game.play.tile_names import short_name
from game.text.locale_formats import with_colon
from game.text.translation import _
from game.ui.kit import theme
from game.ui.kit.content import Text
from game.ui.kit.controls import Button
from game.ui.kit.layout import Grid, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room
from game.ui.navigation.routes import ToMovesSoFar
from game.ui.table.cards.crane_offer import crane_offer
from game.ui.table.cards.dock import ROOMY_WIDTH, WORDS, DockCard, step_tabs
from game.ui.table.cards.move_rows import last_moves
from game.ui.table.spots import Handling
from game.ui.table.state.director import Director, Phase
from game.ui.table.view import layout_for
from game.ui.table.words import captions
from game.ui.table.words.characters import in_quotes, portrait, remark
from game.ui.table.words.speech import joined
from game.ui.widgets.notices import notice


def turn_card(
    director: Director,
    room: Room,
    handle: Callable[[str], Handling],
    buttons: Sequence[Node | None],
    advised: str,
) -> DockCard:
    """Return the dock's card for a person's turn. `advised` is the id that a hint points at."""
    turn, shown = director.turn, director.shown
    assert turn
    draft, heading = turn.draft, captions.prompt(turn.draft)
    if draft.step == Step.CRANE:
        offer = crane_offer(draft, shown.plaques[shown.viewer], handle, advised)
        # Three choices or large text leave no room for the question, and need none.
        asks = (
            len(draft.offers) == 1 and layout_for(room, shown).parts.dock.w / room.em > ROOMY_WIDTH
        )
        question = Text(heading, theme.SUBHEADING, width=84) if asks else None
        body, aside = Row(question, offer), step_tabs(draft.step)
        return DockCard("crane", "", body, buttons, aside=aside, lit=True, said=heading)
    card = DockCard(
        "turn", heading, None, buttons, aside=step_tabs(draft.step), said=_spoken_prompt(director)
    )
    card = _with_news(card._replace(shows_tips=not room.notice), director, room)
    if (why := captions.no_crane(draft)) and not room.notice:
        return card._replace(body=Text(why, WORDS))
    return card


def _spoken_prompt(director: Director) -> str:
    """Return the prompt for a screen reader. It is heard at every step, so it is short."""
    assert director.turn
    draft, table = director.turn.draft, director.shown.table
    if draft.lifted is not None or draft.step == Step.TAKE:
        return joined(
            "" if draft.lifted is not None else captions.no_crane(draft), captions.prompt(draft)
        )
    if draft.step == Step.PLOT:
        return _("Choose a plot.")
    last = _("At the end, your hand scores the tiles of its best colour.")
    return joined(_("Your turn."), captions.round_name(table), last * (table.round == table.rounds))


def waiting_card(director: Director, room: Room) -> DockCard:
    """Return the dock's card for the time between a person's turns."""
    shown, name = (
        director.shown,
        short_name(director.history.players[director.history.table.mover].name),
    )
    if shown.announcement:
        heading, words = shown.announcement
        return DockCard("announcement", heading, Text(words, WORDS), urgent=True, lit=True, said="")
    if director.phase == Phase.CURTAIN:
        words = _("When only you are looking, open the curtain.")
        button = Button("curtain", _("Show my tiles"), director.begin_turn, "eye", primary=True)
        card = _with_news(
            DockCard("curtain", _("{name} is next").format(name=name)), director, room
        )
        return card._replace(body=Text(words, WORDS), buttons=[button], lit=True)
    if director.phase == Phase.SHOWING:
        return _with_news(DockCard("showing", shown.caption, said=""), director, room)
    return _with_news(
        DockCard("thinking", _("{name} is thinking…").format(name=name), said=""), director, room
    )


def _with_news(card: DockCard, director: Director, room: Room) -> DockCard:
    """Return the card with a body added: a notice, or else a remark, or else the last moves."""
    shown, history, turn = director.shown, director.history, director.turn
    active = shown.viewer if shown.active is None else shown.active
    card = card._replace(speaker=portrait(shown.players[active], active))
    if room.notice:
        return card._replace(body=notice(room, ""))
    if shown.reaction and director.phase != Phase.SHOWING and not (turn and turn.draft.tile):
        seat, occasion = shown.reaction
        speaker = shown.players[seat]
        assert speaker.level
        words = with_colon(speaker.name, in_quotes(remark(speaker.level, occasion)))
        return card._replace(
            body=Text(words, theme.ASIDE.sized(18), live=card.key == "turn"),
            speaker=portrait(speaker, seat, occasion),
        )
    parts, played = layout_for(room, shown).parts, shown.table.turn
    if parts.moves or not (played and turn and not turn.draft.address):
        return card
    count = min(len(shown.players) - 1, played, max(1, int((parts.dock.w / room.em - 340) / 170)))
    moves = last_moves(
        history, range(played - count, played), partial(ToMovesSoFar, history, played)
    )
    return card._replace(body=Grid(*moves, across=max(count, 2), justify=0))
