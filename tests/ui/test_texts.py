"""Every text is translated, fits its box and can be read."""

from itertools import chain
from string import Formatter

import pygame
import pytest

from game.i18n import LANGUAGES
from game.ui import theme
from game.ui.geometry import Box
from tools import translate
from tools.screens import audit, tour


def test_every_text_is_translated_and_compiled():
    catalogues = translate.catalogues()
    assert {path.parts[-3] for path in catalogues} == set(LANGUAGES) - {"en"}
    for path, catalogue in catalogues.items():
        assert translate.untranslated(catalogue) == []
        assert path.with_suffix(".mo").read_bytes() == translate.compiled(catalogue)


def test_a_translation_has_the_fields_of_its_original():
    def fields(texts):
        texts = [texts] if isinstance(texts, str) else texts
        return [{name for _, name, _, _ in Formatter().parse(text) if name} for text in texts]

    for catalogue in translate.catalogues().values():
        for message in filter(lambda message: message.id, catalogue):
            assert fields(message.string) == fields(message.id), message.id


@pytest.mark.parametrize(("players", "size"), [(2, (1024, 600)), (4, (1280, 720))])
@pytest.mark.parametrize("language", LANGUAGES)
def test_on_every_screen_each_text_fits_and_stands_out(launch, language, players, size):
    robot, faults, stops = launch(language=language), [], 0
    pygame.display.set_mode(size, pygame.RESIZABLE)
    robot.step()
    for stop in chain(tour.tour(robot, players, tour.LONG_NAME), tour.tutorial(robot)):
        robot.app.draw()
        canvas, stops = robot.app.window.canvas, stops + 1
        faults += [(stop, fault) for fault in audit.misfits(canvas) + audit.faint_texts(canvas)]
    assert (faults, canvas.size) == ([], size) and stops > 70


def test_the_checks_notice_a_bad_text(launch):
    canvas = launch().app.window.canvas
    canvas.fill(Box(0, 0, 300, 100), theme.CREAM)
    canvas.text("Far too long for this box", Box(0, 0, 60, 20), theme.BODY)
    canvas.text("Faint", Box(0, 40, 200, 30), theme.BODY.tinted(theme.BRASS))
    assert audit.misfits(canvas) == ["Far too long for this box"]
    assert [text for text, _ratio in audit.faint_texts(canvas)] == ["Faint"]
