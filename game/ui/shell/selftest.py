"""`baumeister selftest`: load every asset, and play a short game in a scratch home."""

import os
import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path

import pygame

from game import VERSION
from game.ai.level_list import LEVELS
from game.assets import asset
from game.formats.built_in_boards import BUILT_IN
from game.learning.lessons import lessons, prepared_game
from game.learning.practice.principles import PRINCIPLES
from game.learning.practice.puzzles import puzzles
from game.play.player import Player
from game.progress.challenges import MOST_STARS, challenges
from game.progress.new_game import new_game
from game.remote.carrier import Reach
from game.remote.invitation import read_invitation
from game.remote.lines import Line, find_lines
from game.remote.relays import Relays
from game.rules.moves import legal_moves
from game.rules.scoring import scores
from game.rules.table import PLAYER_COUNTS
from game.storage.disk import files_in
from game.storage.home import Home
from game.text.translation import LANGUAGES, _, set_language
from game.thinker.client import Thinker
from game.thinker.jobs import Choose
from game.ui.kit.drawing import fonts, sheets
from game.ui.navigation.starting import begin
from game.ui.screens.results.results import Results
from game.ui.shell.app import App
from game.ui.shell.launch import launch
from game.ui.shell.platform import sdl
from game.ui.shell.platform.reader_nodes import ReaderNode
from game.ui.shell.platform.window import HEADLESS_DRIVERS
from game.ui.shell.robot import Robot
from game.ui.table.layout.town import STAGES, town


def run() -> int:
    """Run every check and print the results. Return the exit status."""
    print(f"baumeister {VERSION}, Python {platform.python_version()}, {platform.platform()}")
    os.environ["BAUMEISTER_RELAYS"] = "none"
    with tempfile.TemporaryDirectory() as folder:
        app = App(*launch(Home(Path(folder))), Thinker())
        sdl = ".".join(map(str, pygame.get_sdl_version()))
        print(f"pygame {pygame.version.ver}, SDL {sdl}, video {pygame.display.get_driver()}")
        try:
            checks = (
                _window,
                _sprites,
                _fonts,
                _screen_readers,
                _sounds,
                _languages,
                _lessons,
                _puzzles,
                _challenges,
                _weights,
                _game,
                _far_away,
            )
            failed = [check for check in checks if not _passes(check, Robot(app))]
        finally:
            app.close()
    print("FAILED" if failed else "PASSED")
    return 1 if failed else 0


def _passes(check: Callable[[Robot], str], robot: Robot) -> bool:
    name = check.__name__.strip("_").replace("_", " ")
    try:
        print(f"ok      {name}: {check(robot)}", flush=True)
    except Exception:
        print(f"FAILED  {name}\n{traceback.format_exc()}", flush=True)
        return False
    return True


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise RuntimeError(fault)


def _window(robot: Robot) -> str:
    _require(sdl.work_area(), "SDL was found, but not the copy that pygame uses.")
    return " x ".join(map(str, robot.app.window.surface.get_size()))


def _sprites(_robot: Robot) -> str:
    _require(sheets.index(), "No sprites were found.")
    for size in range(1, sheets.LARGEST_SCALE + 1):
        (loaded := sheets.Sheets()).set_scale(size)
        for name in sheets.index():
            loaded.sprite(name)
        for name, (w, h) in sheets.backdrops().items():
            loaded.backdrop(name, (w * size, h * size))
        for key in town().grounds:
            sheets.patch(f"town/{key}-{STAGES}", size)
    return f"{len(sheets.index())} in {sheets.LARGEST_SCALE} sizes"


def _fonts(_robot: Robot) -> str:
    paths = {path for face in fonts.FONT_FILES for path in fonts.shipped_fonts(face, "en")}
    for path in paths:
        pygame.font.Font(path, 20).render("Bürger", True, "black")
    for name in LANGUAGES.values():
        known = (any(fonts.has(path, char) for path in paths) for char in name)
        _require(all(known), "A language's letters are missing.")
    return str(len(paths))


