"""Ready-made units, read from templates.yaml."""

from importlib.resources import files

import msgspec

from combat.engine.ruleset import Template
from combat.rulesets.wcrpg.ordnance import ordnance_sheet

_TORPEDO = Template(
    "torpedo",
    "Torpedo in flight",
    "Heavy ordnance that is already on its way. Give it a target.",
    ordnance_sheet(
        {"name": "Torpedo", "kind": "torpedo", "scale": "vehicle", "damage": 1500, "optimal": 5}
    ),
)
_LISTED = files(__package__).joinpath("templates.yaml").read_bytes()

TEMPLATES = (*msgspec.yaml.decode(_LISTED, type=list[Template]), _TORPEDO)
