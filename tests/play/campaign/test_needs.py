"""The war room says "Needs you" exactly when something waits for the GM, and what for."""

import random
from collections import Counter
from contextlib import suppress
from functools import partial
from secrets import token_hex
from types import SimpleNamespace
from typing import get_args

import pytest
from msgspec.structs import replace

from combat.engine.audience import GM, Audience
from combat.engine.commands import (
    Declare,
    EndFight,
    Harm,
    Resolve,
    RuleOn,
    SetStatus,
    UseRealDice,
)
from combat.engine.decide import decide
from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.engine.views.patches import view
from combat.jobs import fights
from combat.play.background import job_commands
from combat.play.bookkeeping.job_queue import can_land
from combat.play.campaign import war_room
from combat.play.campaign.battles import start_battle
from combat.play.campaign.needs import GmNeed
from combat.play.history import side_adventures
from combat.play.messages.requests import (
    AcceptResult,
    BringBack,
    Pause,
    RunFight,
    SendAway,
    StopFight,
)
from combat.play.referees import live_referee, rules_of
from combat.play.runtime.writing import write_now
from combat.store.reading import load_head
from combat.store.tables.battles import Campaign, StoredBattle, StoredCommit
from combat.store.tables.jobs import Job
from tests.support.battles import fight, setup_of
from tests.support.random_battles import random_command, random_setup
from tests.support.skirmish import crowd, shoots, skirmish, stored
from tests.support.wars import squads, unattended, with_a_patrol

pytestmark = pytest.mark.usefixtures("sqlite_database")
TRIES = (Action("improvise", text="swings from the lamp"),)
RELEASED_FIELDS = (
    *("name", "round", "phase", "hold", "waiting_for", "waiting_for_gm", "open_fights"),
    *("standing", "forces", "scale", "players", "live", "background", "epoch"),
)


def give(battle, command, by=GM):
    def change(draft):
        draft.receipt = token_hex(6)
        match command:
            case Pause(paused):
                draft.mark("paused" if paused else "")
            case SendAway(key):
                side_adventures.start(draft, StoredBattle.objects.get(id=battle), key)
            case BringBack(key):
                side_adventures.merge(draft, key)
            case RunFight() | StopFight() | AcceptResult():
                act = {
                    RunFight: job_commands.run,
                    StopFight: job_commands.stop,
                    AcceptResult: job_commands.accept,
                }
                act[type(command)](draft, command)
            case _:
                draft.command(decide(draft.state, command, by, live_referee(draft.state)))

    write_now(battle, change)


def row_of(battle):
    return war_room.rows(StoredBattle.objects.get(id=battle).campaign_id, [battle])[battle]


def press(battle):
    for command in row_of(battle).advance:
        give(battle, command)


def adventures_of(battle):
    return [each.id for each in StoredBattle.objects.filter(parent=battle) if not each.is_closed]


def work():
    while job := Job.claim("free_at"):
        fights.settle(job)


def test_an_attempt_waits_for_a_ruling():
    battle = stored()
    give(battle, Declare({"ann": TRIES, "bob": ()}))
    row = row_of(battle)
    assert (row.need, row.summary.rulings) == ("ruling", ("ann",))
    give(battle, RuleOn("ann"))
    assert row_of(battle).need == "players"


def test_a_downed_character_waits_for_a_fate_even_when_the_battle_is_over():
    battle = stored(skirmish(*crowd(2)))
    give(battle, SetStatus(("bob",), "down"))
    row = row_of(battle)
    assert (row.need, row.also, row.summary.fates) == ("fate", ("orders",), ("bob",))
    give(battle, EndFight("main", "blue"))
    assert row_of(battle).need == "fate"
    give(battle, SetStatus(("bob",), "dead"))
    assert row_of(battle).need == "ended"


@pytest.mark.parametrize("method", ["live", "computer"])
def test_the_gms_real_dice_are_asked_for_by_name(method):
    battle = stored(unattended(1, 1, method=method))
    give(battle, UseRealDice(on=True))
    give(battle, Resolve())
    row = row_of(battle)
    assert row.need == "roll"
    assert " for patrol-" in row.summary.roll


def test_a_players_real_dice_need_nothing_of_the_gm():
    setup = skirmish()
    battle = stored(replace(setup, options=replace(setup.options, allow_real_dice=True)))
    give(battle, UseRealDice(on=True), Audience(player="ann"))
    give(battle, Declare(shoots("ann").orders | {"bob": ()}))
    assert row_of(battle).need == "rolling"


def test_a_battle_waits_for_its_side_adventure_and_one_press_brings_it_back():
    battle = stored()
    give(battle, SendAway("main"))
    (adventure,) = adventures_of(battle)
    assert (row_of(battle).need, row_of(battle).advance) == ("away", [])
    versions = partial(war_room.versions, Campaign.objects.get().id)
    before = versions()[battle]
    give(adventure, EndFight("main", "red"))
    assert versions()[battle] != before
    assert row_of(battle).need == "adventure"
    press(battle)
    row = row_of(battle)
    assert (row.need, row.adventures) == ("ended", ())
    assert row.latest.startswith("Won by Red")