def _screen_readers(robot: Robot) -> str:
    try:
        import accesskit
    except ImportError as error:
        # A build must bring it, but the system may lack a library that it needs.
        left_out = isinstance(error, ModuleNotFoundError) and hasattr(sys, "frozen")
        _require(not left_out, "AccessKit is missing from the build.")
        return f"none can read the game, since AccessKit does not load ({error})"
    adapter, made = (
        robot.app.window.adapter,
        ReaderNode("test", "BUTTON", "Test").nodes(accesskit, 1),
    )
    if pygame.display.get_driver() in HEADLESS_DRIVERS:
        return f"{len(made)} node made with AccessKit; its adapter needs a real window"
    if sys.platform == "linux":
        adapter.attach()
    _require(adapter.is_attached, f"AccessKit's adapter was not made: {adapter.take_failure()}")
    return f"{len(made)} node and the adapter made with AccessKit"


def _sounds(robot: Robot) -> str:
    paths = list(asset("sounds").glob("*-*.ogg"))
    _require(paths and asset("sounds/music.ogg").exists(), "Sounds are missing.")
    robot.app.sound.start()
    if not robot.app.sound.available:
        return "there is no audio device, so the game is silent"
    return f"{sum(pygame.mixer.Sound(path).get_length() > 0 for path in paths)} and the music"


def _languages(_robot: Robot) -> str:
    words = set()
    for code in LANGUAGES:
        set_language(code)
        words.add(_("New game"))
    _require(len(words) == len(LANGUAGES), "A translation is missing.")
    return ", ".join(LANGUAGES)


def _lessons(_robot: Robot) -> str:
    return f"{len(lessons())}, from a game of {len(prepared_game().moves)} moves"


def _puzzles(_robot: Robot) -> str:
    for puzzle in (each.puzzle for each in PRINCIPLES):
        legal = legal_moves(puzzle.record().position().view())
        _require(puzzle.solutions[0] in legal, "A puzzle's solution is illegal.")
    return str(len(puzzles()))


def _challenges(_robot: Robot) -> str:
    for each in challenges().values():
        _require(
            each.stars(each.model_game) == MOST_STARS, "A challenge's top grade is not reached."
        )
    return str(len(challenges()))


def _weights(robot: Robot) -> str:
    for count in PLAYER_COUNTS:
        view = new_game(BUILT_IN[0], (Player("A"),) * count, 0, 1).start().view()
        task = robot.app.thinker.start(Choose(LEVELS[-1], view))
        robot.wait(lambda: task.done)  # noqa: B023 - it is called before the loop goes on
        _require(task.result in legal_moves(view), "The architect's move is illegal.")
    return "the architect moves with 2, 3 and 4 players"


def _game(robot: Robot) -> str:
    app = robot.app
    players = (Player("Test"), *(Player(level, level) for level in LEVELS[1:6:2]))
    app.settings.change(pace="off")
    app.go(begin(app.games, new_game(BUILT_IN[0], players, starter=0, number=1)))
    match = robot.table.match
    while robot.await_turn():
        robot.play(legal_moves(match.position.view())[-1])
    robot.wait(lambda: isinstance(app.screen, Results))
    archived = [app.games.load(path) for path, _stat in files_in(app.games.archive_folder, ".json")]
    _require([record and record.moves for record in archived] == [match.record.moves], "Not saved.")
    return f"{len(match.record.moves)} moves by clicks, scores {list(scores(match.position))}"


def _far_away(robot: Robot) -> str:
    """The library for relays loads and signs. Nothing is connected to."""
    players = Player("Anna", profile=robot.app.profiles.current.id), Player("Ben", far=True)
    game = robot.app.post.games.begin(players, 0, BUILT_IN[0], aids=False)
    game.play(legal_moves(game.agreement.position.view())[0])
    (line,) = find_lines(text := game.invitation(1))
    _require(
        isinstance(line, Line) and read_invitation(line.data).agreement == game.agreement,
        "An invitation does not read back.",
    )
    _require(not game.receive(bytes.fromhex(game.stored.sealed)), "A message does not read back.")
    (carrier := Relays(lambda: None)).close()
    _require(carrier.reach(game.id) == Reach(), "The carrier does not start.")
    return f"an invitation of {len(text)} characters"
