"""The first step of a start. The window comes up and the title's art loads while the screens
are still being imported."""

from game.i18n import set_language
from game.session.storage.home import Home
from game.session.storage.settings import SettingsFile
from game.ui.kit.drawing.canvas import Canvas
from game.ui.kit.drawing.sheets import Sheets
from game.ui.shell.desktop import system_language
from game.ui.shell.window import Window

TITLE_SHEETS = ("chrome", "icons", "emblems", "portraits")


def launch(home: Home) -> tuple[Home, SettingsFile, Window, Sheets]:
    """What App needs, besides a thinker."""
    # Reading the settings may already have something to say.
    set_language(system_language())
    settings = SettingsFile(home)
    window = Window(settings.now)
    canvas = Canvas(window.surface.get_size())
    canvas.sheets.expect(TITLE_SHEETS, [("title", canvas.size)])
    return home, settings, window, canvas.sheets
