"""Seeded random battles in any game, and the random things that people do in them."""

import random

from msgspec.structs import replace

from combat.engine import commands
from combat.engine.audience import GM, Audience
from combat.engine.battle import Battle, Referee
from combat.engine.errors import Refused
from combat.engine.events import FightOpened
from combat.engine.sheets.units import bring_in, read_stats
from combat.engine.state import (
    Condition,
    Fight,
    FightSetup,
    Goal,
    Options,
    PlanParts,
    Side,
    StandingOrders,
    State,
)
from combat.engine.views.menu import menu
from combat.rulesets import all_rulesets, find_ruleset
from tests.support.battles import fight, setup_of, spec
from tests.support.decks import FIRST_DOOR, SECOND_DOOR, three_rooms, walls

SIDE_IDS = ("blue", "red", "green")
_DOOR_STATES = ("open", "shut", "shut", "locked", "secret")

GAMES = [
    key for key, rules in all_rulesets().items() if key == "handful_of_stars" or not rules.source
]
"""One class plays all files, so the most intricate stands for the rest."""


def profile_of(rules, template):
    return rules.profile(read_stats(rules, template.sheet))


def increment_for(rules, templates):
    battle = Battle(State(), Referee(rules, random.random))
    battle.emit(FightOpened("main", FightSetup("main")))
    units = [bring_in(battle, spec(f"u{n}", "blue", t.sheet)) for n, t in enumerate(templates)]
    return rules.grid(Fight("main", FightSetup("main")), units)


def random_setup(ruleset, seed, *, players=True):
    """Fights side by side and within each other, with riders, groups, goals and hidden units."""
    rng, rules = random.Random(seed), find_ruleset(ruleset)
    templates = [t for t in rules.templates() if profile_of(rules, t).form != "ordnance"]
    fights, units = [], []

    def add_unit(template, side, **place):
        number = len(units)
        units.append(
            spec(
                f"id{number:03}x",
                side,
                template.sheet,
                name=f"Name{number:03}x",
                player=f"{side}-{number % 2}" if players and rng.random() < 0.3 else None,
                group=rng.choice([None, None, f"{side} squad"]),
                hidden=rng.random() < 0.15,
                **place,
            )
        )
        return units[-1]

    def add_fight(aboard, largest, depth):
        fight_id, scale = f"fight{len(fights)}", rng.randint(0, largest)
        fights.append(None)
        place = len(fights) - 1
        fitting = [t for t in templates if profile_of(rules, t).scale <= scale]
        typical = [t for t in fitting if profile_of(rules, t).scale >= scale - 1]
        cast = [
            rng.choice(rng.choice([typical, typical, fitting])) for _ in range(rng.randint(2, 6))
        ]
        grid, sides = increment_for(rules, cast), SIDE_IDS[: rng.choice([2, 2, 3])]
        members = []
        for number, template in enumerate(cast):
            x, y = (rng.randint(0, 3) * grid.increment for _ in "xy")
            y = 0 if grid.layout == "zones" else y
            members.append(add_unit(template, sides[number % len(sides)], fight=fight_id, x=x, y=y))
        for unit, template in zip(members, cast, strict=True):
            profile = profile_of(rules, template)
            if profile.form == "craft" and depth < 3 and rng.random() < 0.25:
                add_fight(unit.id, max(0, profile.scale - 1), depth + 1)
            if profile.form == "craft" and rng.random() < 0.3:
                rider = rng.choice(fitting)
                person = profile_of(rules, rider).form == "person"
                post = rng.choice([None, *rules.posts]) if person else None
                add_unit(rider, unit.side, aboard=unit.id, post=post)
        fights[place] = fight(
            fight_id,
            aboard,
            method=rng.choice(["auto", "auto", "live", "simple", "computer"]),
            criticality=rng.randint(0, 1),
            turn_by_turn=rng.random() < 0.2,
            hidden=rng.random() < 0.1,
            goals={side: _random_goal(rng, members) for side in sides if rng.random() < 0.5},
        )

    for _ in range(rng.randint(1, 2)):
        add_fight(None, len(rules.scales) - 1, 0)
    sides = tuple(Side(s, s.title(), rng.choice(["exact", "rough", "none"])) for s in SIDE_IDS)
    options = Options(
        autopilot=rng.random() < 0.5,
        allow_real_dice=rng.random() < 0.3,
        secret_rolls=rng.random() < 0.2,
    )
    return setup_of(ruleset, units, fights, sides=sides, options=options)


def with_plans(setup, seed):
    """The same battle, with its smallest fights on decks, and a plan for some craft."""
    rng, rules = random.Random(seed), find_ruleset(setup)
    profiles = {unit.id: rules.profile(read_stats(rules, unit.sheet)) for unit in setup.units}
    people = [unit.fight for unit in setup.units if profiles[unit.id].form == "person"]
    decks = {*people, setup.fights[-1].id} - {None}
    units = [
        replace(unit, x=rng.randrange(26), y=rng.randrange(9)) if unit.fight in decks else unit
        for unit in setup.units
    ]
    hosts = {each.aboard for each in setup.fights}
    craft = [key for key, each in profiles.items() if each.form == "craft" and key not in hosts]
    return replace(
        setup,
        fights=tuple(replace(f, plan="deck") if f.id in decks else f for f in setup.fights),
        units=tuple(replace(u, plan="deck") if u.id in craft[::2] else u for u in units),
        plans={"deck": three_rooms(*rng.choices(_DOOR_STATES, k=2))},
    )


