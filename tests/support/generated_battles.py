"""Battles drawn at random from a game's templates, to measure the computer and Simple Combat on."""

import random

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.state import Conduct, Goal, Side, Terrain
from combat.engine.terrain.ground import Ground
from combat.engine.terrain.rooms import arrival_places
from combat.engine.terrain.stock import STOCK_NAMES, stock_plan
from combat.simulation.odds import opening, tally
from combat.simulation.referee import referee_for
from tests.support.battles import fight, setup_of, spec
from tests.support.random_battles import profile_of

FEATURES = ("single scale", "mixed scale", "carrier", "goal", "fight aboard")
DECK_FEATURES = ("boarding", "no named rooms", "building")
SIDES = ("blue", "red")
MOST_UNITS = 24


class Draft(Struct, frozen=True):
    """A battle but for its numbers. `casts` has each side's templates, repeated to make them up."""

    rules: object
    feature: str
    casts: tuple
    luck: int
    carrier: object = None
    """The craft of Blue's that carries some of its units, or has a fight aboard."""
    aboard: tuple = ()
    goals: dict = {}
    plan: object = None
    """Of the deck on which it is fought, where Blue comes in and Red waits."""


def _by_scale(rules, forms=("person", "craft")):
    found = {}
    for template in rules.templates():
        profile = profile_of(rules, template)
        if profile.form in forms:
            found.setdefault(profile.scale, []).append(template)
    return found


def _casts(rules, luck, *, mixed):
    """With mixed scales, each side draws on two scales that are at most three steps apart."""
    by_scale = _by_scale(rules)
    first = luck.choice(luck.choice(list(by_scale.values())))
    scale = profile_of(rules, first).scale
    scales = [scale]
    if mixed:
        scales.append(luck.choice([s for s in by_scale if 0 < abs(s - scale) <= 3]))
    casts = []
    for _ in SIDES:
        luck.shuffle(scales)
        kinds = [luck.choice(by_scale[scales[n % len(scales)]]) for n in range(luck.randint(1, 3))]
        casts.append(tuple(k for k in kinds for _ in range(luck.randint(1, 3))))
    if mixed and len({profile_of(rules, each).scale for cast in casts for each in cast}) == 1:
        return _casts(rules, luck, mixed=mixed)
    return tuple(tuple(luck.sample(cast, len(cast))) for cast in casts)


def draft(rules, seed):
    luck = random.Random(f"{rules.key} {seed}")
    feature = FEATURES[seed % len(FEATURES)]
    mixed = feature == "mixed scale" or (feature != "single scale" and luck.random() < 0.5)
    found = Draft(rules, feature, _casts(rules, luck, mixed=mixed), luck.randrange(10**9))
    craft = _by_scale(rules, ("craft",))
    top = max(profile_of(rules, each).scale for each in found.casts[0])
    host = luck.choice(craft[min([s for s in craft if s > top], default=max(craft))])
    if feature == "carrier":
        return replace(found, carrier=host)
    if feature == "fight aboard":
        people = _by_scale(rules, ("person",))[0]
        parties = tuple((luck.choice(people),) * luck.randint(2, 5) for _ in SIDES)
        return replace(found, carrier=host, aboard=parties)
    if feature == "goal":
        return replace(found, goals=luck.choice(_goals(luck)))
    return found


def deck_draft(rules, seed):
    """People on a stock plan: in turn a boarding, one with no named rooms, and a building."""
    luck = random.Random(f"{rules.key} deck {seed}")
    feature, people = DECK_FEATURES[seed % len(DECK_FEATURES)], _by_scale(rules, ("person",))[0]
    casts = tuple(tuple(luck.choices(people, k=luck.randint(1, 3))) for _ in SIDES)
    plan, craft = stock_plan(luck.choice(STOCK_NAMES[:3])), _by_scale(rules, ("craft",))
    return Draft(
        rules,
        feature,
        casts,
        luck.randrange(10**9),
        carrier=None if feature == "building" else craft[max(craft)][0],
        goals={"blue": luck.choice([Goal(), Goal("destroy"), Goal("disable", system="engines")])}
        if feature == "boarding"
        else {},
        plan=plan if feature == "boarding" else replace(plan, rooms=()),
    )


def _on_deck(draft, counts, sides):
    ground, units = Ground.of_plan(draft.plan), []
    aboard = "host" if draft.carrier else None
    for side, cast, count in zip(SIDES, draft.casts, counts, strict=True):
        places = arrival_places(ground, ["person"] * count, from_outside=side == "blue")
        units += [
            spec(f"{side}{n}", side, cast[n % len(cast)].sheet, x=x, y=y)
            for n, (x, y) in enumerate(places)
        ]
    main = fight("main", aboard, method="auto", goals=draft.goals, close_quarters=True)
    fights = [replace(main, plan="deck")]
    if aboard:
        units.append(spec("host", "red", draft.carrier.sheet, fight="outside"))
        fights.insert(0, fight("outside", method="auto"))
    setup = setup_of(draft.rules.key, units, fights, sides=sides)
    return replace(setup, plans={"deck": draft.plan})


def _goals(luck):
    return [
        {"blue": Goal("eliminate", unit="red0"), "red": Goal("protect", unit="red0")},
        {"blue": Goal("eliminate", unit="red0"), "red": Goal("eliminate", unit="blue0")},
        {"blue": Goal("destroy"), "red": Goal("destroy")},
        {"red": Goal("hold", rounds=luck.randint(3, 8))},
        {"blue": Goal("eliminate", unit="red0"), "red": Goal("escape")},
    ]


