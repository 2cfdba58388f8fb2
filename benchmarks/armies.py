"""Mirror matches of any size in each game, drawn up in ranks within reach of each other."""

from collections.abc import Sequence

from msgspec.structs import replace

from combat.engine.commands import FightSpec, Setup, UnitSpec
from combat.engine.state import FightSetup, Side
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening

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
