"""Routes that list the games, keep a campaign's own, and list and start the sample battles."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from msgspec import Meta
from msgspec.structs import replace

from combat.api.bodies import BattleInfo, RulesetInfo, Sample, StartSample
from combat.api.game_scope import GameScope, games_in
from combat.api.guards import any_gm, anyone, campaign_gm, host
from combat.api.routes.battles import battle_info
from combat.api.routing import Routes
from combat.engine.commands import Setup
from combat.engine.display import Shown
from combat.engine.ruleset import Ruleset
from combat.engine.sheets.house_numbers import house_rules
from combat.engine.state import Value
from combat.formats.game_file import game_schema
from combat.formats.scenario import read_whole
from combat.formats.text import read_text
from combat.play.access.rights import Caller
from combat.play.campaign import games
from combat.play.campaign.battles import start_battle
from combat.play.campaign.campaigns import newest_or_first
from combat.rulesets import all_rulesets
from combat.rulesets.games import SHIPPED, game_from, outline, shipped_text
from combat.simulation.game_draft import GameDraft, GameEdit, draft_of
from combat.store.reading import Missing
from combat.store.tables.battles import Campaign
from combat.store.tables.games import StoredGame

_GAME_BYTES = 2 * outline.MAX_BYTES

routes = Routes()


class GameInfo(Shown, frozen=True):
    key: str
    name: str
    description: str
    text: str
    revision: int


InfoT = TypeVar("InfoT", GameInfo, RulesetInfo)


class GameChange(Value, frozen=True):
    text: str
    revision: Annotated[int, Meta(ge=0, lt=2**30)]
    """That of the version which was edited."""


@routes.get("/api/rulesets", allow=anyone)
def list_rulesets(caller: Caller, query: GameScope) -> list[RulesetInfo]:
    """The games that can be played here."""
    return _told_apart([_ruleset_info(rules) for rules in games_in(caller, query).values()])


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


@routes.get("/api/games/schema", allow=anyone)
def describe_games(_: Caller) -> dict[str, Any]:
    """The JSON Schema of game files."""
    return game_schema()


@routes.get("/api/games", allow=anyone)
def list_ready_made_games(_: Caller) -> list[GameInfo]:
    """The games that ship as files, to be copied."""
    sources = {key: all_rulesets()[key].source for key in SHIPPED}
    return [_game_info(key, shipped_text(key), source) for key, source in sources.items()]


@routes.post("/api/games/draft", allow=any_gm, max_bytes=_GAME_BYTES, slow=True)
def try_game(_: Caller, body: GameEdit) -> GameDraft:
    """Checks a game, and says what two of its units do to each other. It stores nothing."""
    return draft_of(body)


@routes.get("/api/campaigns/{campaign}/games", allow=campaign_gm)
def list_games(campaign: Campaign) -> list[GameInfo]:
    """The campaign's own games."""
    return _told_apart([_stored_info(game) for game in campaign.games.all()])


@routes.post("/api/campaigns/{campaign}/games", allow=campaign_gm, max_bytes=_GAME_BYTES, slow=True)
def add_game(campaign: Campaign, body: bytes) -> GameInfo:
    """Adds a game from its YAML or JSON file."""
    return _stored_info(games.add_game(campaign, read_text(body)))


@routes.put(
    "/api/campaigns/{campaign}/games/{game}", allow=campaign_gm, max_bytes=_GAME_BYTES, slow=True
)
def change_game(campaign: Campaign, game: str, body: GameChange) -> GameInfo:
    """Replaces a game's file. Battles keep the version that they began with."""
    return _stored_info(games.change_game(campaign, game, body.text, body.revision))


@routes.get("/api/campaigns/{campaign}/games/{game}", allow=campaign_gm)
def export_game(campaign: Campaign, game: str) -> HttpResponse:
    """A game's file."""
    text = games.stored_game(campaign, game).text
    disposition = content_disposition_header(as_attachment=True, filename=f"{game}.yaml") or ""
    return HttpResponse(text, "application/yaml", headers={"Content-Disposition": disposition})


@routes.delete("/api/campaigns/{campaign}/games/{game}", allow=campaign_gm)
def delete_game(campaign: Campaign, game: str) -> None:
    """Deletes a game of which the campaign has no battles or units."""
    games.delete_game(campaign, game)


def _told_apart(listed: list[InfoT]) -> list[InfoT]:
    """A game that has the name of an earlier one shows its key too."""
    first = {each.name: each for each in reversed(listed)}
    return [
        each if first[each.name] is each else replace(each, name=f"{each.name} ({each.key})")
        for each in listed
    ]


def _game_info(key: str, text: str, source: str, revision: int = 0) -> GameInfo:
    written = game_from(key, source).written
    return GameInfo(key, written.name, written.description, text, revision)


def _stored_info(game: StoredGame) -> GameInfo:
    return _game_info(game.key, game.text, game.source, game.revision)


@lru_cache(maxsize=64)
def _ruleset_info(rules: Ruleset[Any]) -> RulesetInfo:
    return RulesetInfo(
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
        manual=rules.manual,
    )


def _sample_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted(settings.SAMPLES_DIR.glob("*.yaml"))}


@cache
def _sample(file: Path) -> tuple[Sample, Setup]:
    read = read_whole(file.read_bytes())
    written, setup = read.scenario, read.setup
    sizes = len(setup.fights), len(setup.units), len(setup.players)
    return Sample(file.stem, written.name, written.ruleset, written.description, *sizes), setup