def _random_goal(rng, members):
    kind = rng.choice(["destroy", "hold", "escape", "protect", "eliminate"])
    if kind in ("hold", "escape"):
        return Goal(kind, rounds=rng.randint(1, 5))
    return Goal(kind, unit=None if kind == "destroy" else rng.choice(members).id)


def random_turn(state, unit_id, referee, rng, by=GM):
    """A turn put together at random from what the menu offers."""
    picked = ()
    while len(picked) < 4:
        offered = menu(state, unit_id, picked, by, referee).choices
        legal = [[o.action for o in c.options if not o.refusal] for c in offered]
        legal = [actions for actions in legal if actions]
        if not legal:
            break
        picked += (rng.choice(rng.choice(legal)),)
    return picked


def random_command(table, rng):
    """Who sends what. It may well be illegal."""
    state = table.state
    players = [Audience(player=player) for player in state.players]
    if state.roll_request and rng.random() < 0.8:
        faces = tuple(low + rng.randrange(sides) for low, sides in state.roll_request.each)
        return commands.TypeRoll(rng.choice([faces, ()])), GM
    draw = rng.random()
    by = rng.choice([GM, *players])
    open_units = [key for key, orders in table.view(by).orders.items() if orders.open]
    if draw < 0.4 and open_units:
        unit_id = rng.choice(open_units)
        return commands.Declare({unit_id: random_turn(state, unit_id, table.referee, rng, by)}), by
    if draw < 0.45:
        return commands.UseRealDice(rng.random() < 0.5), by
    if draw < 0.48 and open_units:
        does = rng.choice(["fight", "repeat", "nothing"])
        standing = StandingOrders(does, "hunt", rng.choice([None, *table.view(by).units]))
        return commands.LeaveOrders({rng.choice(open_units): standing}), by
    if draw < 0.7:
        return commands.Resolve(rng.choice(["hold", "computer"])), GM
    if state.plans and draw < 0.8:
        return _random_change_of_deck(state, rng), GM
    return _random_override(table, rng), GM


def _random_change_of_deck(state, rng):
    key, unit = rng.choice(list(state.fights)), rng.choice(list(state.units))
    one, other = ((rng.randrange(26), rng.randrange(9)) for _ in range(2))
    return rng.choice(
        [
            commands.SetDoor(key, rng.choice([FIRST_DOOR, SECOND_DOOR]), rng.choice(_DOOR_STATES)),
            commands.PlaceUnit(unit, to=one),
            commands.ChangePlan(key, add=PlanParts(walls(one, other))),
            commands.ChangePlan(key, remove=PlanParts(doors=three_rooms().doors)),
            commands.LayPlan(key, plan=rng.choice([None, three_rooms()])),
            commands.LayPlan(craft=unit, stock=rng.choice([None, "shuttle"])),
            commands.Amend("fight", {"sight": rng.choice([None, False, True])}, key),
        ]
    )


def _random_override(table, rng):
    state, rules = table.state, table.rules
    unit, other = (rng.choice(list(state.units.values())) for _ in range(2))
    chosen, side = rng.choice(list(state.fights.values())), rng.choice(SIDE_IDS)
    ids, scale = (unit.id,), rng.choice(list(rules.damage_scales))
    fresh = f"id{len(state.units) + 500}x"
    newcomer = spec(fresh, side, unit.sheet.values, name=f"New{fresh}", fight=chosen.id)
    method = rng.choice(["auto", "live", "simple", "computer"])
    setup = replace(chosen.setup, method=method, hidden=rng.random() < 0.2)
    statuses = ["active", "active", "removed", "destroyed", "down", "withdrawn", "surrendered"]
    return rng.choice(
        [
            commands.Harm(ids, rng.choice([-50, 1, 30, 100_000]), scale),
            commands.SetStatus(ids, rng.choice(statuses)),
            commands.EditUnits(ids, hidden=rng.random() < 0.5),
            commands.EditUnits(ids, side=side),
            commands.EditUnits(ids, tracks={rng.choice(list(unit.tracks)): rng.choice([0, 3])}),
            commands.EditUnits(ids, sheet=other.sheet.values),
            commands.PlaceUnit(unit.id, to=(other.x, other.y), fight=chosen.id),
            commands.PlaceUnit(unit.id, aboard=other.id),
            commands.SetCondition(ids, Condition("dazed", 2, helpless=rng.random() < 0.5)),
            commands.ForceRoll(unit.id, (rng.randint(1, 6),)),
            commands.AddUnits((replace(newcomer, hidden=rng.random() < 0.5),)),
            commands.SetFight(commands.FightSpec(chosen.id, setup)),
            commands.SetFight(fight(f"fight{len(state.fights) + 50}", unit.id)),
            commands.Surrender(chosen.id, side),
            commands.EndFight(chosen.id, rng.choice([None, side])),
            commands.DeclareByComputer(),
            commands.RuleOn(unit.id, "1d20", 10, failure=(commands.Harm(ids, 5, scale),)),
        ]
    )


def play_at_random(table, seed, moves):
    """Yields after each command: who sent it, the state before, and its commits or its refusal."""
    rng = random.Random(seed)
    for _ in range(moves):
        before, first = table.state, len(table.commits)
        command, by = random_command(table, rng)
        try:
            table.send(command, by)
        except Refused as refusal:
            assert table.state is before, f"refused halfway through what {command} set off"
            yield by, before, refusal
        else:
            yield by, before, table.commits[first:]
