"""Routes that make, list, show and delete battles, take commands, and give menus and the log."""

from functools import partial

from django.db.models import Q

from combat.api.bodies import (
    BattleFilter,
    BattleInfo,
    CheckQuery,
    LogQuery,
    NewBattle,
    UnitQuery,
)
from combat.api.guards import anyone, battle_gm, campaign_gm, seated
from combat.api.routing import Routes
from combat.engine.display import CheckView, Menu, Proposal, UnitRecord
from combat.engine.sheets.using import list_checks
from combat.engine.views import menu
from combat.formats.scenario import MAX_BYTES, read_whole
from combat.play.access.rights import Access, AccessList, Caller, battles_with_places
from combat.play.bookkeeping.stored_summary import read_summary
from combat.play.campaign import battles
from combat.play.commands import submit
from combat.play.messages.problems import Denied
from combat.play.messages.requests import Done, Submission
from combat.play.messages.updates import LogPage, Role, Screen
from combat.play.referees import live_referee
from combat.play.runtime.rooms import rooms
from combat.play.table import screens
from combat.play.table.menus import MenuQuestion, menu_for
from combat.store import plan_files
from combat.store.games import games_of
from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.threads import in_thread, slow_requests

routes = Routes()


@routes.post(
    "/api/campaigns/{campaign}/battles", allow=campaign_gm, max_bytes=2 * MAX_BYTES, slow=True
)
def create_battle(campaign: Campaign, body: NewBattle) -> BattleInfo:
    """Makes a battle from a set-up or a scenario."""
    if (body.setup is None) == (body.scenario is None):
        raise Denied("malformed", "give either a setup or a scenario")
    if (setup := body.setup) is None:
        read = read_whole((body.scenario or "").encode(), games=games_of(campaign.id))
        setup = read.setup
        for key, data in read.pictures.items():
            plan_files.store(campaign.id, "picture", key, data)
    battle = battles.start_battle(campaign, setup, begin=body.begin, request=body.id)
    return battle_info(battle, "gm")


@routes.get("/api/battles", allow=anyone)
def list_battles(caller: Caller, query: BattleFilter) -> list[BattleInfo]:
    """The battles that the caller may open, newest first."""
    run = {campaign.id for campaign in caller.campaigns() if caller.runs(campaign)}
    parts = {battle.id: part for battle, part in battles_with_places(caller.seats)}
    found = StoredBattle.objects.filter(Q(campaign__in=run) | Q(id__in=parts))
    if query.campaign is not None:
        found = found.filter(campaign=query.campaign)
    listed = [
        battle_info(b, "gm" if b.campaign_id in run else "player" if parts[b.id] else "spectator")
        for b in found.order_by("-created")
    ]
    return [info for info in listed if info.hold != "undone"]


@routes.get("/api/battles/{battle}", allow=seated)
async def view_battle(access: Access) -> Screen:
    """All that the caller may see of a battle."""
    room = await rooms().open(access.battle.id)
    head, access_list = room.head, await in_thread(AccessList.read, room.id, ())
    seen = await room.run(screens.view_of, head, access.audience)
    return screens.screen(head, seen, access, access_list)


@routes.delete("/api/battles/{battle}", allow=battle_gm)
def delete_battle(access: Access) -> None:
    """Deletes a battle, with its history and its side adventures."""
    battles.delete_battle(access.battle)


@routes.post("/api/battles/{battle}/commands", allow=seated)
async def send_command(access: Access, body: Submission) -> Done:
    """Carries out a command, and answers once it is on disk."""
    return await submit(await rooms().open(access.battle.id), access, body)


@routes.post("/api/battles/{battle}/menu", allow=seated)
async def ask_menu(access: Access, body: MenuQuestion) -> Menu:
    """What a unit may do next, with its chances. It changes nothing."""
    return await menu_for(await rooms().open(access.battle.id), access.audience, body)


@routes.get("/api/battles/{battle}/checks", allow=seated)
async def ask_checks(access: Access, query: CheckQuery) -> list[CheckView]:
    """The checks of a unit that the caller commands, with their chances."""
    room = await rooms().open(access.battle.id)
    state = room.head.state
    referee = live_referee(state)
    return await room.run(list_checks, state, query.unit, query.modifier, access.audience, referee)


@routes.get("/api/battles/{battle}/log", allow=seated, slow=True)
def read_log(access: Access, query: LogQuery) -> LogPage:
    """One round of the log."""
    return screens.log_page(access, query.round, query.until)


@routes.get("/api/battles/{battle}/proposals", allow=battle_gm)
async def list_proposals(access: Access) -> list[Proposal]:
    """What the computer would declare for the GM's units."""
    room = await rooms().open(access.battle.id)
    state = room.head.state
    # An ace takes a while, and the battle's own queue would keep its players waiting meanwhile.
    propose = partial(menu.proposals, state, live_referee(state))
    return await slow_requests.run(propose, (room.id, "proposals"))


@routes.get("/api/battles/{battle}/record", allow=battle_gm)
async def read_record(access: Access, query: UnitQuery) -> UnitRecord:
    """A unit's raw numbers."""
    room = await rooms().open(access.battle.id)
    return await room.run(menu.record, room.head.state, query.unit)


def battle_info(battle: StoredBattle, role: Role) -> BattleInfo:
    summary = read_summary(battle.id, battle.summary, battle.summary_at)
    return BattleInfo(
        id=battle.id,
        campaign=battle.campaign_id,
        name=summary.name,
        ruleset=battle.ruleset,
        round=summary.round,
        phase=summary.phase,
        hold=summary.hold,
        role=role,
        created=battle.created,
        parent=battle.parent_id,
        summary=summary if role == "gm" else None,
        copies=battle.is_a_copy,
    )
