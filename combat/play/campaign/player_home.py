"""A player's own page: their battles and characters, and the theatre as their side knows it."""

from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from combat.engine.audience import Audience
from combat.engine.display import Shown
from combat.engine.sheets.counters import fitted_tracks
from combat.engine.state import Phase, State
from combat.engine.views.projection import Projection
from combat.formats.unit_preview import UnitPreview, unit_preview
from combat.play.access.rights import battles_with_places
from combat.play.bookkeeping.seating import seats_by_player
from combat.play.bookkeeping.stored_summary import read_summary
from combat.play.referees import rules_of
from combat.store.reading import load_head
from combat.store.tables.battles import Seat, StoredBattle
from combat.store.tables.jobs import Deadline
from combat.store.wars import load_war
from combat.war.views import TheatreView, record_views, records_of, theatre_view, viewer_for


class HomeBattle(Shown, frozen=True):
    id: str
    name: str
    round: int
    phase: Phase
    part: str = ""
    """Its name. Empty for a spectator."""
    paused: bool = False
    waits_for: Literal["", "orders", "roll"] = ""
    """What it wants from this seat now."""
    due: datetime | None = None
    holds_copies: bool = False
    """Its result does not reach the records: it is a fork or an import, or one has replaced it."""


class Character(Shown, frozen=True):
    """As it is in its `battle`, while it is in one."""

    name: str
    likeness: UnitPreview
    status: str
    battle: str | None = None
    force: str | None = None
    kills: int = 0
    battles: int = 0


class PlayerHome(Shown, frozen=True):
    name: str
    battles: list[HomeBattle]
    """Newest first."""
    characters: list[Character]
    theatre: TheatreView | None = None


def home_of(seat: Seat) -> PlayerHome:
    war, players = load_war(seat.campaign_id).state, _players_of(seat)
    viewer = viewer_for(war, players)
    own = [each for name in players for each in records_of(war, name)]
    crewed = [war.records[r.carrier] for r in own if r.unit.post and r.carrier in war.records]
    records = record_views(war, own + crewed, viewer)
    characters = {
        r.id: Character(r.unit.name, r.likeness, r.status, r.battle, r.force, r.kills, r.battles)
        for r in records
    }
    battles = []
    for battle, part in battles_with_places([seat]):
        shown = _from_summary(battle, part)
        if part and shown.phase != "ended" and not battle.is_closed:
            state = load_head(battle.id).state
            shown = replace(shown, waits_for=_wanted(state, part), due=Deadline.of(battle.id))
            if not shown.holds_copies:
                characters |= _in_battle(battle.id, state, part, characters)
        battles.append(shown)
    name = seat.called(next((each.part for each in battles if each.part), None))
    theatre = theatre_view(war, viewer) if war.places and viewer.sides else None
    return PlayerHome(name, battles, list(characters.values()), theatre)


def theatre_picture(seat: Seat) -> str:
    """Its key, for someone who may see the theatre."""
    war = load_war(seat.campaign_id).state
    return (war.settings.picture or "") if viewer_for(war, _players_of(seat)).sides else ""


def _players_of(seat: Seat) -> list[str]:
    return [name for name, holder in seats_by_player(seat.campaign_id).items() if holder == seat.id]


def _from_summary(battle: StoredBattle, part: str) -> HomeBattle:
    summary = read_summary(battle.id, battle.summary, battle.summary_at)
    phase = "ended" if battle.is_closed else summary.phase
    part_name, paused = battle.part_names.get(part, ""), summary.hold == "paused"
    shown = HomeBattle(battle.id, summary.name, summary.round, phase, part_name, paused)
    return replace(shown, holds_copies=battle.is_a_copy)


def _wanted(state: State, part: str) -> Literal["", "orders", "roll"]:
    clock = Projection(state, rules_of(state)).own_clock(Audience(player=part))
    return "roll" if clock.roll else "orders" if part in clock.waiting_for else ""


def _in_battle(
    battle: str, state: State, part: str, recorded: dict[str, Character]
) -> dict[str, Character]:
    """The part's units and the craft that they crew. One that has a record takes its place."""
    rules, found = rules_of(state), {}
    own = [unit for unit in state.units.values() if unit.player == part]
    crewed = [state.body(u) for u in own if u.post and state.body(u).side == u.side]
    for unit in own + crewed:
        if unit.form == "ordnance" or unit.status in ("removed", "away"):
            continue
        tracks = fitted_tracks(rules, rules.stats(unit), unit.tracks)
        likeness, key = unit_preview(rules, unit.sheet.values, tracks), unit.origin or ""
        if record := recorded.get(key):
            found[key] = replace(record, likeness=likeness, status=unit.status, battle=battle)
        else:
            found[f"{battle} {unit.id}"] = Character(unit.name, likeness, unit.status, battle)
    return found
