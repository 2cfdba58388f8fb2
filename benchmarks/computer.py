"""How often each skill beats the one below it in mirror matches, and how long an ace thinks."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from msgspec.structs import replace

from benchmarks.armies import GAMES
from benchmarks.runs import Line, Run, alone
from combat.engine.commands import Resolve
from combat.engine.views.menu import proposals
from combat.rulesets import find_ruleset
from combat.simulation.odds import opening, tally
from tests.support.battles import Table
from tests.support.generated_battles import SIDES, mirror_match

FIRST_SEED = 10_000
"""Past those that the tests use, and those that the player was worked out on."""
PAIRS = (("ace", "regular"), ("regular", "green"))


def won(game: str, pair: tuple[str, str], matches: int) -> float:
    """The first skill's percentage of the matches that have a winner. Each is played both ways."""
    wins = [0, 0]
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        turn = -1 if seed % 2 else 1
        state = opening(mirror_match(find_ruleset(game), seed // 2, pair[::turn]))
        winners = tally(state, "full", seed, range(1)).winners["main"]
        for place, side in enumerate(SIDES[::turn]):
            wins[place] += side in winners
    return round(100 * wins[0] / sum(wins), 1)


def slowest_proposals(game: str) -> int:
    """Milliseconds for 20 aces, over the first rounds of several matches, from cold."""
    slowest = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + 6):
        setup = mirror_match(find_ruleset(game), seed, ("ace", "ace"))
        live = [replace(each, setup=replace(each.setup, method="live")) for each in setup.fights]
        table = Table.of(replace(setup, fights=tuple(live)), seed)
        while table.state.phase == "declaring" and table.state.round <= 4:
            began = time.perf_counter()
            proposals(table.state, table.referee)
            slowest = max(slowest, time.perf_counter() - began)
            table.send(Resolve())
    return round(1000 * slowest)


def skills(run: Run) -> Line:
    matches, thinking = 40 if run.quick else 400, {game: slowest_proposals(game) for game in GAMES}
    cases = [(game, pair) for pair in PAIRS for game in GAMES]
    with ProcessPoolExecutor() as pool:
        shares = list(pool.map(partial(won, matches=matches), *zip(*cases, strict=True)))
    table = {f"{a} over {b}, {game}": s for (game, (a, b)), s in zip(cases, shares, strict=True)}
    aces = sum(shares[: len(GAMES)]) / len(GAMES)
    return alone(aces, "% won by an ace", matches=matches, won=table, ace_ms=thinking)
