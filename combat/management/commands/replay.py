from collections.abc import Iterator
from itertools import groupby
from typing import Any

from django.core.management.base import CommandParser
from msgspec.structs import asdict, replace
from rich.console import Console

from combat.engine.audience import GM
from combat.engine.display import PlanView, View
from combat.engine.errors import Refused
from combat.engine.log import narrate
from combat.engine.views import apply_patch
from combat.formats.archive.battles import at_line, histories
from combat.formats.archive.lines import Archive, PatchLine, ViewLine
from combat.management.files import FileCommand, open_seekable
from combat.management.printing import print_log, print_result
from combat.rulesets import find_ruleset
from combat.simulation.results import result_of


class Command(FileCommand):
    help = "Check an exported battle or campaign, and print its story or its final state."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="an export, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print the final state as JSON")

    def handle(self, *, file: str, json: bool, **_: Any) -> None:
        console = None if json else self.console()
        with open_seekable(file) as opened:
            archive = Archive(opened)
            label, ending = archive.label, dict[str, Any]()
            if label.holds == "views":
                ending["view"] = _watch(archive, console)
            elif label.holds == "campaign":
                ending["battles"] = list(_fold(archive, console))
            else:
                battle, *side_adventures = _fold(archive, console)
                ending = battle | {"side_adventures": side_adventures}
        if json:
            self.print_json({"holds": label.holds, "name": label.name} | ending)


def _fold(archive: Archive, console: Console | None) -> Iterator[dict[str, Any]]:
    for _, history in groupby(histories(archive), lambda each: each[0]):
        for place, (_, number, commit) in enumerate(history):
            with at_line(number):
                entries = narrate(commit, GM)
            if console and not place:
                console.print(f"\n{commit.state.name}", style="bold")
            if console and commit.state.phase != "setup":
                print_log(console, entries)
        with at_line(number):
            result = result_of(commit.state, find_ruleset(commit.state))
        if console:
            print_result(console, result)
        yield asdict(result) | {"state": commit.state}


def _watch(archive: Archive, console: Console | None) -> View | None:
    seen, plans = None, dict[str, PlanView]()
    if console:
        console.print(f"{archive.label.name}, as one seat saw it", style="bold")
    for number, line in archive.lines():
        if isinstance(line, ViewLine):
            same = {key: plans[key] for key in line.same_plans if key in plans}
            seen = replace(line.view, plans=same | line.view.plans)
            plans |= line.view.plans
        elif isinstance(line, PatchLine) and seen is not None:
            seen = apply_patch(seen, line.patch)
            if console:
                print_log(console, line.patch.log)
        else:
            raise Refused(f"line {number}: this kind of line does not belong here")
    return seen
