"""The first step of a start. It needs no screen, so the window is up while those are imported."""

from game.i18n import set_language
from game.session.storage.home import Home
from game.session.storage.settings import SettingsFile
from game.ui.shell.desktop import system_language
from game.ui.shell.window import Window


def launch(home: Home) -> tuple[Home, SettingsFile, Window]:
    """What App needs, besides a thinker."""
    # Reading the settings may already have something to say.
    set_language(system_language())
    settings = SettingsFile(home)
    return home, settings, Window(settings.now)
