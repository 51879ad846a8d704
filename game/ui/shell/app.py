"""The running game: the stack of screens, and one turn of the event loop.

What the title screen does not need is imported where it is used, so that it appears sooner.
"""

import sys
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from pathlib import Path

import pygame

from game.remote.post import Post
from game.storage import crash_log
from game.storage.archive_index import ArchiveIndex
from game.storage.boards import Boards
from game.storage.games import Games
from game.storage.home import Home
from game.storage.migration import open_profiles
from game.storage.settings import Settings, SettingsFile
from game.text.translation import _, set_language
from game.thinker.client import Thinker
from game.ui.kit.devices.input import Input
from game.ui.kit.field import TypeInto
from game.ui.kit.node import Route
from game.ui.kit.screen import Back, Screen
from game.ui.kit.stage import Stage
from game.ui.navigation import routes, starting
from game.ui.screens.dialog import Dialog
from game.ui.screens.title import Title
from game.ui.shell import events
from game.ui.shell.display import Display
from game.ui.shell.platform.desktop import SystemDesktop, system_language
from game.ui.shell.platform.sound import Sound
from game.ui.shell.platform.window import Window
from game.ui.shell.reader_link import ReaderLink
from game.ui.shell.scenery import SceneryClock
from game.ui.widgets import notices

FRAME = 1 / 60
SAVE_RETRY_SECONDS = 5.0
# For so many seconds a Mac may report the program's own arguments as dropped files.
ARGUMENTS_ARRIVE_WITHIN = 2.0
# After this many errors in a row the game gives up, instead of showing one for ever.
MOST_ERRORS = 3


