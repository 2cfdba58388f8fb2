"""Ready-made units, which each game lists in a `templates.yaml` beside its code."""

from functools import cache
from importlib.resources import files

import msgspec

from combat.engine.ruleset import Template


@cache
def read_templates(package: str) -> dict[str, Template]:
    listed = files(package).joinpath("templates.yaml").read_bytes()
    return {each.key: each for each in msgspec.yaml.decode(listed, type=list[Template])}
