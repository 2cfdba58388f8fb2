"""How far Simple Combat's odds are from the full rules', on battles generated for the purpose."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from benchmarks.armies import GAMES
from benchmarks.runs import Line, Run, alone
from tests.support.agreement import HALVES, Comparison, comparisons

FIRST_SEED = 20_000
"""Past those that the tests use, and those that the procedure was worked out on."""


def _summed_up(found: list[Comparison]) -> dict[str, float]:
    return {
        "battles": len(found),
        "mean gap": round(mean(each.gap for each in found), 1),
        "worst gap": round(max(each.gap for each in found), 1),
        "mean gap in losses": round(mean(each.loss_gap for each in found), 1),
        "worst gap in losses": round(max(each.loss_gap for each in found), 1),
        "times faster": round(
            sum(each.seconds["full"] for each in found)
            / sum(each.seconds["simple"] for each in found),
            1,
        ),
    }


def agreement(run: Run) -> Line:
    """Gaps are in points: of a side's chance to win, and of its starting strength."""
    battles, runs = (5, 150) if run.quick else (15, 300)
    cases = [(game, half) for game in GAMES for half in HALVES]
    compare = partial(comparisons, first_seed=FIRST_SEED, battles=battles, runs=runs)
    with ProcessPoolExecutor() as pool:
        found = pool.map(compare, *zip(*cases, strict=True))
        table = {
            f"{game}, {half}": _summed_up(each)
            for (game, half), each in zip(cases, found, strict=True)
        }
    worst = max(row["mean gap"] for row in table.values())
    return alone(worst, "points apart on average, in the worst game and half", **table)