def test_a_stopped_fight_waits_to_be_run_beside_live_play():
    battle = stored(with_a_patrol())
    assert row_of(battle).need == "players"
    give(battle, StopFight("patrol"))
    assert row_of(battle).need == "idle"
    press(battle)
    assert row_of(battle).need == "players"


def test_an_ended_battle_names_the_winner_of_its_main_fight():
    units = [*squads("main"), *squads("patrol")]
    battle = stored(setup_of("wcrpg", units, [fight(criticality=1), fight("patrol")]))
    give(battle, EndFight("main", "blue"))
    give(battle, EndFight("patrol", "red"))
    assert row_of(battle).latest.startswith("Won by Blue")


def test_a_battle_whose_last_enemy_the_gm_kills_shows_its_winner():
    battle = stored(unattended(1, 1, method="live"))
    give(battle, Harm(("patrol-red0",), 10**5, "character"))
    row = row_of(battle)
    assert row.need == "ended"
    assert row.latest.startswith("Won by Blue")


def as_released(battle):
    row = StoredBattle.objects.filter(id=battle)
    summary = row.get().summary
    row.update(summary={name: summary[name] for name in RELEASED_FIELDS if name in summary})
    return summary


def test_a_summary_of_the_last_release_is_made_again_and_kept():
    battle = stored()
    give(battle, Declare({"ann": TRIES, "bob": ()}))
    summary = as_released(battle)
    assert row_of(battle).need == "ruling"
    assert StoredBattle.objects.get().summary == summary


def test_a_battle_that_cannot_be_read_keeps_its_old_line():
    battle = stored()
    as_released(battle)
    StoredBattle.objects.update(summary_at=StoredCommit.objects.count() + 1)
    assert row_of(battle).need == "players"


def waits_for_the_gm(battle):
    """Judged from the GM's own table and the workers' rows, without any summary."""
    head = load_head(battle)
    seen = view(head.state, GM, rules_of(head.state))
    units, orders = seen.units, seen.orders
    ends = [load_head(each).state.phase == "ended" for each in adventures_of(battle)]
    if any(ends) or any(unit.player and unit.status == "down" for unit in units.values()):
        return True
    if any(each.attempt and units[key].status != "away" for key, each in orders.items()):
        return True
    if seen.clock.phase == "ended":
        return False
    apart = [key for key, each in seen.fights.items() if each.background]
    status = dict(Job.objects.filter(battle=battle).values_list("fight", "status"))
    trees = {head.state.root(head.state.fights[key]).id for key in apart}
    at_work = [key for key in apart if status.get(key) in ("queued", "running")]
    live = any(each.status == "open" and not each.background for each in seen.fights.values())
    asking = ("ready", "failed", *(["cancelled"] if live else []))
    if head.header.hold or (can_land(head.state) and any(status.get(k) in asking for k in apart)):
        return True
    if seen.clock.roll:
        return units[seen.clock.roll.unit].player is None
    if not live:
        return len(at_work) < len(trees)
    awaited = {units[key].player for key, each in orders.items() if each.awaited}
    return None in awaited or not awaited


def random_move(battle, rng):
    state = load_head(battle).state
    rules, key = rules_of(state), rng.choice(list(state.fights))
    table = SimpleNamespace(
        state=state,
        rules=rules,
        referee=live_referee(state),
        view=lambda by: view(state, by, rules),
    )
    tries = Declare({rng.choice(list(state.units)): TRIES})
    others = [SendAway(key), StopFight(key), RunFight(key, "round"), Pause(paused=True), tries]
    if rng.random() < 0.3:
        return rng.choice([*others, tries, EndFight(key), UseRealDice(on=True)]), GM
    return random_command(table, rng)


def settle_a_matter(battle):
    for unit in load_head(battle).state.units.values():
        if unit.player and unit.status == "down":
            give(battle, SetStatus((unit.id,), "dead"))
        elif unit.attempt and unit.status not in ("away", "removed"):
            give(battle, RuleOn(unit.id))


def test_a_random_battle_needs_the_gm_exactly_when_something_waits_for_them():
    met, kinds = Counter(), {*get_args(GmNeed), "players", "working", "away", "ended"} - {"failed"}
    for seed in range(60):
        if seed >= 12 and met.keys() >= kinds:  # Any change to a game's rules shifts the dice.
            break
        rng, game = random.Random(seed), ("wcrpg", "solar_blades", "altered_realms")[seed % 3]
        campaign = Campaign.objects.create(name="War")
        start_battle(campaign, random_setup(game, seed), begin=True)
        for move in range(40):
            playing = [
                each.id for each in campaign.battles.order_by("created") if not each.is_closed
            ]
            for battle in playing:
                write_now(battle, lambda _: None)  # A long opening is left for the sweeper.
            rows = war_room.rows(campaign.id)
            for battle in playing:
                needed = rows[battle].need in get_args(GmNeed)
                assert needed == waits_for_the_gm(battle), (seed, move, rows[battle])
                met[rows[battle].need] += 1
            battle, draw = rng.choice(playing), rng.random()
            if draw < 0.35:
                press(battle)  # which must never be refused
                settle_a_matter(battle)
            elif draw < 0.45:
                work()
            else:
                with suppress(Refused):
                    give(battle, *random_move(battle, rng))
        Job.objects.all().delete()
    assert met.keys() >= kinds
