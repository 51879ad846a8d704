"""Games by codes alone: what is agreed, what is refused, and what is stored."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import Mock, patch

import pytest

from game.formats.board_file import frankfurt
from game.formats.parsing import FileError
from game.formats.record_file import load_record
from game.progress.career import Career
from game.progress.rated_games import is_rated
from game.progress.summary import Summary
from game.remote import addresses, crypto
from game.remote.far_game import Delivery
from game.remote.invitation import code_line, read_invitation, seal_message
from game.remote.message import Cause, Ending
from game.remote.post import Post
from game.rules.deal import any_board
from game.rules.dice import Dice
from game.rules.moves import legal_moves
from game.storage import crash_log
from game.storage.games import Games
from game.storage.home import Home
from game.storage.settings import SettingsFile
from tools.far_away.computers import Machine, friends, shared_part
from tools.far_away.simulation import PRETENDED_RELAY, simulate

SAMPLE = Path(__file__).parents[1] / "samples" / "far-away-1"


@pytest.fixture
def pair(machine):
    anna, ben = machine("Anna"), machine("Ben")
    ben.paste(*anna.invite(friends(1)))
    return anna, ben


def exchange(*machines, rounds=99):
    """Play by codes. Returns the length of the longest."""
    longest, dice = 0, Dice(3)
    for _ in range(rounds):
        for sender in machines:
            sender.move(dice)
            longest = max(longest, len(code := sender.game.code()))
            for reader in machines:
                reader.paste(code)
        if all(each.game.agreement.is_finished for each in machines):
            break
    return longest


def key_of(machine):
    return read_invitation(bytes.fromhex(machine.game.stored.invitation)).key


def code_of(agreement):
    return code_line(agreement.terms, seal_message(agreement))


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("board", ["frankfurt", "shuffled"])
def test_a_game_by_codes_alone_and_no_line_is_long(machine, count, board):
    anna, *others = (
        machine(name) for name in ("Annabella", "Benedikt", "Cleopatra", "Dominik")[: count + 1]
    )
    with patch("game.remote.far_games.own_relays", return_value=addresses.DEFAULT_RELAYS):
        lines = anna.invite(friends(count), board)
    for friend, line in zip(others, lines, strict=True):
        friend.paste(line)
    longest = max(exchange(anna, *others), len(anna.game.invitation(1)))
    assert longest <= 500 + 200 * count
    assert all(shared_part(each.archived()) == shared_part(anna.archived()) for each in others)
    assert anna.archived().position().table.over and not is_rated(anna.archived())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_lost_messages_full_disks_and_kills_still_give_equal_records(tmp_path, monkeypatch, seed):
    monkeypatch.setenv("BAUMEISTER_RELAYS", PRETENDED_RELAY)
    assert simulate(seed, tmp_path)["messages lost"]


def test_an_own_board_travels_with_the_invitation(machine):
    anna, ben, board = machine("Anna"), machine("Ben"), any_board(frankfurt(), Dice(5))
    ben.paste(*anna.invite(friends(1), replace(board, name="Bürgstadt")))
    assert ben.game.record.board == anna.game.record.board != frankfurt()


def test_the_table_is_told_truly_where_a_move_is(pair):
    anna, ben = pair
    anna.games.poll()
    assert anna.game.delivery == Delivery.NONE_YET
    with patch("game.storage.home.write_atomically", side_effect=OSError(28, "full")):
        anna.move(Dice(1))
        assert (anna.game.delivery, anna.game.code()) == (Delivery.UNSAVED, None)
        assert not anna.game.channel(()).sealed and not anna.game.can_invite(1)
    anna.home.queue.flush()
    assert anna.game.delivery == Delivery.BY_CODE
    ben.paste(anna.game.code())
    ben.move(Dice(1))
    anna.paste(ben.game.code())
    assert anna.game.delivery == Delivery.ANSWERED


def test_a_move_has_not_arrived_until_the_next_player_has_it(machine):
    anna, ben, cleo = map(machine, ("Anna", "Ben", "Cleo"))
    for friend, line in zip((ben, cleo), anna.invite(friends(2)), strict=True):
        friend.paste(line)
    anna.move(Dice(1))
    for friend, delivery in ((cleo, Delivery.BY_CODE), (ben, Delivery.ANSWERED)):
        friend.paste(anna.game.code())
        friend.game.greet(0)
        anna.paste(friend.game.code())
        assert anna.game.delivery == delivery


def test_a_forged_or_illegal_message_changes_nothing(pair):
    anna, ben = pair
    exchange(anna, ben, rounds=2)
    now, key = ben.game.agreement, key_of(ben)
    move = legal_moves(now.position.view())[0]
    for_anna = replace(now, moves=(*now.moves, move))
    illegal = replace(now, moves=(*now.moves[:3], now.moves[0]))
    forgeries = {
        "not signed": [
            for_anna.signed(1, key),
            for_anna.signed(0, key),
            now.signed(1, key, ending=Ending(Cause.RESIGNED, 0, 4)),
            now.signed(2, key),
            now.signed(1, crypto.derived(key, "a stranger's")),
        ],
        "rules do not allow": [
            replace(illegal, statements={0: anna.game.agreement.statements[0]}).signed(1, key)
        ],
    }
    before = anna.game.agreement
    for cause, agreements in forgeries.items():
        for each in agreements:
            with pytest.raises(FileError, match=cause):
                anna.paste(code_of(each))
    assert anna.game.agreement == before


def test_nobody_takes_a_resignation_back(pair):
    anna, ben = pair
    exchange(anna, ben, rounds=2)
    ben.game.end(Cause.RESIGNED, 1)
    anna.paste(ben.game.code())
    with pytest.raises(FileError, match="had already left"):
        anna.paste(code_of(ben.game.agreement.signed(1, key_of(ben), ending=Ending())))
    assert anna.archived().resigned == 1


def test_a_move_that_crosses_a_resignation_does_not_count(pair):
    anna, ben = pair
    exchange(anna, ben, rounds=2)
    assert anna.move(Dice(1))
    ben.game.end(Cause.RESIGNED, 1)
    exchange(anna, ben)
    assert shared_part(anna.archived()) == shared_part(ben.archived())
    assert (len(anna.archived().moves), anna.archived().resigned) == (4, 1)


def test_two_histories_from_one_seat_stop_play_and_both_are_kept(machine):
    anna, ben, twin = machine("Anna"), machine("Ben"), machine("Ben")
    (line,) = anna.invite(friends(1), starter=1)
    for seed, each in enumerate((ben, twin)):
        each.paste(line)
        each.move(Dice(seed))
        anna.paste(each.game.code())
    anna.start()
    agreement = anna.game.agreement
    assert (agreement.moves, agreement.other.moves) == (
        ben.game.agreement.moves,
        twin.game.agreement.moves,
    )
    for each in (ben, twin):
        each.paste(anna.game.code())
        assert each.game.agreement.is_broken_off and each.game.awaited is None


def test_codes_that_are_old_or_for_another_game_say_so(pair, machine):
    anna, ben = pair
    anna.move(Dice(1))
    old = anna.game.code()
    assert ben.games.open_text(old)[1] and not ben.games.open_text(old)[1]
    with pytest.raises(FileError, match="have not joined"):
        machine("Cleo").paste(old)
    ben.move(Dice(1))
    assert anna.games.open_text(f"{old}\nand then\n{ben.game.code()}")[1]
    assert anna.games.open_text(anna.game.invitation(1))[0].party == 0


def test_crossing_offers_of_a_rematch_make_one_game(pair):
    anna, ben = pair
    exchange(anna, ben)
    first = anna.game
    for each in pair:
        each.games.rematch(each.game)
    assert anna.game.id == ben.game.id != first.id and anna.game.terms.deal != first.terms.deal
    assert ben.game.is_our_turn and [each.name for each in ben.game.players] == ["Ben", "Anna"]
    exchange(anna, ben)
    assert shared_part(anna.archived()) == shared_part(ben.archived())


def test_a_rematchs_first_code_needs_no_invitation(pair):
    anna, ben = pair
    exchange(anna, ben)
    ben.games.rematch(ben.game)
    ben.move(Dice(1))
    anna.paste(ben.game.code())
    assert anna.game.is_our_turn and len(anna.game.agreement.moves) == 1


def test_a_friends_name_is_only_text_and_credits_no_namesake(machine):
    anna, ben = machine("Anna"), machine("Ben")
    ben.paste(*anna.invite(friends(1)))
    ben.game.say(name="\x1b[2J{0}\u202e../" + "Ä" * 60)
    anna.paste(ben.game.code())
    name = anna.game.players[1].name
    assert name.isprintable() and "{0}" in name and len(name) == 40
    ben.game.say(name="Anna")
    exchange(anna, ben)
    summary = Summary.of(anna.archived())
    career = Career([summary], anna.person.profile, lambda id: anna.person.profile)
    assert (career.games, career.rating, career.tally) == (1, None, {})
    assert [sum(career.meetings[key].values()) for key in career.friends] == [1]


def test_keys_reach_no_record_and_no_log_and_older_releases_see_no_unfinished_game(pair):
    anna, ben = pair
    exchange(anna, ben, rounds=3)
    secrets = [each.hex() for each in (key_of(anna), anna.game.terms.secret)]
    assert not list(anna.folder.glob("games/*")) and not list(anna.folder.glob("archive/*"))
    log = crash_log.write_log(
        anna.home,
        ValueError(anna.game.stored, anna.game.terms, anna.game.channel(())),
        anna.game.record,
    )
    assert '"tiles"' not in log.read_text()
    exchange(anna, ben)
    holders = {
        path.parent.name
        for path in anna.folder.rglob("*.*")
        if any(secret in path.read_text() for secret in secrets)
    }
    assert holders == {"keys"} and not list(anna.folder.glob("remote/*.json"))
    assert json.loads(next(anna.folder.glob("archive/*.json")).read_bytes())["format"] == 1


def test_two_weeks_after_the_end_the_keys_are_deleted(pair, time_machine):
    anna, ben = pair
    exchange(anna, ben)
    line = anna.game.invitation(0)
    for days, kept in ((14, True), (1, False)):
        time_machine.move_to(datetime.now() + timedelta(days))
        post = Post(home := Home(anna.folder), Games(home), SettingsFile(home), Mock(), Mock())
        post.poll()
        assert bool(list(anna.folder.glob("remote/keys/*"))) == kept == post.is_loaded
    with pytest.raises(FileError, match="that game is over"):
        post.games.open_text(line)


def test_what_version_1_2_stored_and_sent_is_still_read(tmp_path):
    shutil.copytree(SAMPLE / "home", folder := tmp_path / "Anna")
    anna, ben = Machine("Anna", folder), Machine("Ben", tmp_path / "Ben")
    assert (len(anna.game.record.moves), anna.game.players[1].name) == (4, "Ben")
    for name in ("invitation.txt", "code.txt"):
        ben.paste((SAMPLE / name).read_text())
    assert ben.game.record.moves == anna.game.record.moves
    assert ben.game.record.deal == load_record(next(folder.glob("remote/*.json"))).deal


def test_a_synced_copy_of_the_keys_adds_its_moves(pair):
    anna, ben = pair
    exchange(anna, ben, rounds=2)
    path = next(anna.folder.glob("remote/keys/*.json"))
    earlier = path.read_bytes()
    exchange(anna, ben, rounds=2)
    path.rename(path.with_stem(f"{path.stem} (conflicted copy)"))
    path.write_bytes(earlier)
    anna.start()
    assert len(anna.games.all) == 1 and len(anna.game.agreement.moves) == 8


@pytest.mark.parametrize(
    "address",
    [
        *("ws://relay.example.org", "wss://localhost", "wss://127.0.0.1", "wss://[::1]"),
        *("wss://nas.local", "wss://fritz.box", "wss://a.org@10.0.0.1", "wss://2130706433"),
        *("wss://0x7f.0x1", "wss://router.home.arpa", "http://example.org", "wss://a.localhost:7"),
    ],
)
def test_an_invitation_can_name_only_public_relays(monkeypatch, address):
    invited_to, own = [address, "wss://relay.example.org/a"], ["ws://nas.local:7000"]
    assert addresses.relays_for(invited_to, own) == ()
    monkeypatch.delenv("BAUMEISTER_RELAYS")
    assert addresses.relays_for(invited_to, own) == (*own, "wss://relay.example.org/a")
    assert addresses.relays_for(invited_to, ()) == ()


@pytest.mark.slow
def test_without_such_a_game_the_library_is_not_even_loaded():
    script = """if True:
        import sys
        from game.storage.home import Home
        from game.thinker.client import Thinker
        from game.ui.shell.app import App
        from game.ui.shell.launch import launch
        from game.ui.shell.robot import Robot
        robot = Robot(App(*launch(Home()), Thinker()), draws=False)
        robot.step()
        robot.click("games", "back", "settings", "relays", "done", "back", "new", "invite")
        sys.exit("nostr_sdk" in sys.modules or "asyncio" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
