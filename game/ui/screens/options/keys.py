"""The sheet that lists the keyboard shortcuts."""

import sys

from game.text.translation import _, translatable
from game.ui.kit import theme
from game.ui.kit.content import Spoken, Text
from game.ui.kit.geometry import CENTRE
from game.ui.kit.layout import Column, Frame, Row
from game.ui.kit.node import Node
from game.ui.kit.screen import Room, Screen
from game.ui.widgets.page import VEIL, close_button, sheet

FULL_SCREEN_KEYS = (
    translatable("Ctrl+Cmd+F") if sys.platform == "darwin" else translatable("F11, Alt+Enter")
)
PASTE_KEYS = translatable("Cmd+V") if sys.platform == "darwin" else translatable("Ctrl+V")
COPY_KEYS = translatable("Cmd+C") if sys.platform == "darwin" else translatable("Ctrl+C")
GENERAL_KEYS = (
    (translatable("Arrows, Tab"), translatable("Move the focus")),
    (translatable("Enter, Space"), translatable("Choose, or skip an animation")),
    (translatable("Esc, right-click"), translatable("Take a step back, or open the menu")),
    (translatable("Page up, down"), translatable("Scroll, or turn the page")),
    ("1, 2, 3", translatable("Choose a tile from your hand")),
    ("H", translatable("Hint")),
    ("S", translatable("Show me what is likely to follow")),
    ("N", translatable("In a review: the next mistake")),
    ("T", translatable("Tile tracker")),
    ("Z, Y", translatable("Undo and redo")),
    ("L", translatable("All moves so far")),
    ("M", translatable("Menu")),
    (PASTE_KEYS, translatable("Paste an invitation or a code")),
    (COPY_KEYS, translatable("Copy the latest code")),
    ("G", translatable("Send a greeting")),
    (FULL_SCREEN_KEYS, translatable("Full screen")),
    ("F1", translatable("This list")),
)
SCREEN_READER_KEYS = (
    ("C", translatable("Read your hand")),
    (translatable("Shift+C"), translatable("Read the others' hands, as far as they were seen")),
    ("D", translatable("Read the disc with its prices, from the mayor on")),
    ("P", translatable("Read points, coins and cranes, and the round")),
    (
        "B",
        translatable(
            "Read a district, first for the plot or tile in focus. Press again for the next."
        ),
    ),
    ("R", translatable("Read the last move. Press again for the one before.")),
)


class Keys(Screen):
    """Lists the keyboard shortcuts, with the reading keys first if a screen reader listens."""

    veil = VEIL

    def view(self, room: Room) -> Node:
        listed = (*SCREEN_READER_KEYS, *GENERAL_KEYS) if room.listening else GENERAL_KEYS
        rows = [
            Row(
                Frame("field", Text(_(keys), theme.LABEL, CENTRE), pad=(10, 6), width=180),
                Text(_(effect), grow=1),
                gap=18,
            )
            for keys, effect in listed
        ]
        said = Spoken(_("The arrow keys go through the list."))
        return sheet(_("Keys"), Node(said, Column(*rows, gap=7)), close_button("f1"), width=640)

    def focus(self) -> str:
        return "back"
