"""How far Simple Combat's odds are from the full rules', on battles generated for the purpose."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from statistics import mean

from benchmarks.armies import GAMES
from benchmarks.runs import Line, Run, alone
from tests.support.agreement import HALVES, Comparison, comparisons

FIRST_SEED = 30_000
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


def row(game: str, half: str, on_decks: bool, quick: bool) -> dict[str, float]:
    """A fight on a deck takes several times as long, so there are fewer."""
    sizes = ((3, 100), (6, 200)) if on_decks else ((5, 150), (15, 300))
    return _summed_up(comparisons(game, half, FIRST_SEED, *sizes[not quick], on_decks=on_decks))


def agreement(run: Run) -> Line:
    """Gaps are in points: of a side's chance to win, and of its starting strength."""
    cases = {
        f"{game}, {half}{', on decks' * on_decks}": (game, half, on_decks, run.quick)
        for on_decks, game, half in product((False, True), GAMES, HALVES)
    }
    with ProcessPoolExecutor() as pool:
        table = dict(zip(cases, pool.map(row, *zip(*cases.values(), strict=True)), strict=True))
    worst = max(each["mean gap"] for each in table.values())
    return alone(worst, "points apart on average, in the worst game and half", **table)
