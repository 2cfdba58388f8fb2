"""Routes that list the games, and list and start the sample battles."""

from functools import cache
from pathlib import Path

import msgspec
from django.conf import settings

from combat.api.bodies import BattleInfo, RulesetInfo, Sample, StartSample
from combat.api.guards import anyone, host
from combat.api.routes.battles import battle_info
from combat.api.routing import Routes
from combat.engine.commands import Setup
from combat.engine.sheets.house_numbers import house_rules
from combat.formats.scenario import read_whole
from combat.play.access.rights import Caller
from combat.play.campaign.battles import start_battle
from combat.play.campaign.campaigns import newest_or_first
from combat.rulesets import all_rulesets
from combat.store.reading import Missing

routes = Routes()


@routes.get("/api/rulesets", allow=anyone)
def list_rulesets(_: Caller) -> list[RulesetInfo]:
    """The games that can be played here."""
    return _rulesets()


@routes.get("/api/samples", allow=anyone)
def list_samples(_: Caller) -> list[Sample]:
    """The battles that are ready to start."""
    return [_sample(file)[0] for file in _sample_files().values()]


@routes.post("/api/samples/{sample}", allow=host)
def start_sample(caller: Caller, sample: str, body: StartSample) -> BattleInfo:
    """Starts a sample battle."""
    if (file := _sample_files().get(sample)) is None:
        raise Missing(f"there is no sample {sample!r}")
    if body.campaign is not None:
        campaign = caller.campaign_to_run(body.campaign)
    else:
        campaign = newest_or_first(caller)
    return battle_info(start_battle(campaign, _sample(file)[1], begin=body.begin), "gm")


@cache
def _rulesets() -> list[RulesetInfo]:
    return [
        RulesetInfo(
            key=rules.key,
            name=rules.name,
            credit=rules.credit,
            stats_schema=msgspec.json.schema(rules.sheet_type),
            scales=rules.scales,
            damage_scales=dict(rules.damage_scales),
            posts=rules.posts,
            systems=rules.systems,
            house_rules=tuple(house_rules(rules)),
            templates=tuple(rules.templates()),
        )
        for rules in all_rulesets().values()
    ]


def _sample_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(settings.SAMPLES_DIR.glob("*.yaml"))}


@cache
def _sample(file: Path) -> tuple[Sample, Setup]:
    read = read_whole(file.read_bytes())
    written, setup = read.scenario, read.setup
    sizes = len(setup.fights), len(setup.units), len(setup.players)
    return Sample(file.stem, written.name, written.ruleset, written.description, *sizes), setup
