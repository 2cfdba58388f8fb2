"""The shape of the source tree, where import-linter cannot see it."""

import ast
import re

import pytest

from tests.support.processes import ROOT

FOLDERS = sorted(
    {file.parent for file in ROOT.glob("combat/**/*.py")} - {ROOT / "combat/migrations"}
)
WRITES = re.compile(r"\.(save|create|update|delete|\w+_or_create|bulk_\w+)\(")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(ROOT)))
def test_a_folder_is_small_and_says_its_job(folder):
    assert len(list(folder.glob("[!_]*.py"))) <= 16
    assert ast.get_docstring(ast.parse((folder / "__init__.py").read_text("utf-8")))


def test_routes_leave_writing_to_play():
    routes = list(ROOT.glob("combat/api/routes/**/*.py"))
    assert routes
    for file in routes:
        text = re.sub(r"\b(routes|campaigns)\.", "", file.read_text("utf-8"))
        assert not WRITES.findall(text), file.name


def test_the_architecture_names_only_files_that_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    named = re.findall(r"`([\w/]+(?:\.py|\.ts|/))`", text)
    paths = [
        p.as_posix() + "/" * p.is_dir()
        for top in ("combat", "frontend/src", "tests")
        for p in (ROOT / top, *(ROOT / top).rglob("*"))
    ]
    assert len(named) > 30
    assert [name for name in named if not any(path.endswith("/" + name) for path in paths)] == []
