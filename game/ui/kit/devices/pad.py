"""What a gamepad's buttons do on any screen. They are named by their job, not by their letter."""

from collections.abc import Sequence
from enum import Enum, auto

from game.ui.kit.devices.input import Input
from game.ui.kit.field import TextField, TypeInto
from game.ui.kit.node import Node, Route
from game.ui.kit.stage import Stage

# Every tab of a page is in this group, and nothing else is.
TAB_GROUP = "tabs"


class PadButton(Enum):
    """A button, by what it does."""

    CHOOSE = auto()  # the bottom one
    BACK = auto()  # the right one
    LEFT_FACE = auto()
    TOP_FACE = auto()
    SELECT = auto()
    START = auto()
    LEFT_SHOULDER = auto()
    RIGHT_SHOULDER = auto()
    LEFT_TRIGGER = auto()
    RIGHT_TRIGGER = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()


# These move the focus as that key does, and repeat while they are held.
MOVES = {
    PadButton.LEFT: "left",
    PadButton.RIGHT: "right",
    PadButton.UP: "up",
    PadButton.DOWN: "down",
    PadButton.LEFT_TRIGGER: "shift+tab",
    PadButton.RIGHT_TRIGGER: "tab",
}
# These press the node that has one of those keys.
SHORTCUTS = {
    PadButton.TOP_FACE: ("h", "space"),
    PadButton.LEFT_FACE: ("t", "backspace"),
    PadButton.SELECT: ("z",),
    PadButton.START: ("m",),
}
SHOULDERS = {PadButton.LEFT_SHOULDER: -1, PadButton.RIGHT_SHOULDER: 1}


def press(input: Input, stage: Stage, button: PadButton, make: str) -> Route | None:
    """Handle a press on a pad of that make. Returns the route to follow, if any."""
    input.by_keyboard, input.pad = True, make
    stage.announcements.person_acted()
    if button in MOVES:
        input.navigate(stage, MOVES[button])
    elif button in SHOULDERS:
        return _go_sideways(input, stage, SHOULDERS[button])
    elif button == PadButton.BACK:
        return input.back(stage)
    elif button == PadButton.CHOOSE and isinstance(field := stage.focused, TextField):
        return TypeInto(field.entry, field.name) if stage.was_seen(field, input.now) else None
    elif button == PadButton.CHOOSE:
        return input.press_by_key(stage, stage.focused)
    elif node := shortcut_node(stage, button):
        return input.press_by_key(stage, node)
    return None


def shortcut_node(stage: Stage, button: PadButton) -> Node | None:
    keys = set(SHORTCUTS[button])
    return next((node for node in stage.nodes.values() if keys.intersection(node.keys)), None)


def tabs_of(stage: Stage) -> list[Node]:
    return [node for node in stage.nodes.values() if node.group == TAB_GROUP]


def next_zone(stage: Stage, step: int) -> Node | None:
    """Where a shoulder takes the focus, on a screen that has zones."""
    zones = [[node for node in zone if node.takes_focus] for zone in stage.tree.zones()]
    if not (zones := [zone for zone in zones if zone]):
        return None
    here = next((n for n, zone in enumerate(zones) if stage.focused in zone), -(step > 0))
    wanted = stage.screen.focus()
    return min(zones[(here + step) % len(zones)], key=lambda n: (n.id != wanted, not n.usable))


def _go_sideways(input: Input, stage: Stage, step: int) -> Route | None:
    """Go to the next zone or else page. Past the last page comes the next tab."""
    input.skip_animation(stage)
    if target := next_zone(stage, step):
        stage.move_focus(target)
        return None
    before = _contents(stage)
    stage.screen.turn_page(step)
    input.refresh()
    if _contents(stage) == before and (tabs := tabs_of(stage)):
        chosen = next((n for n, tab in enumerate(tabs) if tab.chosen), 0)
        return input.press_by_key(stage, tabs[(chosen + step) % len(tabs)])
    return None


def _contents(stage: Stage) -> Sequence[tuple[str, str]]:
    return [(node.name, node.value) for node in stage.tree.walk()]
