import json
import re
from contextlib import suppress
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from combat.engine.errors import Refused
from combat.engine.geometry import square
from combat.engine.sheets.units import read_stats
from combat.engine.state import MAX_CONDITIONS, MAX_DEPTH
from combat.formats.scenario import (
    MAX_BYTES,
    read_scenario,
    read_whole,
    write_scenario,
)
from combat.formats.scenario.schema import scenario_schema
from combat.rulesets import all_rulesets, find_ruleset
from combat.simulation.odds import opening

ROOT = Path(__file__).parents[3]
SAMPLES = sorted(ROOT.glob("examples/*.yaml"))
MANUAL = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text(), re.DOTALL)[1]


def text_of(*units, ruleset="wcrpg", fight=""):
    """The first unit is on line 7."""
    head = f"version: 1\nname: Test\nruleset: {ruleset}\nfights:\n  - name: Field\n    units:\n"
    return head + "".join(f"      - {{{unit}}}\n" for unit in units) + f"    {fight}\n"


def units_of(*units, **options):
    return {unit.name: unit for unit in read_scenario(text_of(*units, **options).encode()).units}


def refusal(text):
    with pytest.raises(Refused) as refused:
        read_scenario(text if isinstance(text, bytes) else text.encode())
    return str(refused.value)


def test_the_manuals_example_means_what_it_says():
    setup = read_scenario(MANUAL.encode())
    units = {unit.name: unit for unit in setup.units}
    orbit, hangar = setup.fights
    assert hangar.aboard == orbit.setup.goals["raiders"].unit == "meridian"
    assert hangar.setup.terrain[0].start == (0, -10)
    assert units["Meridian"].sheet["crew"] == 240
    helm = units["Helm officer"]
    assert (helm.aboard, helm.fight, helm.post, helm.side) == ("meridian", None, "pilot", "concord")
    assert [units[f"Marine {n}"].player for n in (1, 4)] == ["sergeant", "sergeant"]
    assert (setup.units[-1].target, setup.units[-1].x) == ("meridian", 30_000_000)
    assert read_whole(MANUAL.encode()).scenario.name == "The Meridian at bay"


