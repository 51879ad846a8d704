"""No command ends in a traceback or hangs, whatever becomes of its streams and processes."""

import errno
import json
import os
import subprocess
import sys
from unittest.mock import Mock

import psutil
import pytest

from game.cli.main import main
from tests.cli.test_commands import BAUMEISTER, run
from tests.games import data_of, record
from tests.thinker.test_thinker import gone, wait

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses the shell and /dev/full")


@pytest.fixture
def game(tmp_path):
    (path := tmp_path / "game.json").write_text(json.dumps(data_of(record())))
    return str(path)


def shell(line, *arguments):
    command = ["sh", "-c", line, "sh", *BAUMEISTER, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=100, check=False)


@on_linux
def test_a_full_output_gets_one_line(game):
    done = shell('"$@" >/dev/full', "score", game)
    assert (done.returncode, done.stderr) == (1, "baumeister: No space left on device\n")


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(
    ("redirection", "arguments", "status"),
    [
        ("<&-", ["score", "-"], 0),
        ("0>/dev/null", ["score", "-"], 1),
        (">&- 2>&-", ["score", "no file"], 1),
        ("2>/dev/full", ["score", "no file"], 1),
        (">/dev/full", ["match", "greedy", "greedy", "--deals=1"], 1),
        ("2>/dev/full", ["match", "greedy", "greedy", "--deals=1"], 1),
        ("", ["match", "greedy", "greedy", "--deals", "9" * 30], 2),
    ],
)
def test_closed_streams_and_absurd_numbers(redirection, arguments, status):
    done = shell(f'"$@" {redirection}', *arguments)
    assert done.returncode == status
    assert "Traceback" not in done.stderr and "unexpected" not in done.stderr


def test_an_absurd_seed_is_a_seed(game, capsys):
    assert main(["suggest", game, "--level=mason", "--seed=-" + "9" * 99]) == 0
    assert "district" in json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL], ids=["POSIX", "Windows"])
def test_a_reader_that_has_gone_gets_no_word(game, capsys, monkeypatch, code):
    monkeypatch.setattr("game.cli.answers._print", Mock(side_effect=OSError(code, "gone")))
    assert (main(["score", game]), capsys.readouterr().err) == (1, "")


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["worker", "parent"])
def test_a_match_ends_whole_when_one_of_its_processes_is_killed(victim):
    command = [*BAUMEISTER, "match", "greedy", "greedy", "--deals", "999999999"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as match:
        try:
            told = b""
            while b"deal/s" not in told.replace(b"?deal/s", b""):
                told += match.stderr.read(1)
            family = psutil.Process(match.pid).children(recursive=True)
            workers = [each for each in family if "spawn_main" in " ".join(each.cmdline())]
            (workers[0] if victim == "worker" else match).kill()
            told = match.communicate(timeout=60)[1].decode(errors="replace")
        finally:
            match.kill()
    wait(lambda: all(gone(worker.pid) for worker in workers))
    assert "Traceback" not in told
    assert victim == "parent" or (match.returncode, "no result" in told) == (1, True)


def test_a_numpy_that_cannot_load_gets_one_line_and_a_log(game, tmp_path, home):
    (tmp_path / "numpy.py").write_text("raise RuntimeError('no X86_V2')")
    done = run("suggest", game, "--level=master", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "NumPy" in done.stderr
    assert "no X86_V2" in next((home / "logs").iterdir()).read_text()


@on_linux
@pytest.mark.parametrize(
    ("line", "read"),
    [
        ('"$@"', True),
        ('"$@" 2>errors.txt', True),
        ('"$@" 2>/dev/null', False),
        ('"$@" 2>&-', False),
        ('"$@" 2>>.xsession-errors', False),
        ('exec 2>j; JOURNAL_STREAM=$(stat -c %d:%i j) "$@"', False),
        ('GIO_LAUNCHED_DESKTOP_FILE_PID=$$ exec "$@"', False),
    ],
)
def test_a_script_is_told_apart_from_a_double_click(tmp_path, line, read):
    probe = "from game.cli.streams import errors_are_read; print(errors_are_read())"
    command = ["sh", "-c", f"cd '{tmp_path}'; {line}", "sh", sys.executable, "-c", probe]
    assert subprocess.run(command, capture_output=True, text=True).stdout == f"{read}\n"
