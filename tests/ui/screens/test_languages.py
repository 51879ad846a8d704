"""Each language is whole, has its letters, and is found on each system."""

import ast
import plistlib
from datetime import date
from unittest.mock import Mock

import pygame
import pytest

from game.assets import PACKAGE
from game.text import numbers
from game.text.locale_formats import with_and, with_colon, with_full_stop
from game.text.translation import LANGUAGES, _, best_language, set_language
from game.ui.kit.drawing import fonts
from game.ui.shell.platform import desktop
from tests.ui.hands import texts
from tools import customs, translate


@pytest.mark.slow
@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_every_text_is_translated_with_its_fields_and_compiled(code):
    catalogue, path = translate.catalogue_of(code), translate.path_of(code)
    assert (translate.untranslated(catalogue), translate.misfielded(catalogue)) == ([], [])
    assert path.with_suffix(".mo").read_bytes() == translate.compiled(catalogue)
    assert "disc = " in (path.parents[1] / "glossary.txt").read_text("utf-8")


@pytest.mark.slow
def test_every_text_in_the_source_reaches_the_catalogues():
    """Babel does not look into an f-string."""
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    firsts = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "ngettext"))
    said = {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert [text for text in said if text not in translate.template()] == [] and "Quit" in said


def test_a_missing_text_or_form_and_a_wrong_field_are_noticed():
    catalogue = translate.catalogue_of("ru")
    del catalogue["New game"]
    catalogue["{count} coin"].string = ("{count} a", "", "{count} c")
    catalogue["{count} point"].string = ("a", "{count} b", "{count} c")
    catalogue["Play {name}"].string = "{nmae}"
    catalogue["Edit {name}"].string = "{name"
    assert translate.untranslated(catalogue) == ["New game", ("{count} coin", "{count} coins")]
    wrong = {"Play {name}", "Edit {name}", ("{count} point", "{count} points")}
    assert set(translate.misfielded(catalogue)) == wrong


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
def test_our_own_fonts_have_every_letter_of_our_texts(code):
    pygame.font.init()
    letters = translate.letters_of(code) | set("".join(LANGUAGES.values()))
    for face in fonts.FONT_FILES:
        shipped = list(fonts.shipped_fonts(face, code))
        missing = [c for c in letters if not any(fonts.has(path, c) for path in shipped)]
        assert missing == [], "Run python -m tools.fonts."
    if code in fonts.ASIAN_LANGUAGES:
        # Another language's subset would draw them in that language's forms.
        own = [fonts.subset(code, face) for face in fonts.FONT_FILES]
        asian = [char for char in translate.letters_of(code) if char >= "\u3000"]
        assert [char for char in asian if not all(fonts.has(path, char) for path in own)] == []


def test_the_customs_are_those_of_the_locale_data():
    assert customs.PATH.read_bytes() == customs.customs()


@pytest.mark.parametrize(
    ("code", "number", "day", "first_weekday"),
    [
        ("de", "−1,5", "25. Dezember 2026", 0),
        ("pl", "−1,5", "25 grudnia 2026", 0),
        ("pt_BR", "−1,5", "25 de dezembro de 2026", 6),
        ("ja", "−1.5", "2026年12月25日", 6),
    ],
)
def test_numbers_and_dates_follow_the_language(code, number, day, first_weekday):
    set_language(code)
    found = numbers.decimal(-1.5), numbers.day(date(2026, 12, 25)), numbers.first_weekday()
    assert found == (number, day, first_weekday)


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ("fr_CA.UTF-8", "fr"),
        ("es-419", "es"),
        ("pt_PT@euro", "pt_BR"),
        ("zh-Hans-SG", "zh_CN"),
        ("sv_SE nl_BE de", "nl"),
        ("C.UTF-8", "en"),
    ],
)
def test_a_regional_form_finds_its_language(wishes, code):
    assert best_language(wishes.split()) == code


def test_the_language_is_found_after_a_double_click_on_windows_and_macos(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(desktop, "sys", Mock(platform="win32"))
    monkeypatch.setattr(desktop, "ctypes", windows := Mock())
    for number, code in ((0x0416, "pt_BR"), (0x0804, "zh_CN"), (0x0C0C, "fr"), (0x7FFF, "en")):
        windows.windll.kernel32.GetUserDefaultUILanguage.return_value = number
        assert desktop.system_language() == code
    monkeypatch.setattr(desktop, "sys", Mock(platform="darwin"))
    monkeypatch.setattr(desktop.Path, "home", lambda: tmp_path)
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    wishes = plistlib.dumps({"AppleLanguages": ["sv-SE", "ko-KR"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(wishes)
    assert desktop.system_language() == "ko"


def test_the_list_shows_each_language_in_its_own_name(launch):
    robot = launch(language="ja")
    robot.click("settings", "language")
    assert all(name in texts(robot) for name in LANGUAGES.values())


@pytest.mark.parametrize(
    ("code", "written"),
    [("de", "A: B, C und D."), ("fr", "A\xa0: B, C et D."), ("zh_CN", "A：B、C和D。")],
)
def test_lists_are_punctuated_as_the_language_does(code, written):
    set_language(code)
    assert with_full_stop(with_colon("A", with_and("BCD"))) == written


@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_the_choices_of_a_question_do_not_read_alike(code):
    set_language(code)
    assert _("Cancel") not in map(_, ("Undo", "Remove", "Give up", "Merge", "Quit anyway"))
