"""Ready-made units, which each game keeps in a TOML file beside its code."""

import tomllib
from importlib.resources import files

from combat.engine.ruleset import Template


def read_templates(package: str) -> dict[str, Template]:
    """Each table of the package's `templates.toml` is a name, a description and a sheet."""
    tables = tomllib.loads(files(package).joinpath("templates.toml").read_text(encoding="utf-8"))
    return {
        key: Template(key, sheet.pop("name"), sheet.pop("description"), sheet)
        for key, sheet in tables.items()
    }
