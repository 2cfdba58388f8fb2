"""Routes for records, and for the survivors of a battle."""

from typing import Annotated

from msgspec import Meta

from combat.api.bodies import BattleInfo
from combat.api.guards import battle_gm, campaign_gm
from combat.api.routes.battles import battle_info
from combat.api.routing import Routes
from combat.engine.display import Shown
from combat.engine.state import MAX_UNITS, Id, Status, Value
from combat.formats.unit_preview import UnitPreview, unit_preview
from combat.play.access.rights import Access
from combat.play.history import survivors
from combat.play.referees import rules_of
from combat.store.reading import Missing, load_head
from combat.store.tables.battles import Campaign
from combat.store.wars import homecomings, load_war
from combat.war.following import service
from combat.war.house_rules import house_of
from combat.war.mending import days_to_mend
from combat.war.results import tracks_taken_home
from combat.war.views import THE_GM, RecordView, SideRecords, by_side, record_views

routes = Routes()

Units = Annotated[tuple[Id, ...], Meta(max_length=MAX_UNITS)]


class RecordQuery(Value, frozen=True):
    force: str | None = None
    """Only its records. Left empty, those in no force."""


class RollQuery(Value, frozen=True):
    search: Annotated[str, Meta(max_length=200)] = ""
    most: Annotated[int, Meta(ge=1)] = 100
    """Of each side."""


class RollCall(Shown, frozen=True):
    sides: list[SideRecords]
    contested: list[RecordView]
    """All that have `rivals`."""


class Service(Shown, frozen=True):
    battle: str
    name: str
    day: int
    kills: int


class RecordFile(Shown, frozen=True):
    record: RecordView
    crew: list[RecordView]
    """All who are directly aboard it."""
    service: list[Service]
    """The latest first."""
    days_to_mend: int | None
    """At a place that repairs, heals and rearms."""


class Survivor(Shown, frozen=True):
    id: str
    name: str
    side: str
    """The side's name."""
    status: Status
    likeness: UnitPreview
    ours: bool = False
    """It has a record, or is on a side with players."""
    returned: bool = False


class Aftermath(Shown, frozen=True):
    copies: bool = False
    """Keeping its survivors would adopt it."""
    in_theatre: bool = False
    """It is one of today's battles there."""


class Returning(Value, frozen=True):
    units: Units


class NextBattle(Value, frozen=True):
    id: Id
    """A repeat of it finds the same battle."""
    units: Units | None = None
    """By default those of the sides with players, or with no players those of the winner."""


@routes.get("/api/campaigns/{campaign}/records", allow=campaign_gm, slow=True)
def list_records(campaign: Campaign, query: RecordQuery) -> list[RecordView]:
    """The campaign's characters and craft."""
    war = load_war(campaign.id).state
    records = (r for r in war.records.values() if query.force in (None, r.force or ""))
    return record_views(war, records, THE_GM)


@routes.get("/api/campaigns/{campaign}/roll-call", allow=campaign_gm, slow=True)
def call_the_roll(campaign: Campaign, query: RollQuery) -> RollCall:
    """The first records of each side, by name, side, player or fate."""
    war = load_war(campaign.id).state
    contested = record_views(war, (each for each in war.records.values() if each.rivals), THE_GM)
    return RollCall(by_side(war, query.search, query.most), contested)


@routes.get("/api/campaigns/{campaign}/records/{record}", allow=campaign_gm)
def read_record_file(campaign: Campaign, record: str) -> RecordFile:
    """One record, with its crew and its battles."""
    war = load_war(campaign.id).state
    if (found := war.records.get(record)) is None:
        raise Missing("there is no such record")
    own, *crew = record_views(
        war, [found, *[each for each in war.records.values() if each.carrier == record]], THE_GM
    )
    battles = [
        Service(each.battle, each.engagement.name, each.day, kills)
        for each, kills in service(found, homecomings(campaign.id))
    ]
    return RecordFile(
        own, crew, battles, days_to_mend(found, house_of(war), war.find_game(found.ruleset))
    )


@routes.get("/api/battles/{battle}/aftermath", allow=battle_gm)
def read_aftermath(access: Access) -> Aftermath:
    """How a battle stands to its campaign."""
    battle = access.battle
    engagement = load_war(battle.campaign_id).state.battles.get(battle.id)
    return Aftermath(battle.holds_copies, bool(engagement and engagement.place))


@routes.get("/api/battles/{battle}/survivors", allow=battle_gm, slow=True)
def list_survivors(access: Access) -> list[Survivor]:
    """Who could return to the campaign, and in what state."""
    state = load_head(access.battle.id).state
    rules, returned = rules_of(state), survivors.returned(access.battle, state)
    return [
        Survivor(
            id=unit.id,
            name=unit.name,
            side=state.sides[unit.side].name,
            status=unit.status,
            likeness=unit_preview(rules, unit.sheet.values, tracks_taken_home(state, unit, rules)),
            ours=survivors.is_ours(state, unit),
            returned=unit.id in returned,
        )
        for unit in survivors.survivors(state)
    ]


@routes.put("/api/battles/{battle}/survivors", allow=battle_gm, slow=True)
def return_survivors(access: Access, body: Returning) -> None:
    """Gives these survivors records, with their wounds. It adopts a battle that holds copies."""
    survivors.bring_home(access.battle, body.units)


@routes.post("/api/battles/{battle}/next", allow=battle_gm, slow=True)
def make_next_battle(access: Access, body: NextBattle) -> BattleInfo:
    """Makes a battle, still in set-up, with the survivors of this one."""
    return battle_info(survivors.next_battle(access.battle, body.id, body.units), "gm")


@routes.post("/api/battles/{battle}/adoption", allow=battle_gm, slow=True)
def adopt_battle(access: Access) -> None:
    """Makes a fork's or an import's results count, in place of those of its original."""
    survivors.adopt(access.battle)
