"""Makes records of a battle's survivors, adopts a copy, and makes the survivors' next battle."""

import re
from collections.abc import Collection
from functools import partial
from itertools import pairwise

from combat.engine.errors import Refused
from combat.engine.rounds.goals import main_fight
from combat.engine.rounds.transfers import mustered
from combat.engine.state import LIVING, FightSetup, State, Unit
from combat.play.bookkeeping.records import follow_battle
from combat.play.bookkeeping.seating import parts_with_characters, seat_players
from combat.play.campaign.battles import append_to_battle, id_for, start_battle
from combat.play.campaign.war_room import set_archived
from combat.play.campaign.wars import write_war
from combat.play.runtime.writing import write_now
from combat.store import plan_files
from combat.store.heads import Draft, empty_head
from combat.store.reading import load_head
from combat.store.tables.battles import StoredBattle, new_id
from combat.store.tables.history import Fork
from combat.store.wars import WarDraft, homecomings, load_war
from combat.war import fielding
from combat.war.days import fit_to_fight
from combat.war.following import came_home_from, service
from combat.war.later_orders import LaterOrders
from combat.war.results import naming, standings
from combat.war.state import SERVING, War


def survivors(state: State) -> list[Unit]:
    """A craft's nameless crew go on as part of it."""
    living = [u for u in state.units.values() if u.status in LIVING and u.form != "ordnance"]
    crew = {each.id for craft in living for each in mustered(state, craft)}
    return [unit for unit in living if unit.id not in crew]


def is_ours(state: State, unit: Unit) -> bool:
    """Whether it has a record, or is on a side with players."""
    return unit.origin is not None or any(p.side == unit.side for p in state.players.values())


def returned(battle: StoredBattle, state: State) -> set[str]:
    """The units whose results have reached their records."""
    records, past = load_war(battle.campaign_id).state.records, homecomings(battle.campaign_id)
    return {
        unit.id
        for unit in state.units.values()
        if (record := records.get(unit.origin or "")) and came_home_from(battle.id, record, past)
    }


def bring_home(battle: StoredBattle, chosen: Collection[str], *, only: bool = True) -> None:
    """Gives each a record. With `only`, others lose one that this battle gave them."""

    def change(draft: Draft) -> None:
        state, war = draft.state, load_war(battle.campaign_id).state
        living = _living(state, chosen)
        origins: dict[str, str | None] = {
            key: new_id() for key in chosen if living[key].origin not in war.records
        }
        past = homecomings(battle.campaign_id)
        for unit in (unit for key, unit in living.items() if only and key not in chosen):
            record = war.records.get(unit.origin or "")
            for each, _ in service(record, past) if record else ():
                if each.battle == battle.id and unit.origin in each.new:
                    origins[unit.id] = None
        if origins:
            draft.add("step", naming(state, origins))

    if battle.parent_id is None:
        _living(load_head(battle.id).state, chosen)
    adopt(battle)
    write_now(battle.id, change)


def next_battle(battle: StoredBattle, request: str, units: Collection[str] | None) -> StoredBattle:
    """It is left in set-up, for the GM to bring in the enemy. A party has only one."""
    campaign = battle.campaign
    if made := campaign.battles.filter(id=id_for(campaign.id, request)).first():
        return made
    state = load_head(battle.id).state
    chosen = _party(state) if units is None else units
    if units is None and (made := _gone_on_to(battle, [state.units[key] for key in chosen])):
        return made
    bring_home(battle, chosen, only=False)
    state, war = load_head(battle.id).state, load_war(campaign.id).state
    origins = dict.fromkeys([state.units[key].origin or "" for key in chosen])
    records = [record for record in map(war.record, origins) if record.status in SERVING]
    if not fit_to_fight(records):
        raise Refused("none of these survivors is fit to fight: heal some on their records first")
    fight = FightSetup(_next_name(state.name))
    read_plan = partial(plan_files.read_plan, campaign.id)
    setup = fielding.setup_of(fight, records, war.find_game(state.ruleset), read_plan, state)
    return start_battle(campaign, setup, request=request)


