"""Bürger und Baumeister, a desktop board game.

The modules are internal: docs/command-line.md lists what is offered.
"""

VERSION = "1.2.0"
TITLE = "Bürger und Baumeister"
