"""Routes, sight and whole rounds for 100 units, on plans of 2,000 and 20,000 segments."""

import math
import random
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from statistics import median

from benchmarks.runs import Line, Run, alone
from combat.engine.audience import GM, Audience
from combat.engine.commands import Begin, FightSpec, Resolve, Setup, UnitSpec
from combat.engine.decide import advance, create, decide
from combat.engine.dice import seeded
from combat.engine.state import (
    DeckPlan,
    Door,
    DoorState,
    FightSetup,
    Part,
    Point,
    Side,
    State,
    Wall,
)
from combat.engine.terrain.ground import Ground, ground_of
from combat.engine.views.patches import patches
from combat.rulesets import find_ruleset
from combat.simulation.referee import referee_for

SEGMENTS = (2000, 20_000)
ROOM = 6
ROOMS_FOUGHT_IN = 18
"""Each way: all of the smaller plan."""
UNITS = 100
ROUNDS = 5


def warren(segments: int, doors: DoorState) -> DeckPlan:
    """Square rooms, each with a door somewhere in its north wall and its west wall."""
    rng, across = random.Random(segments), round(math.sqrt(segments / 6))
    walls, found, far = [], [], across * ROOM - 0.5
    for column, row, way in product(range(across), range(across), (1, -1)):
        along, beside = column * ROOM - 0.5, row * ROOM - 0.5
        cut = rng.uniform(0.5, ROOM - 2)
        a, b, c, d = ((along + n, beside)[::way] for n in (0, cut, cut + 1.5, ROOM))
        walls += [Wall(a, b), Wall(c, d)] if row else [Wall(a, d)]
        found += [Door(b, c, doors)] if row else []
    walls += [Wall((far, -0.5), (far, far)), Wall((-0.5, far), (far, far))]
    return DeckPlan(tuple(walls), tuple(found), square=1.5)


def places(rng: random.Random, count: int) -> list[Point]:
    side = ROOMS_FOUGHT_IN * ROOM
    return [(rng.randrange(side), rng.randrange(side)) for _ in range(count)]


def setup_on(plan: DeckPlan) -> Setup:
    sheet = next(t.sheet for t in find_ruleset("wcrpg").templates() if t.key == "marine")
    sides = Side("blue", "Blue"), Side("red", "Red")
    units = [
        UnitSpec(f"u{n}", f"Marine {n}", sides[n % 2].id, sheet, "deck", x=x, y=y)
        for n, (x, y) in enumerate(places(random.Random(1), UNITS))
    ]
    fight = FightSpec("deck", FightSetup("Deck", method="live", close_quarters=True), plan="own")
    players = (Part("ana", "Ana", "blue"),)
    return Setup("Warren", "wcrpg", sides, (fight,), tuple(units), players, plans={"own": plan})


def begun(plan: DeckPlan) -> State:
    referee = referee_for("wcrpg", seeded(1))
    return decide(create(setup_on(plan), referee).state, Begin(), GM, referee).state


def cpu_ms(action: Callable[[], object]) -> float:
    began = time.process_time()
    action()
    return round(1000 * (time.process_time() - began), 2)


def on_new_places(ground: Ground) -> dict[str, float]:
    """Nothing that is asked has been asked before."""
    rng = random.Random(2)
    routes = [cpu_ms(partial(ground.route, *places(rng, 2))) for _ in range(40)]
    crowds = [(places(rng, UNITS // 2), set(places(rng, UNITS // 2))) for _ in range(9)]
    return {
        "route": median(routes),
        "longest route": max(routes),
        "a side's sight": median(cpu_ms(partial(ground.seen_from, *each)) for each in crowds),
        "one outline": median(cpu_ms(partial(ground.outline_seen_from, p)) for p in crowds[0][0]),
    }


def rounds(state: State) -> dict[str, float]:
    """The computer plays all the units. Patches are for the GM and a player."""
    referee, resolving, patching = referee_for("wcrpg", seeded(2)), [], []
    for _ in range(ROUNDS):
        began = time.process_time()
        commits = [decide(state, Resolve(), GM, referee)]
        while step := advance(commits[-1].state, referee):
            commits.append(step)
        resolving.append(round(1000 * (time.process_time() - began), 1))
        audiences = GM, Audience(player="ana")
        patching.append(cpu_ms(partial(patches, state, commits, audiences, referee.rules)))
        state = commits[-1].state
    return {"round": median(resolving), "first round": resolving[0], "patches": median(patching)}


def measure(segments: int, doors: DoorState) -> dict[str, float]:
    began = time.process_time()
    state = begun(warren(segments, doors))
    ground = ground_of(state, state.fights["deck"])
    ground.route((0, 0), (9, 20))
    first = round(1000 * (time.process_time() - began))
    return {"setting up": first} | on_new_places(ground) | rounds(state)


def decks(_run: Run) -> Line:
    states: tuple[DoorState, ...] = ("shut", "open")
    times = {f"{n} segments, doors {d}": measure(n, d) for n, d in product(SEGMENTS, states)}
    usual = [each["round"] for name, each in times.items() if name.startswith(f"{SEGMENTS[0]} ")]
    return alone(max(usual), "ms for a round of 100 units among 2,000 segments", ms=times)