@pytest.mark.parametrize(
    "saved",
    [
        MANUAL.replace("\n", "\r\n").encode("utf-8-sig"),
        MANUAL.encode("utf-16"),
        MANUAL.replace("  ", "\xa0\xa0").encode(),
        MANUAL.replace("template: marine", "Template: MARINE").encode(),
        f"---\n{MANUAL}---\n".encode(),
        json.dumps(yaml.safe_load(MANUAL), indent="\t").encode(),
        json.dumps(yaml.safe_load(MANUAL), separators=",:").encode(),
        json.dumps(json.loads(json.dumps(yaml.safe_load(MANUAL)), parse_int=float)).encode(),
    ],
    ids=range(8),
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert read_scenario(saved) == read_scenario(MANUAL.encode())


@pytest.mark.parametrize("name", ["No", "1984", "null", "007", "🚀 \\ud83d\\ude80", "a: b"])
def test_any_name_stays_text_through_json_and_saving(name):
    data = json.dumps(yaml.safe_load(MANUAL) | {"name": name}).encode()
    assert read_scenario(write_scenario(read_whole(data).scenario)).name == name


def test_copies_are_numbered_on_and_ids_are_distinct():
    units = units_of(
        "template: marine, side: A, count: 2",
        "template: marine, side: B, count: 2",
        "name: Marine-1, template: marine, side: b.",
    )
    assert list(units) == ["Marine 1", "Marine 2", "Marine 3", "Marine 4", "Marine-1"]
    assert (units["Marine-1"].id, units["Marine-1"].side) == ("marine-1-2", "b")


def test_single_units_of_one_name_are_numbered_on_past_names_that_are_taken():
    single = "template: marine, side: A"
    units = units_of(f"{single}, count: 2", single, single)
    assert list(units) == ["Marine 1", "Marine 2", "Marine 3", "Marine 4"]
    units = units_of(single, single, f"{single}, name: Marine 1", "template: medic, side: A")
    assert list(units) == ["Marine 2", "Marine 3", "Marine 1", "Medic"]


def test_a_unit_that_gains_a_number_is_still_found_by_the_name_that_it_was_given():
    units = units_of(
        "template: marine, side: A",
        "template: marine, side: A, count: 2",
        "template: pirate, side: B, target: Marine",
    )
    assert units["Raider"].target == units["Marine 3"].id


def test_copies_of_a_craft_share_out_no_players_character():
    riders = "[{name: Ana, template: pilot, player: Helm}, {name: Hand, template: crew_member}]"
    units = units_of(f"template: bomber, name: Gold, side: A, count: 3, riders: {riders}")
    assert {name: unit.aboard for name, unit in units.items() if unit.aboard} == {
        "Ana": "gold-1",
        **{f"Hand {number}": f"gold-{number}" for number in (1, 2, 3)},
    }


def test_boarders_who_start_aboard_are_met_by_the_crafts_own_crew():
    helm = "riders: [{name: Ana, template: pilot, post: pilot}]"
    ship = f"template: cruiser, side: A, {helm}, fight: {{units: [{{template: pirate, side: B}}]}}"
    state = opening(read_scenario(text_of(ship, "template: frigate, side: B").encode()))
    inside = state.active(state.fight_aboard("cruiser").id)
    defenders = [unit for unit in inside if unit.side == "a"]
    assert len(defenders) == 400 - state.units["cruiser"].tracks["crew"] > 0
    assert state.units["ana"].post == "pilot"


def test_a_unit_starts_with_as_many_conditions_as_it_can_hold():
    conditions = ", ".join(f"{{name: c{number}}}" for number in range(MAX_CONDITIONS))
    (unit,) = units_of(f"template: marine, side: A, conditions: [{conditions}]").values()
    assert len(unit.conditions) == 30


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_in_whatever_encoding_an_editor_chose(encoding):
    scenario = yaml.safe_load(MANUAL) | {"name": "NAME"}
    text = json.dumps(scenario).replace("NAME", "Zoë’s \\ud83d\\ude80")
    assert read_scenario(text.encode(encoding)).name == "Zoë’s 🚀"


def test_anchors_and_merges_share_fields():
    text = text_of("<<: *base, name: Second").replace(
        "units:\n", "units:\n      - &base {template: marine, side: A, tracks: {}}\n"
    )
    assert [unit.name for unit in read_scenario(text.encode()).units] == ["Marine", "Second"]


@pytest.mark.parametrize(
    ("written", "metres"),
    [("30 km", 30_000), ("2.5km", 2500), ("-40 m", -40), ("'10,000 m'", 10_000), ("12", 12)],
)
def test_lengths_take_units(written, metres):
    assert units_of(f"template: marine, side: A, at: [{written}, 0]")["Marine"].x == metres


def test_each_copy_may_have_its_place():
    units = units_of("template: marine, side: A, count: 2, places: [[1, 2], [3, 4]], facing: south")
    assert [(u.x, u.y, u.facing) for u in units.values()] == [(1, 2, 180), (3, 4, 180)]


@pytest.mark.parametrize("rules", all_rulesets().values(), ids=list(all_rulesets()))
def test_unplaced_sides_face_each_other_on_the_fights_own_grid(rules):
    for template in rules.templates():
        if rules.profile(read_stats(rules, template.sheet)).form == "ordnance":
            continue
        entries = (f"template: {template.key}, side: {side}, count: 9" for side in "AB")
        state = opening(read_scenario(text_of(*entries, ruleset=rules.key).encode()))
        (fight,) = state.fights.values()
        grid, units = fight.now.grid, list(state.units.values())
        first, enemy = units[0], units[9]
        assert (first.facing, enemy.facing) == (90, 270)
        assert (enemy.x - first.x) / grid.increment == (1 if grid.layout == "zones" else 4)
        squares = {square((unit.x, unit.y), grid.increment) for unit in units}
        assert len(squares) == (2 if grid.layout == "zones" else 18)


def test_infantry_forms_up_in_its_own_squares_with_the_tank_behind():
    units = units_of(
        "name: Ours, template: marine, side: A, count: 2",
        "name: Tank, template: tank, side: A",
        "name: Theirs, template: marine, side: B",
    )
    assert {name: (unit.x, unit.y) for name, unit in units.items()} == {
        "Ours 1": (-50, 0),
        "Ours 2": (-50, 25),
        "Tank": (-200, 0),
        "Theirs": (50, 0),
    }


def test_tanks_that_face_tanks_keep_their_own_distance():
    entries = [f"template: {key}, side: {side}" for side in "AB" for key in ("marine", "tank")]
    units = read_scenario(text_of(*entries).encode()).units
    assert [unit.x for unit in units] == [-50, -2000, 50, 2000]


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        ("template: marnie, side: A", "line 8, template: 'marnie' is not a .* 'marine'\\?"),
        ("template: marine, sied: A", "line 8, sied: there is no such field; did you mean 'side'"),
        ("template: marine", r"line 8, units\[2\]: side is missing"),
        ("name: X, side: A", r"line 8, units\[2\]: X needs a template or stats"),
        ("template: marine, side: A, tracks: {shields: -200}", "line 8, tracks.shields: Shields"),
        ("template: marine, side: A, count: 0", "line 8, count: 0 is too low; the least is 1"),
        ("template: marine, side: A, side: B", "line 8: 'side' is given twice"),
        (
            "template: marine, side: A, stats: {hp: lots}",
            "line 8, stats.hp: 'lots' is not a number",
        ),
        (
            "name: X, side: A, stats: {weapons: [{damage: 1}]}",
            r"stats.weapons\[1\]: name is missing",
        ),
        ("name: X, side: A, stats: {medium: air}", "line 8, stats: kind character does not go"),
        ("template: marine, side: A, at: [3 miles, 0]", "line 8, at: '3 miles' is not a length"),
        ("template: marine, side: A, at: [1]", "line 8, at: expected 2 values, found 1"),
        ("template: marine, side: A, at: [0, 0], zone: 1", "line 8, at: give only one"),
        ("template: marine, side: A, tracks: {luck: 1}", "line 8, tracks.luck: it has no such"),
        ("template: marine, side: A, post: pilot", "line 8, post: only one of a craft's riders"),
        ("template: marine, side: A, fight: {}", "line 8, fight: only a craft"),
        ("template: marine, side: B, player: Ana", "line 8, player: Ana already plays for another"),
        (
            "template: torpedo, side: B",
            r"line 8, units\[2\]: .*needs a fight to fly in and a target",
        ),
        ("template: torpedo, side: B, target: Tnak", "line 8, target: .* did you mean 'Tank'"),
        ("template: [marine], side: A", "line 8, template: expected one value, found a list"),
    ],
)
def test_a_fault_names_its_line_and_field(unit, message):
    text = text_of("name: Tank, template: tank, side: A, player: Ana", unit)
    assert re.search(message, refusal(text))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", "line 1, version: this release reads version 1"),
        ("version: 1\n", "", "version is missing"),
        ("wcrpg", "chess", "line 3, ruleset: 'chess' is not a ruleset"),
        ("side: Concord", "side: Concrod", "line 11, side: .* did you mean 'Concord'"),
        ("fights:", "house_rules: {escape_chance: 101}\nfights:", "line 5, house_rules.escape_"),
        (
            "{kind: capture, unit: Meridian}",
            "hold",
            r"line 6, fights\[1\]: .* needs a number of rounds",
        ),
        ("name: Corsair", "name: Meridian", "2 units are called 'Meridian'"),
        ("    goals", "\tgoals", "line 7, .*spaces, not tabs"),
    ],
)
def test_a_fault_outside_a_unit_is_placed_too(old, new, message):
    assert re.search(message, refusal(MANUAL.replace(old, new)))


