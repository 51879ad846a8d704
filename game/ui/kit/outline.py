"""Flattens a tree of nodes for a screen reader, into one list in reading order."""

from collections.abc import Iterator
from itertools import islice

from game.ui.kit.layout import Frame, Row
from game.ui.kit.node import Node, Role


def outline(node: Node) -> Iterator[Node]:
    """Yield the controls and the readable text. A row with no control in it becomes one line."""
    if node.id or (node.role != Role.GROUP and node.name):
        yield node
    elif isinstance(node, Row) and not any(map(_stands_apart, islice(node.walk(), 1, None))):
        node.name = node.name or words_of(node)
        node.role = Role.TEXT
        yield from [node] if node.name else []
    else:
        for child in node.children:
            yield from outline(child)


def _stands_apart(node: Node) -> bool:
    """Return whether the node is a control, or a group with a heading of its own."""
    return bool(node.id or (node.name and isinstance(node, Frame)))


def words_of(node: Node, glue: str = ",") -> str:
    """Return the node's name or else its parts' names, joined and once each.

    `glue` follows a part that ends in a letter or a digit.
    """
    if node.name and (node.role != Role.GROUP or isinstance(node, Row)):
        return node.name
    parts = [part for part in dict.fromkeys(words_of(each, glue) for each in node.children) if part]
    return " ".join([*(part + glue * part[-1].isalnum() for part in parts[:-1]), *parts[-1:]])


def heading_of(tree: Node) -> str:
    """Return a screen's name, which is that of its outermost named group."""
    groups = (node for node in tree.walk() if node.role == Role.GROUP and not node.live)
    return next((node.name for node in groups if node.name), "")


def description_of(node: Node) -> str:
    """Return what a screen reader says after the node's name: by default, its tooltip."""
    words = node.description() if node.description else node.tip
    return words if isinstance(words, str) and words not in node.name else ""
