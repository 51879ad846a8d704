"""Names in any script, input methods, and where lines break."""

import pygame
import pytest

from game.ui.kit.drawing import fonts, lettering, scripts
from game.ui.kit.drawing.lettering import FontChoice
from game.ui.kit.theme import SANS
from tests.ui.hands import post, screen_of, texts

INK = (0, 0, 0)


@pytest.fixture
def kind(launch):
    launch()
    return FontChoice(SANS, 40)


def ink(text, kind):
    surface = lettering.render(text, kind, INK)[0]
    return pygame.mask.from_surface(surface.subsurface(surface.get_bounding_rect(128)))


def need_a_font_for(text):
    if not all(fonts.has(fonts.font_for(char, SANS, "en"), char) for char in text):
        pytest.skip("The system has no font for it.")


@pytest.mark.parametrize("name", ["שרה", "مريم", "प्रिया", "龘靐"])
def test_a_name_borrows_a_font_of_the_system(kind, name):
    assert not any(fonts.has(path, name[0]) for path in fonts.shipped_fonts(SANS, "en"))
    if not any(fonts.has(path, name[0]) for path in fonts._candidates(name[0])):
        pytest.skip("The system has no font for it.")
    runs = scripts.runs(name, SANS, "en")
    assert all(fonts.has(run.font, char) for run in runs for char in run.text)
    assert ink(name, kind).count() != ink("\U000f0000" * len(name), kind).count()


def test_a_name_that_runs_backwards_keeps_its_place_in_our_sentence(kind):
    runs = scripts.runs("Play בן דוד, 3 points", SANS, "en")
    assert [(run.text, run.backwards) for run in runs] == [
        ("Play ", False),
        ("בן דוד", True),
        (", 3 points", False),
    ]


def test_its_first_letter_is_drawn_on_the_right(kind):
    need_a_font_for("לי")
    # Lamed rises above the line, and yod is a small stroke.
    drawn = ink("לייי", kind)
    width = drawn.get_size()[0]
    top = [x for x in range(width) if drawn.get_at((x, 1))]
    assert top and min(top) > width / 2


def test_arabic_letters_are_joined(kind):
    need_a_font_for("محد")
    assert len(ink("محمد", kind).connected_components()) == 1


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "ja",
            "タイルを選び、「ヒント」を見ましょう。クレーンは3回（1地区に1つ）です。",
        ),
        ("zh_CN", "从手牌中选红色别墅 3，点击“提示”查看。每局3台吊车（每个城区1台），得分为12分。"),
    ],
)
def test_japanese_and_chinese_break_between_letters_but_not_beside_punctuation(
    kind, language, text
):
    kind = kind._replace(language=language)
    for room in range(7 * kind.pixels, 16 * kind.pixels, kind.pixels // 2):
        lines, whole = lettering.wrap(text, kind, room)
        assert whole and "".join(lines) == text
        assert all(lettering.width(line, kind) <= room for line in lines)
        assert not any(line[0] in "、。，」）”ーょェ" or line[-1] in "「（“" for line in lines)
        assert all(
            any(w in line for line in lines) for w in ("クレーン", "12分", "墅 3") if w in text
        )


def test_korean_breaks_between_words(kind):
    lines = lettering.wrap(
        "타일을 하나 고르세요", kind._replace(language="ko"), 7 * kind.pixels
    ).lines
    assert lines == ("타일을 하나", "고르세요")


def test_an_input_method_composes_in_a_name_field_and_keeps_its_keys(launch):
    robot = launch()
    robot.click("new", "seat.0", "name")
    sheet = screen_of(robot)
    post(robot, pygame.TEXTEDITING, text="やまだ", start=0, length=0)
    assert "やまだ" in texts(robot) and robot.app.stage.nodes["name"].value == ""
    robot.press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert screen_of(robot) == sheet
    robot.type("山田")
    robot.click("back")
    assert "山田" in texts(robot) and "やまだ" not in texts(robot)
