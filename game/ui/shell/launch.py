"""Opens the window at start-up, before the rest of the game is imported."""

from typing import TYPE_CHECKING

from game.storage.home import Home
from game.storage.settings import SettingsFile
from game.text.translation import set_language
from game.ui.shell.platform.desktop import system_language, use_one_heap
from game.ui.shell.platform.window import Window

if TYPE_CHECKING:
    from game.ui.shell.display import Display


def launch(home: Home) -> tuple[Home, SettingsFile, Window, "Display"]:
    """Read the settings and open the window. Return what `App` needs, besides a thinker.

    The display begins to decode the title's pictures, on a thread, while the rest is imported.
    """
    use_one_heap()
    # Reading the settings may already raise a notice, which must be translated.
    set_language(system_language())
    settings = SettingsFile(home)
    window = Window(settings.now)
    from game.ui.shell.display import Display

    return home, settings, window, Display(window, settings.now.text_size / 100)
