"""Mirror matches of any size in each game, drawn up in ranks within reach of each other."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.state import FightSetup, Side
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening
from tests.support.plain_units import RIFLEMAN

GAMES = ("wcrpg", "solar_blades", "altered_realms")
SIDES = (Side("blue", "Blue"), Side("red", "Red"))
RANK_LENGTH = 10


def mirror_match(game: str, units: int, cast: Sequence[int] = (0, 0, 0, 1)) -> Setup:
    """`cast` picks the game's templates, by position, over and over."""
    templates = find_ruleset(game).templates()
    specs = [
        UnitSpec(f"{side.id}-{n}", f"{side.name} {n}", side.id, template.sheet, "field")
        for side in SIDES
        for n in range(units // 2)
        for template in [templates[cast[n % len(cast)]]]
    ]
    field = FightSpec("field", FightSetup("Field", method="live"))
    setup = Setup("Mirror match", game, SIDES, (field,), tuple(specs))
    grid = opening(setup).fights["field"].now.grid
    rank_length = max(RANK_LENGTH, units // 10)

    def placed(number: int, spec: UnitSpec) -> UnitSpec:
        rank, file = divmod(number % (units // 2), rank_length)
        east = 1 if spec.side == "red" else -1
        x, y = east * (1 + rank), 0 if grid.layout == "zones" else file
        return replace(spec, x=x * grid.increment, y=y * grid.increment, facing=180 + 90 * east)

    return replace(setup, units=tuple(placed(*each) for each in enumerate(specs)))


def endless_match(units: int) -> Setup:
    """WCRPG riflemen who cannot die."""
    setup = mirror_match("wcrpg", units)
    return replace(setup, units=tuple(replace(unit, sheet=RIFLEMAN) for unit in setup.units))


def scenario_of(setup: Setup) -> dict[str, Any]:
    """A scenario file's contents, with every sheet written out and nobody placed."""
    units = [{"name": u.name, "side": u.side, "stats": u.sheet} for u in setup.units]
    fights = [{"name": "Field", "units": units}]
    return {"version": 1, "name": setup.name, "ruleset": setup.ruleset, "fights": fights}


def boarded_fleets(ships: int) -> dict[str, Any]:
    """A WCRPG scenario: two fleets of cruisers, with nine soldiers fighting aboard each."""

    def fleet(own: str, enemy: str) -> dict[str, Any]:
        crew = {"template": "marine", "side": own, "count": 5}
        boarders = {"template": "pirate", "side": enemy, "count": 4}
        deck = {"method": "live", "units": [crew, boarders]}
        return {"template": "cruiser", "side": own, "count": ships // 2, "fight": deck}

    orbit = {"method": "live", "units": [fleet("Blue", "Red"), fleet("Red", "Blue")]}
    return {"version": 1, "name": "Boarded fleets", "ruleset": "wcrpg", "fights": [orbit]}
