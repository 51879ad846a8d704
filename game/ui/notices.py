"""Messages that show for a while at the top of any screen."""

from game.ui import theme
from game.ui.drawing.canvas import Canvas
from game.ui.geometry import SCREEN, Box

WIDTH = 640
LETTERS_A_SECOND = 14


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._shown_for = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def update(self, seconds: float) -> bool:
        if not self.waiting:
            return False
        self._shown_for += seconds
        if self._shown_for < 3 + len(self.waiting[0]) / LETTERS_A_SECOND:
            return False
        del self.waiting[0]
        self._shown_for = 0
        return True

    def paint(self, canvas: Canvas) -> None:
        if self.waiting:
            text, style = self.waiting[0], theme.TIP.sized(17)
            height = canvas.height(text, style, WIDTH - 40) + 24
            box = Box(SCREEN.centre[0] - WIDTH / 2, 10, WIDTH, height)
            canvas.frame("tooltip", box)
            canvas.text(text, box.inset(20, 10), style, may_cut=True)