def _ground(draft, luck):
    """The metres between the sides, between neighbours, and the grid."""
    kinds = [*draft.casts[0], *draft.casts[1], *([draft.carrier] if draft.carrier else [])]
    units = [spec(f"u{n}", "blue", each.sheet) for n, each in enumerate(kinds)]
    state = opening(setup_of(draft.rules.key, units))
    grid = state.fights["main"].now.grid
    if grid.layout == "zones":
        return luck.randint(1, 6) * grid.increment, 0, grid
    battle = Battle(state, referee_for(draft.rules.key, luck.random))
    reaches = [
        max([each.radius for each in draft.rules.reach(battle, unit) if each.kind != "move"] or [0])
        for unit in state.units.values()
    ]
    step = (grid.fine or grid.increment) * luck.randint(1, 3)
    gap = luck.choice([each for each in reaches if each] or [step]) * luck.uniform(0.4, 1.6)
    return max(2 * step, int(gap)), step, grid


def built(draft, counts, *, conducts=(None, None), mirrored=False):
    """Two lines that face each other. One battle in four has cover."""
    sides = tuple(Side(s, s.title(), conduct=c) for s, c in zip(SIDES, conducts, strict=True))
    if draft.plan:
        return _on_deck(draft, counts, sides)
    luck = random.Random(draft.luck)
    gap, step, grid = _ground(draft, luck)
    units, fights, terrain = [], [], []
    has_cover, places = luck.random() < 0.25, luck.randrange(10**9)
    for number, (side, cast, count) in enumerate(zip(SIDES, draft.casts, counts, strict=True)):
        luck, east = random.Random(places + number * (not mirrored)), 2 * number - 1
        for n in range(count):
            x = east * (n // 8 + luck.randint(0, 1)) * step + number * gap
            if grid.layout == "zones":
                x += east * (luck.random() < 0.2) * grid.increment
            y = (n % 8 + 1) // 2 * (-1) ** n * step
            place = {"x": x, "y": y, "facing": 180 + 90 * east}
            if draft.feature == "carrier" and side == "blue":
                place = {"aboard": "host"}
            units.append(spec(f"{side}{n}", side, cast[n % len(cast)].sheet, **place))
        if has_cover and (mirrored or number):
            x, depth = number * gap, max(1, step)
            terrain.append(Terrain("cover", (x - depth, -step), (x + depth, 2 * step)))
    if mirrored:  # Ties of initiative go by arrival, so the sides take turns to come first.
        pairs = enumerate(zip(units[: counts[0]], units[counts[0] :], strict=True))
        units = [unit for n, pair in pairs for unit in pair[:: (-1) ** n]]
    if draft.carrier:
        units.append(spec("host", "blue", draft.carrier.sheet, x=0, y=-5 * step, facing=90))
    if draft.aboard:
        inside = Draft(draft.rules, "", draft.aboard, draft.luck)
        deck = built(inside, [len(party) for party in draft.aboard])
        units += [replace(u, id=f"deck-{u.id}", fight="deck") for u in deck.units]
        fights.append(fight("deck", "host", method="auto"))
    main = fight(method="auto", goals=draft.goals, terrain=tuple(terrain))
    return setup_of(draft.rules.key, units, [main, *fights], sides=sides)


def mirror_match(rules, seed, skills=("regular", "regular")):
    """Ten units a side. Every third match has mixed scales."""
    luck = random.Random(f"{rules.key} mirror {seed}")
    cast = _casts(rules, luck, mixed=seed % 3 == 0)
    cast = (*cast[0], *cast[1])
    found = Draft(
        rules, "mirror", (tuple(luck.sample(cast, len(cast))),) * 2, luck.randrange(10**9)
    )
    conducts = [Conduct(skill) for skill in skills]
    return built(found, (10, 10), conducts=conducts, mirrored=True)


def share(counts, side):
    return counts.winners["main"].get(side, 0) / counts.runs


def tuned(draft, lowest, highest, runs):
    """With numbers at which, by the full rules, the favourite wins that share. Or `None`."""
    luck = random.Random(draft.luck)
    counts = [luck.randint(5, 12), luck.randint(5, 12)]
    tried, stride = set(), 1.6
    while len(tried) < 9 and tuple(counts) not in tried:
        tried.add(tuple(counts))
        state = opening(built(draft, counts))
        played = tally(state, "full", 0, range(8))
        if 0 < share(played, "blue") + 1 - share(played, "red") < 2:
            played += tally(state, "full", 0, range(8, runs))
            stride = min(stride, 1.15)
        blue, red = (share(played, side) for side in SIDES)
        if blue + red < 0.7:
            return None
        favourite = max(blue, red) / (blue + red)
        if lowest <= favourite <= highest:
            return state
        # The side to be strengthened grows if it may, and otherwise its enemy shrinks.
        helped = int((blue > red) == (favourite > highest))
        if counts[helped] * stride <= MOST_UNITS and counts[helped] <= 3 * counts[1 - helped]:
            counts[helped] = max(counts[helped] + 1, round(counts[helped] * stride))
        else:
            other = counts[1 - helped]
            counts[1 - helped] = max(1, min(other - 1, round(other / stride)))
    return None
