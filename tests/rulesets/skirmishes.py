"""Battles made from any game's own templates, and a player who picks from the menu at random."""

import random
from contextlib import suppress

from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.commands import Declare, Resolve
from combat.engine.errors import Refused
from combat.engine.geometry import ahead
from combat.engine.rounds.turns import check_orders
from combat.engine.state import Terrain
from tests.support.battles import Table, fight, setup_of, spec
from tests.support.random_battles import profile_of


def of_form(rules, *forms):
    return [each for each in rules.templates() if profile_of(rules, each).form in forms]


def increment(rules, templates):
    units = [spec(f"u{n}", "blue", each.sheet) for n, each in enumerate(templates)]
    return Table(rules.key, units).state.fights["main"].now.grid.increment


def mirrored(templates, step, gap=3, spread=1):
    return [
        spec(f"{side}{n}", side, each.sheet, x=x, y=n * spread * step, facing=facing)
        for side, x, facing in (("blue", 0, 90), ("red", gap * step, 270))
        for n, each in enumerate(templates)
    ]


def skirmish(rules, seed):
    """Mixed scales, with terrain, riders at every post, a passenger and a fight aboard."""
    luck = random.Random(seed)
    person, craft = luck.choice(of_form(rules, "person")), luck.choice(of_form(rules, "craft"))
    templates = [craft, *luck.choices(of_form(rules, "person", "craft"), k=3)]
    step = increment(rules, templates)
    units = mirrored(templates, step, gap=luck.randint(1, 4))
    for post in (*rules.posts, None):
        seat = {"aboard": "blue0", "post": post, "player": luck.choice([None, "someone"])}
        units.append(
            spec(post or "passenger", "blue", luck.choice(of_form(rules, "person")).sheet, **seat)
        )
    units.append(spec("boarder", "blue", person.sheet, fight="inside"))
    units.append(spec("guard", "red", person.sheet, fight="inside"))
    terrain = (
        Terrain("cover", (step // 2, -step), (step, step // 2)),
        Terrain(
            luck.choice(["cover", "wall"]), (step * 3 // 2, step * 2), (step * 3 // 2, step * 4)
        ),
    )
    return setup_of(rules.key, units, [fight(terrain=terrain), fight("inside", aboard="red0")])


def awaited(table):
    return [key for key, orders in table.view().orders.items() if orders.open]


def random_turn(table, unit_id, luck):
    """Legal actions until the turn is full. It neither withdraws nor asks the GM for a ruling."""
    picked = []
    while len(picked) < 8:
        menu = table.menu(unit_id, *picked)
        offers = [
            legal
            for choice in menu.choices
            if choice.action.verb != "withdraw"
            and (legal := _legal(table, menu, choice, picked, luck))
        ]
        if not offers:
            break
        picked.append(luck.choice(luck.choice(offers)))
    return tuple(picked)


def _legal(table, menu, choice, picked, luck):
    actions = [option.action for option in choice.options if not option.refusal]
    if choice.needs == "point" and (choice.points or choice.reach):
        if choice.points:
            to = luck.choice(choice.points)
        else:
            to = ahead(menu.at, luck.uniform(0, 360), luck.uniform(0, choice.reach[0].radius))
        action = replace(choice.action, to=to)
        with suppress(Refused):
            check_orders(Battle(table.state, table.referee), table[menu.unit], [*picked, action])
            actions.append(action)
    return actions


def play_at_random(table, luck, side=None):
    """One round. With a `side`, only that side plays at random, and the computer plays the rest."""
    units = [key for key in awaited(table) if side in (None, table[key].side)]
    before = table.state.round
    if units:
        table.send(Declare({key: random_turn(table, key, luck) for key in units}))
    if table.state.round == before and table.state.phase == "declaring":
        table.send(Resolve("computer"))


def against_random_play(rules, seed):
    """A mirror match of eight units of one scale, played out. Returns it and the random side."""
    luck, units = random.Random(seed), of_form(rules, "person", "craft")
    scale = profile_of(rules, luck.choice(units)).scale
    templates = luck.choices([t for t in units if profile_of(rules, t).scale == scale], k=8)
    armies = mirrored(templates, increment(rules, templates), gap=8, spread=3)
    table, random_side = Table(rules.key, armies, seed=seed), ("blue", "red")[seed % 2]
    while table.state.phase != "ended" and table.state.round <= 60:
        play_at_random(table, luck, random_side)
    return table, random_side


def computer_wins(rules, seed):
    table, random_side = against_random_play(rules, seed)
    outcome = table.state.fights["main"].outcome
    return outcome is not None and outcome.winner not in (None, random_side)
