"""The command line, which is what we offer to other programs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import VERSION
from game.assets import asset
from game.cli.main import main
from game.cli.match import interval
from game.formats.board_file import FRANKFURT_PATH
from game.play.player import Player
from tests.games import data_of, record
from tests.progress.archive import duel, store

CASES = Path(__file__).parents[3] / "shared" / "cases" / "positions.jsonl"
BAUMEISTER = [sys.executable, "-m", "game"]


def run(*arguments, text="", **options):
    options |= {"input": text, "capture_output": True, "text": True, "errors": "replace"}
    return subprocess.run([*BAUMEISTER, *arguments], check=False, **options)


def answers(*arguments, records):
    done = run(*arguments, "-", text="".join(json.dumps(each) + "\n" for each in records))
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (path := tmp_path / "game.json").write_text(json.dumps(data))
        return str(path)

    return save


@pytest.mark.skipif(not CASES.exists(), reason="the outside cases are not here")
def test_every_outside_case_gives_its_position():
    cases = [json.loads(line) for line in CASES.read_text("utf-8").splitlines()]
    found = answers("score", records=[case["record"] for case in cases])
    assert found == [case["position"] for case in cases] != []


def test_a_worked_example(saved, capsys):
    data = data_of(record())
    dealt = ["blue park 2", "green park 2", "green park 3", "blue house 2", "blue house 3"]
    dealt += ["red villa 3", "red park 2", "red park 3"]
    dealt += ["red villa 2", "yellow park 2", "yellow park 3"]
    dealt += ["purple park 2", "purple park 3"]
    for tile in dealt:
        data["tiles"].remove(tile)
    data |= {"mayor": 0, "tiles": dealt + data["tiles"]}
    data["moves"] = [
        # 3 points, and the plot's coin buys the tile in slot 2.
        {"tile": "red villa 3", "district": "Innenstadt", "plot": 0, "crane": None, "take": 2},
        # 2, and 2 for the plot, and 3 for the match. The mayor's tile is free.
        {"tile": "red villa 2", "district": "Innenstadt", "plot": 2, "crane": None, "take": 1},
    ]
    assert main(["score", saved(data)]) == 0
    position = json.loads(capsys.readouterr().out)
    assert position.pop("legal_moves") > 40
    assert position == {
        "scores": [3, 7],
        "coins": [0, 0],
        "cranes": [3, 3],
        "hands": [
            ["green park 3", "red park 2", "red park 3"],
            ["green park 2", "yellow park 2", "yellow park 3"],
        ],
        "disc": ["blue park 2", "purple park 3", "purple park 2", "blue house 2", "blue house 3"],
        "mayor": 2,
        "to_move": 0,
        "winners": [],
    }


def test_each_line_is_answered_at_once_and_a_bad_one_stops_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([*BAUMEISTER, "score", "-"], **pipes) as process:
        lines = {"{": "error", "x" * 3_000_000: "error", json.dumps(data_of(record())): "scores"}
        for line, key in lines.items():
            print(line, file=process.stdin)
            assert key in json.loads(process.stdout.readline())


def test_a_suggestion_is_a_legal_move_and_each_line_is_answered_as_if_alone():
    game, other, over = (data_of(record(turns=turns)) for turns in (4, 9, 54))
    found = answers(
        "suggest", "--level", "random", "--seed", "5", records=[game, other, over, game]
    )
    assert found[0] == found[3]
    assert found[2] == {"error": "The game is over."}
    game["moves"].append(found[0])
    assert answers("score", records=[game])[0]["to_move"] == 1


def test_review_prints_each_move_and_each_player(saved, capsys, hasty):
    assert main(["review", saved(data_of(record(turns=6)))]) == 0
    found = json.loads(capsys.readouterr().out)
    keys = {"loss", "best", "exact", "grade", "reason", "parts"}
    assert [set(move) for move in found["moves"]] == [keys] * 6
    assert [set(player) for player in found["players"]] == [{"loss", "luck", "start", "rest"}] * 2
    own = sum(move["loss"] for move in found["moves"][::2])
    assert 0 < found["players"][0]["loss"] == pytest.approx(own, abs=0.03)
    for move in found["moves"]:
        assert list(move["parts"]) == ["build", "crane", "take"] and move["exact"] is False
        assert sum(move["parts"].values()) == pytest.approx(move["loss"])


def test_puzzles_prints_records_that_their_solutions_can_be_added_to(saved, capsys):
    assert main(["puzzles"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(lines) >= 300 and set(lines[0]) == {"record", "solutions", "exact", "theme"}
    for line in lines[::60]:
        line["record"]["moves"].append(line["solutions"][-1])
        assert main(["score", saved(line["record"])]) == 0


def test_board_prints_the_board_as_a_record_holds_it(capsys):
    assert main(["board", str(asset(FRANKFURT_PATH))]) == 0
    assert json.loads(capsys.readouterr().out) == data_of(record())["board"]


@pytest.mark.parametrize("command", [["score"], ["review"], ["suggest", "--level=master"], []])
def test_a_bad_file_gets_one_line_and_status_1(command, saved, capsys):
    data = data_of(record(turns=2))
    data["moves"].append(data["moves"][0])
    for path, told in ((saved(data), "Move 3 is illegal"), ("no\nfile", "cannot be read")):
        assert main([*command, path]) == 1
        out, error = capsys.readouterr()
        assert (out, error.count("\n"), told in error) == ("", 1, True)


@pytest.mark.slow
def test_a_match_prints_shares_and_leads_with_intervals():
    done = run("match", "greedy", "random", "--deals", "4")
    rows = re.findall(r"(\w+) +wins +([\d.]+)% \+/- +[\d.]+ +lead +(\S+) \+/- [\d.]+", done.stdout)
    assert [row[:2] for row in rows] == [("greedy", "100.0"), ("random", "0.0")]
    assert float(rows[0][2]) == -float(rows[1][2]) > 20


def test_an_interval_uses_students_t():
    assert interval([1, 2, 3]) == pytest.approx((2, 4.303 / 3**0.5), abs=0.01)
    assert interval([-1, 1] * 15)[1] == pytest.approx(2.045 / 29**0.5, abs=0.001)


def test_help_and_version():
    assert run("--version").stdout == f"baumeister {VERSION}\n"
    assert "suggest" in run("--help").stdout


@pytest.mark.slow
def test_commands_without_a_window_never_import_pygame(saved):
    path, listing = saved(data_of(record())), os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    for arguments in (
        ["score", path],
        ["review", path],
        ["suggest", path, "--level=master"],
        ["board", str(asset(FRANKFURT_PATH))],
        ["match", "greedy", "greedy", "--deals=1"],
    ):
        done = run(*arguments, env=listing)
        assert done.returncode == 0 and "game.rules" in done.stderr
        assert "pygame" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_says_so_in_one_line():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    done = run(env={k: v for k, v in os.environ.items() if k not in unset}, timeout=60)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.count("\n") == 1 and "no display" in done.stderr


@pytest.mark.slow
def test_the_self_test_passes_and_nothing_else_is_printed(home):
    done = run("selftest")
    assert (done.returncode, done.stderr, done.stdout.split()[-1]) == (0, "", "PASSED")
    assert not home.exists()


def test_stats_prints_each_profile(home, capsys):
    def printed():
        assert main(["stats"]) == 0
        return json.loads(capsys.readouterr().out)["profiles"]

    assert [(each["games"], each["rating"]) for each in printed()] == [(0, None)]
    assert not home.exists()
    store(duel("mason"), duel(won=False, rated=False), duel(person=Player("李"), rated=False))
    anna, other = printed()
    assert (anna["name"], anna["games"], anna["wins"]) == ("Anna", 2, 1)
    assert anna["rating"] > 1780 and 100 < anna["deviation"] < 550
    assert (other["name"], other["wins"], other["rating"]) == ("李", 1, None)