def nested(depth):
    unit = {"template": "marine"}
    for _ in range(depth):
        unit = {"template": "shuttle", "fight": {"units": [unit]}}
    fights = [{"units": [unit | {"side": "A"}]}]
    return json.dumps({"version": 1, "name": "Deep", "ruleset": "wcrpg", "fights": fights})


def test_fights_nest_to_the_engines_limit():
    assert len(read_scenario(nested(MAX_DEPTH).encode()).fights) == MAX_DEPTH + 1
    assert "nest at most 32 deep" in refusal(nested(MAX_DEPTH + 1))


def test_what_is_past_a_limit_is_refused():
    laughs = "".join(f"k{n + 1}: &k{n + 1} [{f'*k{n},' * 9}]\n" for n in range(12))
    assert "repeats over 1,000,000 values" in refusal("k0: &k0 ha\n" + laughs)
    assert "comes before any &loop" in refusal("a: &loop [*loop]")
    assert "nests more than 120 levels" in refusal("[" * 500 + "]" * 500)
    assert "larger than 32 MB" in refusal(b"#" * (MAX_BYTES + 1))
    crowd = "template: carrier, side: A, count: 9999, riders: [{template: marine, count: 9999}]"
    assert "at most 10,000 units" in refusal(text_of(crowd))
    assert refusal(b"\x89PNG\r\n\x1a\n\0\0\0") == "this is not a text file"


