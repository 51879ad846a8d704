"""One game with friends far away, as this computer has it: what is agreed, and what we do to it."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import zip_longest
from typing import Any

from game.formats.parsing import FileError, to_bytes
from game.formats.record_file import parse_stored_record, write_record
from game.play import clock
from game.play.player import Player
from game.play.record import Origin, Record, digest
from game.remote.agreement import Agreement
from game.remote.carrier import Channel, Reach
from game.remote.files import FarFiles, Stored
from game.remote.invitation import (
    Invitation,
    code_line,
    open_message,
    read_invitation,
    seal_message,
    write_invitation,
)
from game.remote.lines import Kind, write_line
from game.remote.message import Cause, Ending, Message, read_message, write_message
from game.remote.terms import friends_key
from game.remote.wire import Reader, safe_name
from game.rules.moves import Move
from game.storage.games import Games
from game.text.normalising import fold


class Delivery(Enum):
    """Where our last move is."""

    NONE_YET = auto()
    UNSAVED = auto()
    WAITING = auto()  # for a relay to take it
    HELD = auto()  # by a relay
    BY_CODE = auto()  # no relay can be reached
    ANSWERED = auto()


class FarGame:
    """Each change is saved at once, and only then offered to a carrier.

    `reach` is set by whoever runs the carrier, and `is_on_show` by the table.
    """

    def __init__(
        self, invitation: Invitation, stored: Stored, files: FarFiles, games: Games
    ) -> None:
        self.agreement, self.party, self._key = (
            invitation.agreement,
            invitation.party,
            invitation.key,
        )
        self.stored, self._files, self._games = stored, files, games
        self.id, self.terms = stored.id, invitation.agreement.terms
        self.reach, self.is_on_show, self.changes = Reach(), False, 0
        self._is_new = not (stored.invitation or self.agreement.statements)
        # The friend's seat and the greeting that came last, until we move.
        self.greeting: tuple[int, int] | None = None
        if stored.other:
            other = read_message(Reader(bytes.fromhex(stored.other)))
            self.agreement = self.agreement.with_message(other)
        # The record as it was last written. It has what is ours alone, such as the aids used.
        paths = games.archive_folder / self.file_name, files.record_path(self.id)
        found = (files.home.read(path, parse_stored_record) for path in paths)
        self._written: Record | None = next(filter(None, found), None)
        self._notes = self._written

    @property
    def file_name(self) -> str:
        return f"far-{self.id}.json"

    @property
    def seats(self) -> list[int]:
        """The seats of the people here."""
        return self.terms.seats_of(self.party)

    @property
    def record(self) -> Record:
        """The game as it is agreed now."""
        agreement, terms = self.agreement, self.terms
        origin = Origin.FAR_AWAY_WITH_AIDS if terms.allows_aids else Origin.FAR_AWAY
        new = Record(terms.board, (), terms.deal, id=self.id, started=self.stored.started)
        resigned = agreement.resignation and agreement.resignation.seat
        record, notes = replace(new, origin=origin, rated=False), self._notes
        if notes and (notes.moves, notes.resigned) == (agreement.played, resigned):
            record = notes
        aids = notes.aids if notes else ()
        return replace(
            record, players=self.players, moves=agreement.played, resigned=resigned, aids=aids
        )

    @property
    def players(self) -> tuple[Player, ...]:
        """The players, with the names that the friends have given themselves."""
        players = list(self.terms.players)
        profiles = dict(zip(self.seats, self.stored.profiles, strict=False))
        for seat, party in enumerate(self.terms.parties):
            if party is not None:
                said, player = self.agreement.statement_of(party), players[seat]
                name = (party and safe_name(said.name)) or player.name
                portrait = (party and said.portrait) or player.portrait
                # An id of their own, so that no namesake here is credited with their games.
                profile = profiles.get(seat) or digest("far away", fold(name))
                players[seat] = Player(
                    name, None, portrait, player.plaque, profile, party != self.party
                )
        return tuple(players)

    @property
    def awaited(self) -> int | None:
        """The party that has to make the next move, or None if play is over."""
        agreement = self.agreement
        is_over = agreement.is_finished or agreement.is_broken_off
        return None if is_over else self.terms.author_of(len(agreement.moves))

    @property
    def is_our_turn(self) -> bool:
        """Whether a person here has to move."""
        mover = len(self.agreement.moves) % len(self.terms.players)
        return self.awaited == self.party and mover in self.seats

    @property
    def may_move(self) -> bool:
        """False until we know that our seat has not moved on another computer meanwhile."""
        return self._is_new or self.reach.is_caught_up

    @property
    def calls_us(self) -> bool:
        """Whether there is something to do at the table: a move, or seeing how play has ended."""
        return self.is_our_turn or self.awaited is None

    @property
    def absent(self) -> list[int]:
        """The seats of the friends who have not been heard from yet."""
        parties, joined = (
            enumerate(self.terms.parties),
            (None, self.party, *self.agreement.statements),
        )
        return [seat for seat, party in parties if party not in joined]

    @property
    def delivery(self) -> Delivery:
        moves, statements = self.agreement.moves, self.agreement.statements
        ours = [turn for turn in range(len(moves)) if self.terms.author_of(turn) == self.party]
        if not self._files.is_saved(self.id):
            return Delivery.UNSAVED
        # It has arrived once whoever is to answer it has seen it.
        readers = (
            statements.keys() - {self.party}
            if self.awaited in (None, self.party)
            else {self.awaited}
        )
        others = [each for party, each in statements.items() if party in readers]
        if self.agreement.statement_of(self.party).ending.cause:
            if self._have_all_ended:
                return Delivery.ANSWERED
        elif not ours:
            if self.awaited == self.party or self.reach.is_connected:
                return Delivery.NONE_YET
        elif any(each.covers > ours[-1] for each in others):
            return Delivery.ANSWERED
        if bytes.fromhex(self.stored.sealed) in self.reach.held:
            return Delivery.HELD
        return Delivery.BY_CODE if self.reach.is_cut_off else Delivery.WAITING

    def channel(self, relays: tuple[str, ...]) -> Channel:
        sealed = bytes.fromhex(self.stored.sealed) * self._files.is_saved(self.id)
        return Channel(self.id, relays, self.terms.keys, self._key, sealed)

    def code(self) -> str | None:
        """The latest message as a line of text, or None while it is not on the disk."""
        if not self._files.is_saved(self.id):
            return None
        return code_line(self.terms, seal_message(self.agreement))

    def can_invite(self, seat: int) -> bool:
        """The inviter has every party's invitation, and a friend only their own."""
        party = self.terms.parties[seat]
        return party is not None and self.party in (0, party) and self._files.is_saved(self.id)

    def invitation(self, seat: int) -> str:
        party = self.terms.parties[seat] or 0
        key = self._key if party == self.party else friends_key(self._key, party)
        return write_line(Kind.INVITATION, write_invitation(Invitation(self.agreement, party, key)))

    def rematch_invitation(self) -> Invitation:
        """Our own invitation to the next game, with the names that the friends have now."""
        named = (replace(p, profile=None, far=False) for p in self.players)
        terms = replace(self.terms, players=tuple(named)).rematch()
        return Invitation(Agreement(terms), self.party, self._key)

    def play(self, move: Move) -> None:
        self.greeting = None
        self._agree(self.agreement.with_move(move, self.party, self._key))

    def say(self, **changes: Any) -> None:
        """Sign a new statement with those changes."""
        self._agree(self.agreement.signed(self.party, self._key, **changes))

    def greet(self, greeting: int) -> None:
        self.say(
            greeting=greeting, greeted=self.agreement.statement_of(self.party).greeted % 255 + 1
        )

    def end(self, cause: Cause, seat: int) -> None:
        """Resign for that seat or leave the game, unless we have had our last word."""
        if not self.agreement.statement_of(self.party).ending.cause:
            self.say(ending=Ending(cause, seat, len(self.agreement.played)))

    def put_away(self) -> None:
        """Leave an unfinished game for good, and tell the others."""
        self.end(Cause.LEFT, self.seats[0])
        self.keep(is_listed=False, ended=self.stored.ended or clock.today().isoformat())

    def notice_greetings(self) -> None:
        """Set `greeting` if one has come that was not shown yet."""
        said = [self.agreement.statement_of(party) for party in range(len(self.terms.keys))]
        for party, (statement, shown) in enumerate(
            zip_longest(said, self.stored.greeted[: len(said)])
        ):
            if party != self.party and statement.greeted != (shown or 0):
                self.greeting = self.terms.seats_of(party)[0], statement.greeting
                self.keep(greeted=[each.greeted for each in said])

    def receive(self, sealed: bytes, by_code: bool = False) -> bool:
        """Take in a message, and return whether it had news. Raises FileError if it is unusable."""
        return self.take_in(open_message(self.terms, sealed), by_code)

    def take_in(self, message: Message, by_code: bool = True) -> bool:
        agreement = self.agreement.with_message(message)
        if is_news := agreement != self.agreement:
            # A third party may have no way to hear it but from us.
            self._agree(agreement, passes_on=by_code or len(self.terms.keys) > 2)
        return is_news

    def catch_up_with_disk(self) -> None:
        for copy in self._files.read_copies(self.id):
            with suppress(FileError):
                if copy.invitation != self.stored.invitation:
                    self.take_in(read_invitation(bytes.fromhex(copy.invitation)).agreement.message)

    def note(self, record: Record) -> None:
        """Keep what the table has noted in its record: how far it is, aids, a review's losses."""
        self._notes = self._notes if self._notes and self._notes.finished else record
        if record.finished and self._notes:
            self._notes = replace(self._notes, losses=record.losses, parts=record.parts)
        self.keep(seen=len(record.moves))

    def keep(self, **changes: Any) -> None:
        """Save the game, with those changes to what is stored about it."""
        stored = replace(self.stored, **changes)
        if stored != self.stored:
            self.stored, self.changes = stored, self.changes + 1
            self._files.write(stored)
        if (record := self.record) == self._written:
            return
        if record.finished:
            record = self._games.archive(record, self.file_name)
            self._files.home.remove(self._files.record_path(self.id))
        elif stored.is_listed:
            self._files.home.write(self._files.record_path(self.id), to_bytes(write_record(record)))
        self._notes = self._written = record

    def settle(self) -> None:
        """Note when a game that is over needs no more connection."""
        cause = self.agreement.statement_of(self.party).ending.cause
        is_out = bytes.fromhex(self.stored.sealed) in self.reach.held
        is_done = (self._have_all_ended or cause in (Cause.LEFT, Cause.FORKED)) and is_out
        if is_done and not self.stored.is_settled:
            self.keep(is_settled=True)

    @property
    def _have_all_ended(self) -> bool:
        return all(self.agreement.statement_of(n).ending.cause for n in range(len(self.terms.keys)))

    def _agree(self, agreement: Agreement, passes_on: bool = True) -> None:
        cause = agreement.statement_of(self.party).ending.cause
        if not cause and (ending := _last_word(agreement)):
            agreement, passes_on = agreement.signed(self.party, self._key, ending=ending), True
        before, self.agreement = self.agreement.statement_of(self.party), agreement
        passes_on |= before != agreement.statement_of(self.party)
        own = write_invitation(Invitation(agreement, self.party, self._key), whole_board=True)
        self.keep(
            invitation=own.hex(),
            sealed=seal_message(agreement).hex() if passes_on else self.stored.sealed,
            other=write_message(agreement.other).hex() if agreement.other else "",
            ended=self.stored.ended or (clock.today().isoformat() if agreement.is_finished else ""),
            is_settled=self.stored.is_settled and not passes_on,
        )


def _last_word(agreement: Agreement) -> Ending | None:
    """What we have to tell the others now: that we have seen the end, or two histories."""
    if agreement.is_finished:
        return Ending(Cause.SAW_THE_END, 0, len(agreement.played))
    if agreement.other:
        pairs = zip(agreement.moves, agreement.other.moves, strict=False)
        turn = next(turn for turn, (one, other) in enumerate(pairs) if one != other)
        terms = agreement.terms
        return Ending(Cause.FORKED, terms.seats_of(terms.author_of(turn))[0], turn)
    return None
