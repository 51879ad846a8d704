"""Robots that have only a gamepad, or only a finger."""

from collections import deque

import pygame

from game.ui.kit.devices import focus
from game.ui.kit.devices.pad import next_zone
from game.ui.kit.node import Role
from game.ui.screens.keyboard import PAGES
from game.ui.shell.robot import Robot

A, B, X, Y = (getattr(pygame, f"CONTROLLER_BUTTON_{name}") for name in "ABXY")
LB, RB = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
START, SELECT = pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_BACK
ARROWS = {name: getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{name.upper()}") for name in focus.ARROWS}
TRIGGER = "right trigger"


def ways_from(stage, start):
    """Where each press would take the focus."""
    nodes, before = [node for node in stage.nodes.values() if node.takes_focus], stage.focus
    for name, way in focus.ARROWS.items() if start else ():
        if start.leads_to:
            yield ARROWS[name], stage.nodes[start.leads_to]
        elif not (way[0] and start.role in (Role.STEPPER, Role.SLIDER)):
            yield ARROWS[name], focus.after_arrow(start, nodes, way)
    stage.focus = start.id if start else ""
    sides = [(LB, next_zone(stage, -1)), (RB, next_zone(stage, 1))]
    stage.focus = before
    yield from sides
    yield TRIGGER, focus.after_tab(start, nodes, 1)


def paths(stage, goal=None):
    """The shortest row of presses to each node that the focus can reach."""
    found, waiting = {stage.focus: []}, deque([stage.focus])
    while waiting and goal not in found:
        for press, node in ways_from(stage, stage.nodes.get(here := waiting.popleft())):
            if node and node.id not in found:
                found[node.id] = [*found[here], press]
                waiting.append(node.id)
    return found


def axis(robot, number, value, pad=0):
    event = pygame.event.Event(
        pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=number, value=value
    )
    pygame.event.post(event)
    return robot.step()


class PadRobot(Robot):
    """It does whatever a tour or a test asks for with a gamepad's events."""

    presses = 0

    def push(self, *buttons, **options):
        self.presses += len(buttons)
        super().push(*buttons, **options)

    def hover(self, id):
        for _ in range(60):
            if self.app.stage.focus == id:
                return
            press = paths(self.app.stage, id)[id][0]
            if press == TRIGGER:
                for value in (32_000, 0):
                    axis(self, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, value)
            else:
                self.push(press)
        raise AssertionError(f"The gamepad does not reach {id}.")

    def click(self, *ids):
        for id in ids:
            if self.app.screen.moving:
                self.push(ARROWS["up"])
            if not self.app.stage.nodes[id].takes_focus:
                continue
            self.hover(id)
            if self.app.stage.nodes[id].role != Role.FIELD:
                self.push(A)

    def press(self, *keys, **_options):
        self.push(*({pygame.K_ESCAPE: B, pygame.K_RETURN: A}[key] for key in keys))

    def type(self, text):
        self.push(A)
        for letter in text.lower():
            self.click("space" if letter == " " else f"key.{PAGES['abc'].index(letter)}")
        self.push(B)

    def tap_at(self, at):
        self.hover(self.app.stage.at(at).id)
        self.push(A)

    def mouse(self, *_arguments, **_options):
        raise AssertionError("This robot has no mouse.")


class FingerRobot(Robot):
    """It taps a plot twice, and never quite in its middle."""

    def click(self, *ids):
        for id in ids:
            x, y = self.place_of(id)
            for _ in range(1 + self.app.stage.nodes[id].aimed_first):
                self.tap_at((x + 9, y - 7))