@settings(max_examples=300)
@given(
    st.integers(0, len(MANUAL)),
    st.integers(0, 12),
    st.text("[]{}:,-&*!|>'\"#\n 09e.~?", max_size=4),
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(start, length, text):
    with suppress(Refused):
        setup = read_scenario((MANUAL[:start] + text + MANUAL[start + length :]).encode())
        assert len(opening(setup).units) == len(setup.units)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_fits_the_schema_and_is_saved_unchanged(sample):
    data = sample.read_bytes()
    saved = write_scenario(read_whole(data).scenario)
    assert read_scenario(saved) == read_scenario(data)
    for schema in (
        scenario_schema(),
        scenario_schema(find_ruleset(read_whole(data).scenario.ruleset)),
    ):
        jsonschema.validate(yaml.safe_load(data), schema)
        jsonschema.validate(yaml.safe_load(saved), schema)


def test_a_games_schema_knows_its_stats():
    wrong = yaml.safe_load(MANUAL.replace("crew: 240", "crw: 240"))
    with pytest.raises(jsonschema.ValidationError, match="crw"):
        jsonschema.validate(wrong, scenario_schema(find_ruleset("wcrpg")))


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs/scenario.schema.json").read_text())
    assert published == json.loads(json.dumps(scenario_schema())), (
        "run python -m combat.formats.scenario.schema"
    )


def test_ships_form_up_within_reach_when_someone_on_foot_shrinks_their_squares():
    cast = [("transport", "A"), ("marine", "A"), ("fighter", "B")]
    units = [{"template": template, "side": side} for template, side in cast]
    text = json.dumps(
        {"version": 1, "name": "Mixed", "ruleset": "wcrpg", "fights": [{"units": units}]}
    )
    ship, _, foe = read_scenario(text.encode()).units
    assert 0 < abs(ship.x - foe.x) <= 4 * 20_000


def test_a_file_that_names_a_retired_house_number_or_rounds_to_escape_still_opens():
    text = """
        version: 1
        name: Old
        ruleset: wcrpg
        house_rules: {simple_loss: 20, simple_margin: 3, simple_hits: 9, simple_rounds: 5}
        fights:
          - goals: {Blue: {kind: escape, rounds: 2}}
            units: [{template: marine, side: Blue}, {template: marine, side: Red}]
    """
    assert opening(read_scenario(text.encode())).house["simple_rounds"] == 5


def test_a_file_may_name_a_house_number_that_its_game_has_since_dropped():
    text = """
        version: 1
        name: Old
        ruleset: solar_blades
        house_rules: {crew_damage_step: 30, evade: 3}
        fights: [{units: [{template: mercenary, side: Blue}, {template: mercenary, side: Red}]}]
    """
    assert read_scenario(text.encode()).house == {"evade": 3}
