"""The commands of a war that write to battles too: a day, and sending a force to a battle."""

from functools import partial

from msgspec.structs import replace

from combat.engine.audience import GM
from combat.engine.decide import decide
from combat.engine.errors import Refused, concerning
from combat.engine.state import FightSetup, State
from combat.play.campaign.battles import append_to_battle, created, draft_new_battle
from combat.play.referees import live_referee, rules_of
from combat.store import plan_files
from combat.store.appending import append
from combat.store.heads import Draft, empty_head
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign, StoredBattle
from combat.store.wars import WarDraft, homecomings
from combat.war import commands, days, fielding
from combat.war.days import Meeting
from combat.war.events import Change
from combat.war.following import enter
from combat.war.state import Engagement, War
from combat.war.theatre import look
from combat.war.views import needs


def advance(draft: WarDraft, campaign: Campaign, command: commands.AdvanceDay) -> None:
    for need in needs(draft.state):
        if need.kind == "rivals" or not command.anyway:
            raise Refused(f"the day cannot pass: {need.text}")
    past = homecomings(campaign.id)
    for _ in range(command.days):
        change, awaited = Change(draft.state), _awaited(draft.state)
        opened = []
        for meeting in days.pass_day(change, past):
            if meeting.battle is None:
                opened.append(_open(change, campaign, meeting))
            else:
                _join(draft, change, campaign, meeting, rounds=1)
        look(change)
        draft.command(change)
        draft.also(append, opened)
        if needs(draft.state) or awaited - _awaited(draft.state):
            return


def send(draft: WarDraft, campaign: Campaign, command: commands.SendToBattle) -> None:
    change = Change(draft.state)
    rounds, meeting = days.send(change, command.force, command.battle, homecomings(campaign.id))
    _join(draft, change, campaign, meeting, max(1, rounds), command.round)
    look(change)
    draft.command(change)


def _awaited(war: War) -> set[tuple[str, str]]:
    """What the players' forces wait for."""
    forces = {r.force for r in war.records.values() if r.force and r.unit.player}
    worn = forces & {r.force for r in war.records.values() if r.is_worn}
    arrivals = {(key, "arrival") for key in forces if war.forces[key].path}
    return arrivals | {(key, "mending") for key in worn}


def _open(change: Change, campaign: Campaign, meeting: Meeting) -> Draft:
    war, records = change.state, meeting.records
    name = f"{war.places[meeting.place].name[:100]}, day {war.day}"
    is_live = any(record.unit.player for record in records)
    like = State(options=war.settings.options) if is_live else State()
    with concerning(name):
        rules, read_plan = (
            war.find_game(records[0].ruleset),
            partial(plan_files.read_plan, campaign.id),
        )
        fight = FightSetup(name, auto_accept=True)
        setup = fielding.setup_of(fight, records, rules, read_plan, like)
        first, opening = created(campaign, setup, begin=True)
    battle = StoredBattle(campaign=campaign, unattended=not is_live)
    draft = Draft(battle.id, empty_head())
    draft.by_the_war = True
    draft_new_battle(draft, battle, first, opening, paused=False)
    engagement = Engagement(battle.id, name, meeting.place)
    enter(change, engagement, records, "opening", draft.head.header.sequence)
    return draft


def _join(
    draft: WarDraft,
    change: Change,
    campaign: Campaign,
    meeting: Meeting,
    rounds: int,
    on_round: int | None = None,
) -> None:
    engagement = change.state.battles[meeting.battle or ""]
    head = load_head(engagement.id)
    state, read_plan = head.state, partial(plan_files.read_plan, campaign.id)
    due = on_round or state.round + rounds
    with concerning(engagement.name):
        if state.phase == "ended":
            raise Refused("it is over")
        arrival = fielding.arrival_of(state, meeting.records, rules_of(state), read_plan, due)
        commit = decide(state, arrival, GM, live_referee(state))
    append_to_battle(draft, engagement.id, head, lambda link: link.command(commit), by_the_war=True)
    if commit.state.players:
        draft.also(StoredBattle.objects.filter(id=engagement.id).update, unattended=False)
    for force in meeting.forces:
        change.set_force(replace(force, joining=True))
    enter(change, engagement, meeting.records, "joining", head.header.sequence + 1)