class App:
    """The running application: it owns the window, the stores and the stack of screens."""

    def __init__(
        self, home: Home, settings: SettingsFile, window: Window, display: Display, thinker: Thinker
    ) -> None:
        self.home, self.settings, self.window, self.thinker = home, settings, window, thinker
        self.games, self.boards = Games(home), Boards(home)
        self.profiles = open_profiles(home)
        self.archive_index = ArchiveIndex(home, self.games, self.profiles)
        self.sound, self.desktop = Sound(), SystemDesktop()
        self.notices = notices.Notices(home.notices)
        self.display = display
        self.input = Input(self._compose, self.sound.play, self.desktop)
        self.stages: list[Stage] = []
        self.scenery = SceneryClock()
        self._reader = ReaderLink(window)
        self.post = Post(home, self.games, settings, thinker, events.wake)
        self.running, self._preparing = True, False
        self.devices = events.Devices(self.input, window, settings, self.desktop)
        self._applied = Settings()
        self._stale, self._notice, self._errors, self._saved_at = True, "", 0, 0.0
        self._apply_settings()
        self.stages.append(Stage(Title(self.games, self.profiles, self.archive_index, self.post)))
        self.go(
            starting.about_the_rating(self.profiles) if self.profiles.must_explain_rating else None
        )

    @cached_property
    def _screen_for(self) -> Callable[[Route], Screen]:
        from game.ui.shell.router import Router

        stored = (
            self.home,
            self.settings,
            self.games,
            self.boards,
            self.profiles,
            self.archive_index,
        )
        return Router(*stored, self.thinker, self.sound, self.desktop, self.post).screen_for

    @property
    def stage(self) -> Stage:
        """The stage on top of the stack."""
        return self.stages[-1]

    @property
    def screen(self) -> Screen:
        return self.stage.screen

    def go(self, route: Route | None) -> None:
        """Follow a route, and lay out the screen that it leads to."""
        self.follow(route)
        self._compose()

    def open_file(self, path: Path) -> None:
        self.go(starting.open_file(self.games, self.boards, path))

    @property
    def has_work(self) -> bool:
        """Whether the loop must keep turning although nothing happens on the screen."""
        return self.thinker.busy or self._preparing or self.devices.pads.is_held

    def step_safely(self, seconds: float) -> bool:
        """Call `step`, and recover from an unexpected error. Returns whether anything happened."""
        try:
            return self.step(seconds)
        except Exception as error:
            self._recover_from(error)
            return True

    def step(self, seconds: float, draw: bool = True) -> bool:
        """Run one turn of the event loop. Returns whether anything happened."""
        self.advance_clock(seconds)
        for event in pygame.event.get():
            self._handle(event)
        if self.devices.repeat(self.stage):
            self._compose()
        self._serve_reader()
        self.thinker.paused = minimised = self.window.minimised
        changed = self._apply_settings() | self.thinker.poll() | self._save_again()
        # Not before the first frame, which would have to wait for the cryptography to load.
        changed |= self.input.now > 0 and self._serve_post()
        outcome = self.screen.update(seconds)
        if isinstance(outcome, Route):
            self.follow(outcome)
        for stage in self.stages:
            changed |= stage.screen.poll(covered=stage is not self.stage)
        if changed or outcome or self._notice != self.notices.current:
            self._compose(by_itself=True)
        if self._stale:
            self._reader.send(self.stage, self.display.canvas, self.input.now)
        happened, self._stale = self._stale or self.screen.moving, False
        self.sound.pause(minimised, self.input.now)
        self.sound.try_again(self.input.now)
        if happened:
            self.scenery.stir(self.input.now)
        lively = self.screen.has_life and self.settings.now.pace != "off" and self.devices.has_focus
        lively &= not minimised
        if (self.scenery.tick(self.input.now, lively) or happened) and draw and not minimised:
            self.draw()
        if not happened:
            self.window.note_state()
            import_module("game.ui.shell.router")
            left_alone = self.scenery.is_left_alone(self.input.now)
            self._preparing = self.display.prepare(self.stage, left_alone) or self._use_idle_time()
        return happened

    def draw(self) -> None:
        self.display.draw(self.stage, self.input, self.scenery.life)

    def close(self) -> None:
        """Close every screen, save what is pending, and shut down."""
        for stage in reversed(self.stages):
            stage.screen.close()
        self.window.note_state()
        self.settings.change(window=self.window.size, maximised=self.window.maximised)
        self.home.queue.flush()
        self.post.close()
        self.thinker.close()
        self.sound.stop()
        self.display.close()
        self.devices.pads.stop()
        self.window.close()

    def follow(self, route: Route | None) -> None:
        """Change the stack of screens as the route asks, without laying anything out."""
        match route:
            case None:
                return
            case routes.Then(first, second):
                self.follow(first)
                self.follow(second)
            case notices.Dismiss():
                self.notices.dismiss()
            case TypeInto() if self.window.open_system_keyboard():
                return
            case routes.Paste():
                self.follow(starting.open_pasted(self.games, self.boards, self.desktop.paste()))
            case routes.OpenLines(text):
                from game.ui.screens.far_away.joining import open_lines

                self.follow(open_lines(self.post.games, text, self.notices.add))
            case routes.Quit(sure=True):
                self.running = False
            case routes.Quit():
                from game.ui.screens.saved.sharing import before_quitting

                if isinstance(self.screen, Dialog) and isinstance(
                    self.screen.ask, routes.AskBeforeQuitting
                ):
                    self.follow(Back())
                self.follow(before_quitting(self.home.queue, self.games, self.desktop))
            case Back():
                self.stages.pop().screen.close()
                self.screen.resumed()
            case _:
                while self.stages and isinstance(route, routes.ClosesAll):
                    self.stages.pop().screen.close()
                self.stages.append(Stage(self._screen_for(route)))
                self._errors *= not isinstance(route, routes.ToTable)
        self.input.let_go()
        self.display.start_over()

    def _compose(self, by_itself: bool = False) -> None:
        self._apply_settings()
        self._notice, self._stale = self.notices.current, True
        arrival = self.input.now if by_itself else float("-inf")
        self.display.compose(self.stages, self.input, self._notice, arrival)

    def _use_idle_time(self) -> bool:
        """Let the top screen do idle work. Returns whether it had any."""
        if outcome := self.screen.idle():
            self.follow(outcome if isinstance(outcome, Route) else None)
            self._compose(by_itself=True)
        return bool(outcome)

    def _serve_reader(self) -> None:
        if failure := self.window.adapter.take_failure():
            lost = _("Screen readers cannot read the game until you start it again.")
            self.notices.add(f"{lost} {crash_log.report(failure, self.home)}")
        if self._reader.follow_listeners():
            self._compose()
        for route in self._reader.answers(lambda: self.stage, self.input):
            self.go(route)

    def _serve_post(self) -> bool:
        """Keep the games with friends far away going. Returns whether any has changed."""
        changed = self.post.poll()
        for game in self.post.new_calls()[:1] if changed else ():
            if not self.devices.has_focus:
                self.window.flash()
                # A table that shows rings for its own turn.
                if self.window.minimised or not game.is_on_show:
                    self.sound.chime(self.input.now)
        return changed

    def _handle(self, event: pygame.event.Event) -> None:
        pointed, stage = self.input.pointed(self.stage), self.stage
        route, is_press = self.devices.handle(event, stage, self.display.canvas)
        if event.type in events.WINDOW_STATE_EVENTS:
            self.window.tell_the_reader()
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.MOUSEMOTION):
            self.scenery.stir(self.input.now)
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.window.renew_typing()
        if event.type == pygame.QUIT:
            self.go(routes.Quit())
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED):
            self.display.expose()
            self._compose()
        elif event.type == pygame.DROPFILE:
            if not self._is_own_argument(event.file):
                self.open_file(Path(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED:
            if not event.iscapture:
                self.sound.lose_device(self.input.now)
        else:
            self.follow(route)
            if event.type in (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
                self.notices.person_acted()
            if is_press or pointed != self.input.pointed(stage):
                self._compose()

    def _is_own_argument(self, file: str) -> bool:
        early = sys.platform == "darwin" and self.input.now < ARGUMENTS_ARRIVE_WITHIN
        return early and Path(file).resolve() in (Path(each).resolve() for each in sys.orig_argv)

    def advance_clock(self, seconds: float) -> None:
        """Count time in which the loop slept, or a frame passed."""
        self.input.now += seconds
        if notices.NOTICE_ID in self.stage.nodes and not self.window.minimised:
            self.notices.was_shown(seconds)

    def _apply_settings(self) -> bool:
        """Apply changes to the settings or the window's size. Returns whether there were any."""
        now = self.settings.now
        if changed := now is not self._applied:
            self._applied = now
            set_language(now.language or system_language())
            self.sound.set_volumes(now.effects, now.music)
            self.window.set_fullscreen(now.fullscreen)
            self.input.arrows_read = now.reader_keys
            self.display.start_over()
        return self.display.follow(now.text_size / 100) or changed

    def _save_again(self) -> bool:
        """Retry failed saves every few seconds. Returns whether a retry succeeded.

        Room may have been made on the disk, with no move to bring a new save about.
        """
        if not self.home.queue.waiting or self.input.now - self._saved_at < SAVE_RETRY_SECONDS:
            return False
        self._saved_at = self.input.now
        return self.home.queue.flush()

    def _recover_from(self, error: Exception) -> None:
        """Recover from an unexpected error: save, write a log, and say where it is."""
        from game.ui.screens.play.table_screen import TableScreen

        self._errors += 1
        if self._errors > MOST_ERRORS:
            raise error
        self.home.queue.flush()
        tables = [stage.screen for stage in self.stages if isinstance(stage.screen, TableScreen)]
        text = crash_log.report(error, self.home, tables[0].match.record if tables else None)
        if tables and tables[0].match.name and not self.games.unsaved:
            text = " ".join([_("Your game is saved, and you can continue it."), text])
        self.thinker.close()
        if self.post.is_loaded:
            self.post.games.stop_thinking()
        self.go(routes.Then(routes.ToTitle(), routes.Ask(_("Something went wrong"), text)))
