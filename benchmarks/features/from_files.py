"""Features on the command line and in the library, with no server."""

import json
import tempfile
from pathlib import Path

from benchmarks.features.inputs import Fields
from benchmarks.runs import timed
from combat.engine.audience import GM
from combat.engine.log import narrate
from combat.formats.scenario import read_scenario
from combat.simulation.autoplay import play_out
from tests.support.processes import echelon


def _time_a_command(name: str, text: str, *options: object) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "file.yaml")
        file.write_text(text, "utf-8")
        return timed(lambda: echelon(name, file, *options).check_returncode())


def _three_rounds(text: str) -> None:
    for commit in play_out(read_scenario(text.encode()), "full", 0):
        if commit.state.round > 3:
            break
        narrate(commit, GM)


def time_a_scenario(scenario: Fields) -> dict[str, float]:
    text = json.dumps(scenario)
    return {
        "library: three rounds": timed(lambda: _three_rounds(text)),
        "command line: resolve": _time_a_command("resolve", text, "--method", "full"),
    }


def time_a_game_file(text: str) -> dict[str, float]:
    return {"command line: check-game": _time_a_command("check-game", text)}
