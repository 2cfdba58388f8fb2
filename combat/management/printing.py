"""A battle's log and result, for a terminal."""

from collections import Counter
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from combat.engine.display import Entry
from combat.simulation.results import BattleResult

_STYLES = {"round": "bold", "fight": "bold", "loss": "red", "critical": "yellow", "miss": "dim"}


def print_log(console: Console, entries: Iterable[Entry]) -> None:
    lines = [
        Text(("\n" if entry.kind == "round" else "  ") + entry.text, _STYLES.get(entry.kind, ""))
        for entry in entries
    ]
    if lines:
        console.print(Text("\n").join(lines), soft_wrap=True)


def print_result(console: Console, result: BattleResult) -> None:
    console.print("\nResult", style="bold")
    for fight in result.fights:
        verdict = f"won by {fight.winner}" if fight.winner else "no winner"
        console.print(f"  {fight.name}: {verdict} ({fight.reason})", soft_wrap=True)
    fates: dict[str, Counter[str]] = {}
    for unit in result.units:
        fates.setdefault(unit.side, Counter())[unit.status] += 1
    for side, counts in fates.items():
        listed = ", ".join(f"{count} {status}" for status, count in counts.most_common())
        console.print(f"  {side}: {listed}", soft_wrap=True)
