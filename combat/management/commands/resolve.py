from itertools import chain, starmap
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from msgspec.structs import asdict

from combat.engine.audience import GM
from combat.engine.errors import Refused
from combat.engine.log import narrate
from combat.formats.archive.battles import lines_of_play
from combat.formats.archive.lines import PlanPictureLine, write_archive
from combat.management.files import FileCommand, add_scenario_arguments, load_scenario, open_output
from combat.management.printing import print_log, print_result
from combat.rulesets import find_ruleset
from combat.simulation.autoplay import AutoMethod, play_out
from combat.simulation.results import result_of


class Command(FileCommand):
    help = "Play a scenario file to its end, and print its story and result."

    def add_arguments(self, parser: CommandParser) -> None:
        add_scenario_arguments(parser)
        parser.add_argument("--out", metavar="FILE", help="also export the battle to this file")

    def handle(
        self, *, scenario: str, method: AutoMethod, seed: int, json: bool, out: str | None, **_: Any
    ) -> None:
        read = load_scenario(scenario, with_pictures=out is not None)
        setup, console = read.setup, self.console()
        if out is not None:
            if Path(out).resolve() == Path(scenario).resolve():
                raise Refused("--out names the scenario itself, which would be lost")
            # Played once for the file alone, which is then whole even if the reader stops early.
            with open_output(out) as file:
                pictures = starmap(PlanPictureLine, read.pictures.items())
                lines = chain(pictures, lines_of_play(play_out(setup, method, seed)))
                write_archive(file, "battle", setup.name, lines)
        if not json:
            console.print(f"{setup.name} (--method {method} --seed {seed})", style="bold")
        for commit in play_out(setup, method, seed):
            if not json and commit.state.phase != "setup":
                print_log(console, narrate(commit, GM))
        result = result_of(commit.state, find_ruleset(setup))
        if json:
            self.print_json({"method": method, "seed": seed} | asdict(result))
        else:
            print_result(console, result)
