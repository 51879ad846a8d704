"""Converts the kit's nodes into AccessKit's."""

from typing import Any, NamedTuple

from game.text.locale_formats import with_full_stop
from game.text.translation import _
from game.ui.kit.controls import Slider
from game.ui.kit.field import TextField
from game.ui.kit.node import Node, Role
from game.ui.kit.outline import description_of

Bounds = tuple[int, int, int, int]
# Not a label: Orca reads all of a screen's labels in one breath as it opens.
TEXT_ROLE = "LIST_ITEM"
TOGGLE_ROLES = ("RADIO_BUTTON", "SWITCH")
ROLES = {
    Role.TEXT: TEXT_ROLE,
    Role.GROUP: TEXT_ROLE,
    Role.IMAGE: TEXT_ROLE,
    Role.OPTION: "RADIO_BUTTON",
    Role.SWITCH: "SWITCH",
    Role.SLIDER: "SLIDER",
    Role.FIELD: "TEXT_INPUT",
}


class ReaderNode(NamedTuple):
    """All that a reader is told of a node. It is sent again only when this changes."""

    id: str
    role: str
    name: str
    description: str = ""
    bounds: Bounds = (0, 0, 0, 0)
    usable: bool = False
    chosen: bool = False
    steps: bool = False
    span: tuple[int, int] | None = None  # a slider's value, and its most
    typed: tuple[str, int, int] | None = None  # a field's text, and the two ends of its selection
    live: bool = False

    @classmethod
    def of(cls, node: Node, bounds: Bounds) -> "ReaderNode":
        """Describe one of the kit's nodes, whose `bounds` are in pixels."""
        role, name = ROLES.get(node.role, "BUTTON"), node.name
        if node.usable and role == TEXT_ROLE:
            role = "BUTTON"
        if node.value and not isinstance(node, Slider | TextField):
            # AT-SPI carries no value that is not a number.
            name = node.value if node.value.startswith(name) else f"{name}: {node.value}"
        if node.chosen and role not in TOGGLE_ROLES:
            # On Windows a button that is marked as selected can no longer be pressed.
            # Translators: read aloud after the name of a tile or a choice that is highlighted.
            name = _("{name}, chosen").format(name=name)
        why = node.refusal or _("Not available now.")
        if role != TEXT_ROLE and not node.usable and why not in name:
            # Nor does it carry that a button is disabled.
            name = f"{name}\n{why}"
        entry = node.entry if isinstance(node, TextField) else None
        *lines, last = name.split("\n")
        return cls(
            node.id,
            role,
            " ".join([*map(with_full_stop, lines), last]),
            description_of(node),
            bounds,
            node.usable,
            node.chosen,
            node.role in (Role.STEPPER, Role.SLIDER),
            (int(node.value), node.most) if isinstance(node, Slider) else None,
            (entry.text, entry.anchor, entry.caret) if entry else None,
        )

    def nodes(self, kit: Any, number: int) -> list[tuple[int, Any]]:
        """Return the AccessKit nodes for this one, each with its number.

        A field's text is a node of its own, with the next number.
        """
        node = kit.Node(getattr(kit.Role, self.role))
        node.set_author_id(self.id)
        node.set_bounds(kit.Rect(*self.bounds))
        (node.set_value if self.role == "LABEL" else node.set_label)(self.name)
        if self.description:
            node.set_description(self.description)
        if self.live:
            node.set_live(kit.Live.POLITE)
        self._add_state(kit, node)
        return [(number, node), *self._text(kit, node, number + 1)]

    def _add_state(self, kit: Any, node: Any) -> None:
        actions = ["FOCUS", *["CLICK"] * self.usable, *["INCREMENT", "DECREMENT"] * self.steps]
        for action in (*actions, *["SET_VALUE"] * bool(self.span or self.typed)):
            node.add_action(getattr(kit.Action, action))
        if self.role in TOGGLE_ROLES:
            node.set_toggled(kit.Toggled.TRUE if self.chosen else kit.Toggled.FALSE)
        if self.role not in (TEXT_ROLE, "LABEL") and not self.usable:
            node.set_disabled()
        if self.span:
            node.set_numeric_value(self.span[0])
            node.set_min_numeric_value(0)
            node.set_max_numeric_value(self.span[1])
            node.set_numeric_value_step(1)

    def _text(self, kit: Any, node: Any, number: int) -> list[tuple[int, Any]]:
        if not self.typed:
            return []
        (text, *ends), run = self.typed, kit.Node(kit.Role.TEXT_RUN)
        run.set_value(text)
        run.set_character_lengths([len(char.encode()) for char in text])
        run.set_word_lengths([len(text)])
        node.set_children([number])
        node.set_text_selection(kit.TextSelection(*(kit.TextPosition(number, at) for at in ends)))
        return [(number, run)]
