"""`python -m combat.formats.scenario.schema` prints the JSON Schema of scenario files."""

import sys
from typing import Any

import msgspec

from combat.engine.ruleset import Ruleset
from combat.formats.scenario.outline import Scenario


def scenario_schema(rules: Ruleset[Any] | None = None) -> dict[str, Any]:
    """The JSON Schema of a scenario. Given a game, it also knows its templates and stats."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    (root,), shapes = msgspec.json.schema_components([Scenario])
    if rules is not None:
        (stats,), own = msgspec.json.schema_components(
            [rules.sheet_type], ref_template="#/$defs/game.{name}"
        )
        shapes |= {f"game.{name}": shape for name, shape in own.items()}
        # A template fills in whatever the stats leave out.
        shapes[stats["$ref"].removeprefix("#/$defs/")].pop("required", None)
        unit = shapes["UnitEntry"]["properties"]
        unit["stats"] = stats
        unit["template"] = {"enum": [each.key for each in rules.templates()]}
        shapes["Scenario"]["properties"]["ruleset"] = {"const": rules.key}
    return schema | root | {"$defs": shapes}


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(scenario_schema())) + b"\n")
