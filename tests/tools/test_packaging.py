"""What a build tests before it is packed."""

from unittest.mock import Mock

import pytest

from tools.packaging import __main__ as packaging


@pytest.mark.parametrize(
    ("system", "program", "driver"),
    [
        ("darwin", ".app/Contents/MacOS/baumeister", "cocoa"),
        ("win32", "baumeister/baumeister-cli.exe", "windows"),
    ],
)
def test_the_self_test_runs_what_ships_in_a_real_window(monkeypatch, system, program, driver):
    monkeypatch.setattr(packaging, "sys", Mock(platform=system))
    monkeypatch.setattr(packaging, "subprocess", started := Mock(**{"call.return_value": 0}))
    monkeypatch.setattr(packaging, "shutil", Mock())
    monkeypatch.setattr(packaging, "report", Mock())
    monkeypatch.setattr("sys.argv", ["build", "--folder-only"])
    packaging.main()
    tested = started.call.call_args
    assert tested.args[0][0].as_posix().endswith(program)
    assert tested.kwargs["env"]["SDL_VIDEODRIVER"] == driver
    signing = started.run.call_args.kwargs["env"]
    assert signing["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] == "1"
    assert signing["PYINSTALLER_VERIFY_BUNDLE_SIGNATURE"] == "1"
