import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.support.map_files import tomb
from tests.support.own_games import edited
from tests.support.processes import ECHELON

SAMPLE = Path(__file__).parents[2] / "examples/infantry-meets-a-tank.yaml"


@pytest.fixture
def echelon(tmp_path):
    def run(*arguments, stdin=None, **env):
        data = tmp_path / "data"
        done = subprocess.run(
            [*ECHELON, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
            check=False,
            env=os.environ | {"ECHELON_DATA": str(data)} | env,
        )
        assert not data.exists(), "a command that works on files must not make a database"
        return done

    return run


@pytest.mark.parametrize("method", ["simple", "full"])
def test_resolve_tells_the_story_of_the_result_that_its_seed_gives(echelon, method):
    arguments = "resolve", SAMPLE, "--method", method, "--seed", 7
    result, story = json.loads(echelon(*arguments, "--json").stdout), echelon(*arguments).stdout
    assert f"Round {result['rounds']}\n" in story
    assert f"Round {result['rounds'] + 1}\n" not in story
    assert f"won by {result['winner']} ({result['fights'][0]['reason']})" in story
    assert {unit["status"] for unit in result["units"]} != {"active"}


def test_odds_are_the_same_on_any_number_of_processes(echelon):
    arguments = "odds", SAMPLE, "--method", "full", "--runs", 400, "--seed", 3, "--json"
    one, three = (json.loads(echelon(*arguments, "--processes", n).stdout) for n in (1, 3))
    assert one == three
    assert one["runs"] == 400
    assert sum(one["outcomes"].values()) == pytest.approx(1)


@pytest.mark.parametrize("command", ["resolve", "odds"])
def test_names_print_as_text_on_any_terminal(echelon, command):
    scenario = """{version: 1, name: "[/b]Zoë", ruleset: wcrpg, fights: [{units: [
        {template: marine, side: "[/i]"}, {template: pirate, side: B}]}]}"""
    done = echelon(command, "-", stdin=scenario, PYTHONIOENCODING="ascii")
    assert done.stdout.startswith("[/b]Zo? (--method simple")
    assert "[/i]" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["resolve", "nowhere.yaml"], "cannot read nowhere.yaml: No such file"),
        (["odds", "-"], "line 2, ruleset: 'chess' is not a ruleset"),
        (["odds", SAMPLE, "--runs", "0"], "'0' is not a number from 1 to 1,000,000"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(echelon, arguments, message):
    done = echelon(*arguments, stdin="version: 1\nruleset: chess")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_map_is_found_beside_its_scenario_and_its_picture_is_exported(echelon, tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/tomb.dd2vtt").write_bytes(tomb())
    units = [{"template": "marine", "side": side} for side in "AB"]
    fights = [{"plan": {"file": r"maps\tomb.dd2vtt", "square": "2 m"}, "units": units}]
    text = json.dumps({"version": 1, "name": "Tomb", "ruleset": "wcrpg", "fights": fights})
    (scenario := tmp_path / "tomb.json").write_text(text)
    done = echelon("resolve", scenario, "--out", tmp_path / "out.echelon")
    assert (done.returncode, "outside the picture" in done.stderr) == (0, True)
    picture, _, start = (tmp_path / "out.echelon").read_text().splitlines()[1:4]
    assert f'"{json.loads(picture)["id"]}","top_left":[0.0,0.0],"bottom_right":[16.0,8.0]' in start

    scenario.write_text(text.replace("maps", "lost"))
    refusal = echelon("odds", scenario)
    assert (refusal.returncode, "plan.file: cannot read" in refusal.stderr) == (2, True)


def test_check_game_exits_0_1_or_2_and_a_scenario_may_name_the_file(echelon, tmp_path):
    file, scenario = tmp_path / "mine.yaml", tmp_path / "battle.yaml"
    for change, status, said in (
        (("roll: d20 + attack", "roll: d20 + atack"), 2, "attacks[1].roll: 'atack_bonus'"),
        (("threshold: 2,", "threshold: 99,"), 1, "nothing can hurt a Corvette"),
        (("Twenty Moons", "Mine"), 0, "Mine is sound"),
    ):
        file.write_text(edited("twenty_moons", change), "utf-8")
        done = echelon("check-game", file)
        assert (done.returncode, said in done.stdout + done.stderr) == (status, True)
    sample = SAMPLE.with_name("moonside-boarding.yaml").read_text("utf-8")
    scenario.write_text(sample.replace("twenty_moons", "mine.yaml"), "utf-8")
    played = echelon("resolve", scenario, "--json", "--out", tmp_path / "played.echelon")
    assert json.loads(played.stdout)["ruleset"] == "mine"
    assert echelon("odds", scenario, "--runs", 5).returncode == 0
    file.unlink()
    assert echelon("replay", tmp_path / "played.echelon").returncode == 0
