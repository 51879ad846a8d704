"""The thinker's real process."""

import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import psutil
import pytest

from game.ai.levels import choose
from game.learning.analysis import architect_standing_in
from game.thinker.client import NoNumpyError, Thinker, ThinkerError
from game.thinker.jobs import SEED, Choose
from tests.games import record

VIEW = record(turns=4).position().view()
BUSY_PARENT = """
import time
from game.learning.analysis import architect_standing_in
from game.thinker.client import Thinker
from tests.games import record
thinker = Thinker()
task = thinker.start(architect_standing_in(record()))
while not task.progress:
    thinker.poll()
    time.sleep(0.01)
print(thinker.pid, flush=True)
time.sleep(120)
"""


@pytest.fixture
def thinker():
    with closing(Thinker()) as thinker:
        yield thinker


def wait(until, thinker=None):
    deadline = time.monotonic() + 120
    while not until():
        assert time.monotonic() < deadline
        if thinker:
            thinker.poll()
        time.sleep(0.005)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_answers_as_the_level_does(thinker):
    task = thinker.start(Choose("master", VIEW))
    wait(lambda: task.done, thinker)
    assert task.result == choose("master", VIEW, SEED)


@pytest.mark.skipif(sys.platform != "linux", reason="lists the libraries that are mapped")
def test_it_never_loads_pygame(thinker):
    task = thinker.start(Choose("master", VIEW))
    wait(lambda: task.done, thinker)
    loaded = " ".join(part.path for part in psutil.Process(thinker.pid).memory_maps())
    assert "numpy" in loaded and "pygame" not in loaded


def long_task(thinker, background):
    task = thinker.start(architect_standing_in(record()), background)
    wait(lambda: task.progress, thinker)
    return task, thinker.pid


@pytest.mark.slow
def test_a_cancelled_task_never_answers_and_the_next_does(thinker):
    stale, pid = long_task(thinker, background=False)
    thinker.cancel(stale)
    task = thinker.start(Choose("greedy", VIEW))
    wait(lambda: task.done, thinker)
    assert (stale.done, task.result, thinker.pid) == (False, choose("greedy", VIEW, SEED), pid)


@pytest.mark.slow
def test_a_background_task_gives_way_in_the_same_process_and_is_taken_up_again(thinker):
    slow, pid = long_task(thinker, background=True)
    task = thinker.start(Choose("greedy", VIEW))
    wait(lambda: task.done, thinker)
    assert (slow.done, slow.progress < 0.5, thinker.pid) == (False, True, pid)
    slow.progress = 0
    wait(lambda: slow.progress, thinker)


@pytest.mark.slow
def test_a_pause_stops_the_background_and_nothing_else(thinker):
    slow, _pid = long_task(thinker, background=True)
    thinker.paused = True
    wait(lambda: not thinker.busy, thinker)
    task = thinker.start(Choose("greedy", VIEW))
    wait(lambda: task.done, thinker)
    assert not (thinker.busy or slow.done)
    thinker.paused = False
    assert thinker.busy


def test_a_process_that_dies_is_restarted(thinker):
    task = thinker.start(Choose("master", VIEW))
    thinker.poll()
    psutil.Process(thinker.pid).kill()
    wait(lambda: task.done, thinker)
    assert (task.deaths, task.result) == (1, choose("master", VIEW, SEED))


def test_an_error_in_a_job_reaches_the_caller(thinker):
    task = thinker.start(Choose("no such level", VIEW))
    with pytest.raises(ThinkerError, match="no such level"):
        wait(lambda: task.done, thinker)


@pytest.mark.slow
def test_it_does_not_outlive_a_killed_game():
    with subprocess.Popen([sys.executable, "-c", BUSY_PARENT], stdout=subprocess.PIPE) as game:
        pid = int(game.stdout.readline())
        assert not gone(pid)
        game.kill()
    wait(lambda: gone(pid))


def test_it_gives_its_memory_back_at_rest_and_comes_again(thinker, monkeypatch):
    monkeypatch.setattr("game.thinker.client.IDLE_TIMEOUT", 0.05)
    for _ in range(2):
        task = thinker.start(Choose("greedy", VIEW))
        wait(lambda: task.done, thinker)  # noqa: B023
        pid = thinker.pid
        wait(lambda: thinker.pid is None, thinker)
        assert gone(pid) and task.deaths == 0


@pytest.mark.parametrize(
    ("fault", "told"),
    [("raise RuntimeError('no X86_V2')", "no X86_V2"), ("import os; os._exit(132)", "132")],
)
def test_a_numpy_that_cannot_load_is_named(thinker, tmp_path, monkeypatch, fault, told):
    (tmp_path / "numpy.py").write_text(fault)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    task = thinker.start(Choose("master", VIEW))
    with pytest.raises(NoNumpyError, match=told):
        wait(lambda: task.done, thinker)


@pytest.mark.slow
def test_a_process_that_hangs_is_replaced(thinker, monkeypatch):
    monkeypatch.setattr("game.thinker.client.HANG_TIMEOUT", 1, raising=False)
    first = thinker.start(Choose("greedy", VIEW))
    wait(lambda: first.done, thinker)
    psutil.Process(hung := thinker.pid).suspend()
    task = thinker.start(Choose("master", VIEW))
    wait(lambda: task.done, thinker)
    assert gone(hung) and task.result == choose("master", VIEW, SEED)


def test_kills_at_its_start_are_not_blamed_on_numpy(thinker):
    thinker.start(Choose("master", VIEW))
    with pytest.raises(ThinkerError) as raised:
        wait(lambda: thinker._link and thinker._link.process.kill(), thinker)
    assert not isinstance(raised.value, NoNumpyError)


def test_on_windows_it_starts_with_no_busy_cursor(monkeypatch):
    monkeypatch.setattr("game.thinker.client.sys", Mock(platform="win32"))
    monkeypatch.setattr("game.thinker.client.threading", Mock())
    monkeypatch.setattr("game.thinker.client.subprocess", system := Mock(STARTUPINFO=dict))
    Thinker().wake()
    assert system.Popen.call_args.kwargs["startupinfo"] == {"dwFlags": 0x80}
