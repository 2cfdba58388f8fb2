import os
from typing import Any

from django.core.management.base import CommandParser
from msgspec.structs import asdict
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from combat.management.files import FileCommand, add_scenario_arguments, load_scenario
from combat.management.operations import whole_number
from combat.simulation.autoplay import AutoMethod
from combat.simulation.odds import Odds, Tally, opening, summarise
from combat.simulation.parallel import tally_in_chunks

MAX_RUNS = 1_000_000
_BAR = 30


class Command(FileCommand):
    help = "Play a scenario many times, and print the chance of each outcome."

    def add_arguments(self, parser: CommandParser) -> None:
        add_scenario_arguments(parser)
        parser.add_argument(
            "--runs",
            type=whole_number(1, MAX_RUNS),
            default=1000,
            metavar="N",
            help="default: 1000",
        )
        parser.add_argument(
            "--processes",
            type=whole_number(1, 256),
            default=os.cpu_count() or 1,
            metavar="N",
            help="default: one for each core",
        )

    def handle(
        self, *, scenario: str, method: AutoMethod, seed: int, runs: int, **options: Any
    ) -> None:
        state, counts = opening(load_scenario(scenario).setup), Tally()
        stderr = Console(stderr=True)
        with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
            task = progress.add_task("Playing", total=runs)
            for chunk in tally_in_chunks(state, method, seed, runs, options["processes"]):
                counts += chunk
                progress.advance(task, chunk.runs)
        odds = summarise(state, counts)
        if options["json"]:
            self.print_json({"method": method, "seed": seed} | asdict(odds))
        else:
            self.print_odds(f"{state.name} (--method {method} --runs {runs} --seed {seed})", odds)

    def print_odds(self, title: str, odds: Odds) -> None:
        console = self.console()
        console.print(title, style="bold")
        for fight in odds.fights:
            console.print(f"\n{fight.name}", style="bold")
            table = Table(box=None, show_header=False)
            for each in fight.shares:
                share, margin = f"{each.share:6.1%}", f"+/- {each.margin:.1%}"
                table.add_row(each.name, share, margin, "#" * round(each.share * _BAR))
            console.print(table)
        console.print(f"\nExpected losses, in {odds.rounds:.1f} rounds on average", style="bold")
        for side in odds.losses:
            console.print(f" {side.name}: {side.expected:.1f} of {side.units}")
