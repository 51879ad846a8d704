"""Keyboard navigation: which node Tab and the arrow keys move the focus to."""

from collections.abc import Sequence

from game.ui.kit.node import Node

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# A control counts as ahead only beyond this distance. Distance to the side weighs more.
LEAST_AHEAD, SIDEWAYS_WEIGHT = 12, 2.5


def after_tab(start: Node | None, nodes: Sequence[Node], step: int) -> Node | None:
    """Return the next tab stop (`step` 1) or the previous one (-1), wrapping round.

    `nodes` are all that take the focus, in the tree's order.
    """
    stops = [node for node in nodes if node.tab_stop or node is start]
    if start not in stops:
        return stops[0 if step > 0 else -1] if stops else None
    return stops[(stops.index(start) + step) % len(stops)]


def after_arrow(start: Node, nodes: Sequence[Node], way: tuple[int, int]) -> Node | None:
    """Return the nearest node in that direction, if any.

    Nodes of the same group come first, and then usable tab stops.
    """
    same_group = [node for node in nodes if start.group and node.group == start.group]
    others = [node for node in nodes if node.tab_stop and node.usable]
    return _nearest(start, same_group, way) or _nearest(start, others, way)


def in_line(start: Node, nodes: Sequence[Node], step: int) -> Node | None:
    """Return the next or previous node in reading order, for a screen reader's user.

    That person cannot know what lies where, so it cycles through the group, or else through all.
    """
    same_group = [node for node in nodes if start.group and node.group == start.group]
    if start in same_group and len(same_group) > 1:
        return same_group[(same_group.index(start) + step) % len(same_group)]
    return after_tab(start, nodes, step)


def _nearest(start: Node, nodes: Sequence[Node], way: tuple[int, int]) -> Node | None:
    (x, y), costs = start.box.centre, []
    for index, other in enumerate(nodes):
        dx, dy = other.box.centre[0] - x, other.box.centre[1] - y
        ahead, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        # Beneath a wide control, all that it spans is straight ahead.
        reach = abs(start.box.w - other.box.w) if way[1] else abs(start.box.h - other.box.h)
        if ahead > LEAST_AHEAD:
            costs.append((ahead + SIDEWAYS_WEIGHT * max(0, aside - reach / 2), index))
    return nodes[min(costs)[1]] if costs else None
