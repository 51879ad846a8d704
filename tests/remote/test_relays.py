"""Whole games through real relays on loopback."""

import base64
import hashlib
import os
import re
import socket
import threading
import time
from contextlib import suppress

import pytest

from game.play.player import Player
from game.remote.far_game import Delivery
from game.remote.relays import EVENT_KIND, Relays
from game.rules.dice import Dice
from tools.far_away.computers import friends, shared_part

pytestmark = pytest.mark.slow
both_relays = pytest.mark.parametrize("kind", ["nostr-relay", "sdk"])
FRITZ = Player("Fritz", "labourer")


def until(done, *machines, plays=True, seconds=90):
    deadline, dice = time.monotonic() + seconds, Dice(1)
    while not done():
        assert time.monotonic() < deadline
        for each in machines:
            each.move(dice) if plays else each.games.poll()
        time.sleep(0.004)


def seated(machine, *others):
    anna, ben = machine("Anna"), machine("Ben")
    ben.paste(*anna.invite([*friends(1), *others]))
    return anna, ben


def moves_at(each):
    return len(each.game.agreement.moves)


def finish(*machines):
    until(lambda: all(each.game.stored.is_settled for each in machines), *machines)
    first, *rest = (each.archived() for each in machines)
    assert first.position().table.over
    assert all(shared_part(each) == shared_part(first) for each in rest)


@both_relays
def test_a_live_game_of_four_with_a_computer(start_relay, machine, kind):
    start_relay(kind)
    anna, ben, cleo = map(machine, ("Anna", "Ben", "Cleo"))
    one, two = friends(2)
    for friend, line in zip((ben, cleo), anna.invite([one, FRITZ, two]), strict=True):
        friend.paste(line)
    finish(anna, ben, cleo)
    assert [each.name for each in cleo.archived().players] == ["Anna", "Ben", "Fritz", "Cleo"]


@both_relays
def test_a_game_whose_players_are_never_there_together(start_relay, machine, kind):
    start_relay(kind)
    pair = seated(machine, FRITZ, FRITZ)
    for each in pair:
        each.quit()
    while not all(each.game.agreement.is_finished for each in pair):
        for each in pair:
            each.start()

            def can_go(game=each.game):
                is_out = game.delivery in (Delivery.HELD, Delivery.ANSWERED, Delivery.NONE_YET)
                is_done = game.reach.is_connected and game.awaited != game.party and is_out
                return is_done or game.stored.is_settled

            until(can_go, each)
            each.quit()
    assert shared_part(pair[0].archived()) == shared_part(pair[1].archived())


@both_relays
def test_a_wiped_relay_gets_the_waiting_move_again(start_relay, machine, kind):
    relay = start_relay(kind)
    anna, ben = seated(machine)
    until(lambda: moves_at(anna) >= 9, anna, ben)
    until(lambda: anna.game.delivery == Delivery.HELD and not anna.game.is_our_turn, anna)
    ben.quit()
    relay.kill()
    until(lambda: anna.game.delivery == Delivery.BY_CODE, anna)
    relay.start()
    relay.wipe()
    ben.start()
    finish(anna, ben)


def test_a_relay_that_limits_bursts_is_waited_for(start_relay, machine, monkeypatch):
    start_relay("sdk", notes_a_minute=26)
    send, accepted = Relays._send, []

    async def noting(*arguments):
        accepted.append(await send(*arguments))
        return accepted[-1]

    monkeypatch.setattr(Relays, "_send", noting)
    finish(*seated(machine))
    assert 0 < accepted.count(False) < 20


def test_codes_and_a_relay_can_be_mixed(start_relay, machine):
    relay = start_relay("sdk")
    anna, ben = seated(machine)
    until(lambda: moves_at(ben) >= 10, anna, ben)
    relay.kill()
    while moves_at(anna) < 30:
        for sender, reader in ((anna, ben), (ben, anna)):
            sender.move(Dice(2))
            reader.paste(sender.game.code())
    relay.start()
    finish(anna, ben)


def test_someone_who_reinstalls_catches_up_before_moving(start_relay, machine):
    start_relay("sdk")
    anna, ben = machine("Anna"), machine("Ben")
    (line,) = anna.invite(friends(1), starter=1)
    ben.paste(line)
    until(lambda: moves_at(ben) >= 8, anna, ben)
    until(lambda: moves_at(anna) == moves_at(ben), anna, ben, plays=False)
    ben.quit()
    (again := machine("Ben")).paste(line)
    assert again.game.is_our_turn and not again.game.may_move
    finish(anna, again)


def serve_badly(listener, floods):
    """Accept websockets, and then say nothing, or never stop."""
    notice = b'["NOTICE","' + b"x" * 100 + b'"]'
    while True:
        try:
            connection, _address = listener.accept()
        except OSError:
            return
        with connection, suppress(OSError):
            key = re.search(rb"(?i)sec-websocket-key: (\S+)", connection.recv(4096))[1]
            accept = hashlib.sha1(key + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11").digest()
            head = b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            connection.sendall(
                head + b"Sec-WebSocket-Accept: %s\r\n\r\n" % base64.b64encode(accept)
            )
            while floods or connection.recv(4096):
                connection.sendall(bytes([0x81, len(notice)]) * floods + notice * floods)
        listener.dropped.set()


class Listener(socket.socket):
    def __init__(self):
        super().__init__()
        self.dropped = threading.Event()
        self.bind(("127.0.0.1", 0))
        self.listen()


@pytest.mark.parametrize("floods", [False, True])
def test_a_silent_or_flooding_relay_holds_up_no_other(start_relay, machine, monkeypatch, floods):
    monkeypatch.setattr("game.remote.relays.CATCH_UP_SECONDS", 1)
    start_relay("sdk")
    with Listener() as listener:
        threading.Thread(target=serve_badly, args=(listener, floods), daemon=True).start()
        bad = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        monkeypatch.setenv("BAUMEISTER_RELAYS", f"{bad},{os.environ['BAUMEISTER_RELAYS']}")
        finish(*seated(machine))
        assert listener.dropped.is_set() or not floods


def test_a_relay_stores_no_name_and_no_key(start_relay, machine, tmp_path):
    start_relay("nostr-relay")
    anna, ben = machine("Annabella"), machine("Benedikt")
    ben.paste(*anna.invite(friends(1)))
    until(lambda: moves_at(anna) >= 4, anna, ben)
    stored = b"".join(path.read_bytes() for path in (tmp_path / "relay 0").glob("relay.sqlite*"))
    assert anna.game.id.encode() in stored and EVENT_KIND.to_bytes(2) in stored
    for secret in (b"Annabella", b"Benedikt", anna.game.terms.secret.hex().encode()):
        assert secret not in stored
