"""The first step of a start: the window comes up before anything else is imported."""

from game.storage.home import Home
from game.storage.settings import SettingsFile
from game.text.translation import set_language
from game.ui.shell.platform.desktop import system_language, use_one_heap
from game.ui.shell.platform.window import Window


def launch(home: Home) -> tuple[Home, SettingsFile, Window]:
    """What App needs, besides a thinker."""
    use_one_heap()
    # Reading the settings may already have something to say.
    set_language(system_language())
    settings = SettingsFile(home)
    return home, settings, Window(settings.now)
