"""Bring the .po files up to date with the source, and compile them."""

import argparse
import io
import json
import sys
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.assets import DATA, PACKAGE
from game.learning.lessons import lessons
from game.progress.challenges import challenges
from game.text.translation import LANGUAGES, SOURCE_LANGUAGE
from tools import customs

KEYWORDS: Any = {"_": None, "translatable": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
NOTE = "Translators:"
TRANSLATED = [code for code in LANGUAGES if code != SOURCE_LANGUAGE]


@cache
def template() -> Catalog:
    """Every text that the game can show."""
    catalogue = Catalog(project="baumeister")
    found = extract_from_dir(
        PACKAGE, keywords=KEYWORDS, comment_tags=[NOTE], strip_comment_tags=True
    )
    for file, _line, message, notes, context in found:
        places = [(Path(file).as_posix(), 0)]
        catalogue.add(message, locations=places, auto_comments=notes, context=context)
    for lesson in lessons():
        for text in (lesson.title, *(step.text for step in lesson.steps)):
            catalogue.add(text, locations=[("lessons/lessons.toml", 0)])
    for challenge in challenges().values():
        for text in (challenge.name, challenge.about):
            catalogue.add(text, locations=[("challenges/challenges.toml", 0)])
    return catalogue


def path_of(code: str) -> Path:
    return DATA / "locale" / code / "LC_MESSAGES" / "baumeister.po"


def catalogue_of(code: str) -> Catalog:
    if code == SOURCE_LANGUAGE:
        return template()
    if not path_of(code).exists():
        return Catalog(code, project="baumeister", fuzzy=False)
    return read_po(io.BytesIO(path_of(code).read_bytes()))


def untranslated(catalogue: Catalog) -> list[object]:
    found = (
        (message.id, catalogue.get(message.id, message.context))
        for message in template()
        if message.id
    )
    return [
        text
        for text, message in found
        if not (message and message.string and all(message.string)) or message.fuzzy
    ]


def letters_of(code: str) -> set[str]:
    """Of all that the game can say in that language."""
    found = [message.string or message.id for message in catalogue_of(code) if message.id]
    texts = [json.dumps(each, ensure_ascii=False) for each in (found, customs.customs_of(code))]
    return set("".join(texts))


def compiled(catalogue: Catalog) -> bytes:
    write_mo(data := io.BytesIO(), catalogue)
    return data.getvalue()


def misfielded(catalogue: Catalog) -> list[object]:
    """Every form must have the fields of the English plural, since "one" may also stand for 21."""

    def fields(text: str) -> set[str] | None:
        try:
            return {name for _, name, _, _ in Formatter().parse(text) if name is not None}
        except ValueError:
            return None

    def forms(texts: Any) -> list[str]:
        return [texts] if isinstance(texts, str) else list(texts or ())

    return [
        message.id
        for message in catalogue
        if message.id
        and any(
            form and fields(form) != fields(forms(message.id)[-1]) for form in forms(message.string)
        )
    ]


def update(code: str) -> list[str]:
    """What is wrong with that language."""
    path, catalogue = path_of(code), catalogue_of(code)
    catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalogue_of(code)))
    faults = [f"{code}, missing: {text!r}" for text in untranslated(catalogue)]
    return faults + [f"{code}, wrong fields: {text!r}" for text in misfielded(catalogue)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=TRANSLATED, metavar="CODE")
    faults = [fault for code in parser.parse_args().languages for fault in update(code)]
    if not customs.PATH.exists() or customs.PATH.read_bytes() != customs.customs():
        customs.PATH.write_bytes(customs.customs())
    print("\n".join(faults) or "Every text is translated.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
