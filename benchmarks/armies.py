"""Mirror matches of any size in each game, drawn up in ranks within reach of each other."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.state import FightSetup, Side
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.rooms import arrival_places
from combat.engine.terrain.stock import stock_plan
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening
from tests.support.plain_units import RIFLEMAN
from tests.support.random_battles import profile_of

GAMES = ("wcrpg", "solar_blades", "altered_realms")
FILE_GAMES = ("twenty_moons", "cold_margin", "handful_of_stars")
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


def boarding(game: str, units: int) -> Setup:
    """The same two sides on the flagship sample's deck: Blue at the airlock, Red in its rooms."""
    setup, rules = mirror_match(game, units), find_ruleset(game)
    ground, placed = Ground.of_plan(stock_plan("cruiser")), []
    for side in SIDES:
        own = [spec for spec in setup.units if spec.side == side.id]
        places = arrival_places(ground, ["person"] * len(own), from_outside=side.id == "blue")
        placed += [replace(spec, x=x, y=y) for spec, (x, y) in zip(own, places, strict=True)]
    hull = next(each for each in rules.templates() if profile_of(rules, each).form == "craft")
    ship = UnitSpec("ship", "Ship", "red", hull.sheet, "outside")
    deck = FightSpec("field", FightSetup("Deck", close_quarters=True), "ship", plan="cruiser")
    outside = FightSpec("outside", FightSetup("Outside"))
    return replace(setup, fights=(outside, deck), units=(ship, *placed))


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
