"""What import-linter does not hold: no circle between files, and no long file."""

import ast
from graphlib import TopologicalSorter

import pytest

from game.assets import PACKAGE

LONGEST_FILE = 350
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(path):
    """Those inside functions and for typing too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import."
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


@pytest.mark.slow
def test_no_files_import_each_other_in_a_circle():
    graph = {name: set(imports(path)) & set(MODULES) for name, path in MODULES.items()}
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("game.ui.kit.node") < order.index("game.ui.shell.app")


def test_no_file_is_long():
    paths = [
        path for top in ("game", "tools", "tests") for path in (PACKAGE.parent / top).rglob("*.py")
    ]
    assert [path.name for path in paths if len(path.read_bytes().splitlines()) > LONGEST_FILE] == []
