"""No files import each other in a circle, even inside a function or for an annotation."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def circle_in(package):
    """The modules of one circle, or none. To import a module is to import its packages too."""
    graph = grimp.build_graph(package, cache_dir=None)
    needs = {
        module: graph.find_modules_directly_imported_by(module) | {module.rpartition(".")[0]}
        for module in graph.modules
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_files_import_each_other_in_a_circle():
    assert circle_in("tabletop") == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("first", "import ring.second"),
        ("first", "def load():\n    import ring.second"),
        ("first", "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import ring.second"),
        ("__init__", "def load():\n    import ring.second"),
    ],
)
def test_every_kind_of_circle_is_found(tmp_path, monkeypatch, file, text):
    (tmp_path / "ring").mkdir()
    for name, source in {"__init__": "", "first": "", "second": "import ring.first"}.items():
        (tmp_path / "ring" / f"{name}.py").write_text(source, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert circle_in("ring") == []
    (tmp_path / "ring" / f"{file}.py").write_text(text, "utf-8")
    assert f"ring.{file}".removesuffix(".__init__") in circle_in("ring")