def _gone_on_to(battle: StoredBattle, party: list[Unit]) -> StoredBattle | None:
    """The battle that they all went into next."""
    records, past = load_war(battle.campaign_id).state.records, homecomings(battle.campaign_id)
    found: set[str | None] = set()
    for record in (records[unit.origin] for unit in party if unit.origin in records):
        latest_first = [record.battle, *[each.battle for each, _ in service(record, past)]]
        if record.status in SERVING or record.last_battle != battle.id:
            found.add(next((to for to, last in pairwise(latest_first) if last == battle.id), None))
    return battle.campaign.battles.filter(id=found.pop()).first() if len(found) == 1 else None


def adopt(battle: StoredBattle) -> None:
    """Its results count from now on, in place of those of the battle that it is a copy of."""
    if battle.parent_id is not None:
        raise Refused("these units come home with the battle that they left")
    if battle.holds_copies:
        write_war(battle.campaign_id, partial(_adopt, battle))


def _adopt(battle: StoredBattle, draft: WarDraft) -> None:
    campaign, rows = battle.campaign_id, StoredBattle.objects.filter(campaign=battle.campaign_id)
    if not rows.filter(id=battle.id, holds_copies=True).exists():
        return
    place, head = None, load_head(battle.id)
    later = LaterOrders(standings(head.state))
    for other in rows.filter(id__in=_family(battle.id), holds_copies=False):
        old = load_head(other.id)
        place, before = place or _place_of(draft.state, other.id), standings(old.state)
        follow_battle(draft, campaign, other.id, empty_head(), before, was=old.state, later=later)
        draft.also(rows.filter(id=other.id).update, holds_copies=True)
        append_to_battle(draft, other.id, old, _set_aside)
        draft.also(set_archived, other.id, True)
    follow_battle(draft, campaign, battle.id, head, {}, place, later=later)
    draft.also(rows.filter(id=battle.id).update, holds_copies=False)
    parts = parts_with_characters(head.state, head.state.units.values())
    draft.also(seat_players, battle.id, head.state, parts)
    append_to_battle(draft, battle.id, head, _stand_still)
    draft.also(set_archived, battle.id, False)


def _stand_still(draft: Draft) -> None:
    """A commit of its own puts an adoption in order with any play that races it."""
    draft.mark(draft.head.header.hold, "link")


def _set_aside(draft: Draft) -> None:
    """A battle that no longer counts stops its timer and its workers, and waits for nobody."""
    is_running = draft.state.phase not in ("setup", "ended")
    draft.mark(draft.head.header.hold or ("paused" if is_running else ""), "link")


def _place_of(war: War, battle: str) -> str | None:
    return war.battles[battle].place if battle in war.battles else None


def _family(battle: str) -> set[str]:
    """All that a chain of forks ties it to."""
    found, new = set[str](), {battle}
    while new:
        found |= new
        links = Fork.objects.filter(battle__in=new) | Fork.objects.filter(source__in=new)
        new = {key for pair in links.values_list("battle", "source") for key in pair} - found
    return found


def _living(state: State, chosen: Collection[str]) -> dict[str, Unit]:
    if state.phase != "ended":
        raise Refused("survivors return once the battle has ended")
    living = {unit.id: unit for unit in survivors(state)}
    if unknown := set(chosen) - living.keys():
        raise Refused(f"{min(unknown)!r} is not a survivor of this battle")
    return living


def _party(state: State) -> list[str]:
    """Those of the sides with players; with no players, the winners; with none, everyone."""
    outcome = main_fight(state).outcome
    sides: set[str | None] = {part.side for part in state.players.values()} or {
        outcome.winner if outcome else None
    }
    free = [unit for unit in survivors(state) if unit.status != "surrendered"]
    return [unit.id for unit in free if sides == {None} or unit.side in sides]


def _next_name(name: str) -> str:
    counted = re.fullmatch(r"(.*), part (\d{1,4})", name)
    return f"{counted[1]}, part {int(counted[2]) + 1}" if counted else f"{name[:100]}, part 2"
