"""Routes that read, write and preview scenarios, and the attack calculator's route."""

from base64 import b64encode

from django.http import HttpResponse
from msgspec.structs import replace

from combat.api.game_scope import GameScope, game_in, games_in
from combat.api.guards import any_gm, anyone
from combat.api.routing import Routes, json_response
from combat.engine.audience import GM
from combat.engine.display import Shown, View
from combat.engine.errors import BadField, Path
from combat.engine.state import Id, Value
from combat.engine.views.patches import view
from combat.formats import scenario
from combat.formats.scenario.assembly import assemble
from combat.formats.scenario.document import MAX_BYTES
from combat.formats.scenario.outline import Scenario
from combat.formats.scenario.plans import picture_ids, without_unused_plans
from combat.formats.scenario.schema import scenario_schema
from combat.play.access.rights import Caller
from combat.simulation.calculator import Calculation, Matchup, calculate
from combat.simulation.odds import opening
from combat.store import plan_files

routes = Routes()


class SchemaQuery(GameScope, frozen=True):
    ruleset: Id | None = None


class PictureHome(Value, frozen=True):
    campaign: Id | None = None
    """The campaign that keeps the plans' pictures, in place of the JSON's `pictures`."""


class ScenarioText(Shown, frozen=True):
    text: str


class ScenarioPreview(Shown, frozen=True):
    """The battle as it would start, or else the first fault and the entry that has it."""

    view: View | None = None
    sources: dict[str, Path] = {}
    """For each unit and fight of the view, the way to its entry."""
    fault: str = ""
    at: Path = ()


@routes.get("/api/scenarios/schema", allow=anyone)
def describe_scenarios(caller: Caller, query: SchemaQuery) -> HttpResponse:
    """The JSON Schema of scenario files, for all games or for one."""
    rules = game_in(caller, query, query.ruleset) if query.ruleset else None
    return json_response(scenario_schema(rules))


@routes.post("/api/scenarios/read", allow=any_gm, max_bytes=MAX_BYTES, slow=True)
def open_scenario(caller: Caller, query: PictureHome, body: bytes) -> Scenario:
    """Checks a YAML or JSON file, and gives it back as JSON."""
    campaign = query.campaign and caller.campaign_to_run(query.campaign).id
    read = scenario.read_whole(body, games=games_in(caller, GameScope(query.campaign)))
    if not campaign:
        return read.scenario
    for key, data in read.pictures.items():
        plan_files.store(campaign, "picture", key, data)
    return replace(read.scenario, pictures={})


@routes.post("/api/scenarios/write", allow=any_gm, max_bytes=MAX_BYTES, slow=True)
def save_scenario(caller: Caller, query: PictureHome, body: Scenario) -> ScenarioText:
    """A scenario as YAML."""
    used, pictures = without_unused_plans(body), {}
    wanted = picture_ids(used)
    if query.campaign:
        stored = plan_files.read_each(caller.campaign_to_run(query.campaign).id, "picture", wanted)
        pictures = {key: b64encode(data).decode() for key, data in stored}
    pictures |= {key: text for key, text in body.pictures.items() if key in wanted}
    return ScenarioText(scenario.write_scenario(replace(used, pictures=pictures)).decode())


@routes.post("/api/scenarios/preview", allow=any_gm, max_bytes=MAX_BYTES, slow=True)
def preview_scenario(caller: Caller, query: GameScope, body: Scenario) -> ScenarioPreview:
    """The battle that a scenario would start, with reinforcements where they will arrive."""
    rules = game_in(caller, query, body.ruleset)
    try:
        assembled = assemble(body, rules)
    except BadField as fault:
        return ScenarioPreview(fault=str(fault), at=fault.path)
    setup, state = assembled.setup, assembled.state
    if state.index.coming:
        state = opening(replace(setup, units=tuple(replace(u, arrives=None) for u in setup.units)))
    return ScenarioPreview(view(state, GM, rules), assembled.sources)


@routes.post("/api/rulesets/{ruleset}/calculation", allow=anyone, max_bytes=2**16)
def calculate_attacks(caller: Caller, ruleset: str, query: GameScope, body: Matchup) -> Calculation:
    """Each attack of one unit on another, with its chance, damage and working."""
    return calculate(game_in(caller, query, ruleset), body)
