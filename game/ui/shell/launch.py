"""Opens the window at start-up, before the rest of the game is imported."""

from game.storage.home import Home
from game.storage.settings import SettingsFile
from game.text.translation import set_language
from game.ui.shell.platform.desktop import system_language, use_one_heap
from game.ui.shell.platform.window import Window


def launch(home: Home) -> tuple[Home, SettingsFile, Window]:
    """Read the settings and open the window. Return what `App` needs, besides a thinker."""
    use_one_heap()
    # Reading the settings may already raise a notice, which must be translated.
    set_language(system_language())
    settings = SettingsFile(home)
    return home, settings, Window(settings.now)
