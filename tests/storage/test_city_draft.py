"""Cities made in the editor: their files, and the work in progress."""

import tempfile
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.formats.board_file import frankfurt, load_board, write_board
from game.formats.board_problems import problems_of
from game.formats.board_writing import written_anew
from game.rules.board import Reward
from game.storage.boards import Boards
from game.storage.city_draft import CityDraft
from game.storage.home import Home
from game.text.normalising import tidy
from game.ui.kit.entry import Entry
from tests.games import boards


def typed(text):
    (entry := Entry("", 40)).insert(text)
    return tidy(entry.text)


names = st.text(st.characters() | st.sampled_from("\"'\\#[]=“”{}ü李"), min_size=1).map(typed)
districts, steps = st.integers(0, 14), st.sampled_from([1, -1])
edits = st.lists(
    st.tuples(st.just("step_plot"), districts, st.integers(0, 3))
    | st.tuples(st.just("step_offer"), districts, st.sampled_from(Reward), steps)
    | st.tuples(st.just("step_price"), st.integers(0, 4))
    | st.tuples(st.just("step_value"), st.integers(0, 3))
    | st.tuples(st.just("rename"), names)
    | st.tuples(st.just("name"), districts, names),
    max_size=12,
)


def draft_of(board, source=None, folder=None):
    return CityDraft(home := Home(folder), Boards(home), board, source)


@pytest.mark.slow
@settings(max_examples=20)
@given(boards, edits, edits)
def test_any_city_made_in_the_editor_reads_back_equal_and_is_format_1(board, first, second):
    with tempfile.TemporaryDirectory() as folder:
        draft = draft_of(board, folder=Path(folder))
        for changes in (first, second):
            saved, source = draft.board, draft.source
            for method, *arguments in changes:
                if method == "name":
                    draft.change_district(arguments[0], name=arguments[1])
                else:
                    getattr(draft, method)(*arguments)
            assert draft_of(saved, source, Path(folder)).board == draft.board
            assume(not problems_of(draft.board))
            path = draft.save()
            assert load_board(path) == draft.board and source in (None, path)
            # Strict TOML with exactly the keys of format 1 is what every release reads.
            assert tomllib.loads(path.read_text("utf-8")) == write_board(draft.board)


def stored(home, text, encoding="utf-8"):
    (path := home / "boards" / "mine.toml").parent.mkdir(parents=True)
    path.write_text(text, encoding, newline="\r\n")
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_persons_comments_and_unknown_keys_are_kept(home, encoding):
    text = written_anew(frankfurt()).replace(
        "format = 1", 'format = 1 # Jürgens Plan\nauthor = "J"'
    )
    text = text.replace('colour = "green"', 'colour = "green"\nnote = 5 # from the box', 1)
    text = text.replace(
        '[{ cost = 1, reward = "four" }]', '[{ cost = 1, reward = "four", x = 1 }] # ok', 1
    )
    draft = draft_of(frankfurt(), path := stored(home, text, encoding))
    draft.step_offer(0, Reward.DOUBLE, 1)
    draft.step_plot(0, 0)
    assert draft.save() == path and load_board(path) == draft.board
    changed = set(path.read_text("utf-8").splitlines()) - set(text.splitlines())
    assert len(changed) == 2 and any("x = 1" in line and "# ok" in line for line in changed)
    assert len(path.read_text("utf-8").splitlines()) == len(text.splitlines())


def test_a_board_that_is_not_strict_toml_is_saved_as_a_new_copy(home):
    path = stored(home, written_anew(frankfurt()).replace('"green"', "green"))
    before, draft = path.read_bytes(), draft_of(load_board(path), path)
    draft.step_price(0)
    assert load_board(draft.save()) == draft.board and path.read_bytes() == before


def test_all_problems_are_listed_each_at_its_place():
    draft = draft_of(replace(frankfurt(), name=""))
    draft.change_district(4, name=" rödelheim")
    draft.change_district(7, name="", cranes=())
    places = [each[:2] for each in problems_of(draft.board)]
    assert places == [(None, "name"), (4, "name"), (7, "cranes"), (7, "name")]
    assert problems_of(frankfurt()) == []
