"""Mistakes in a game's file, formulas that fail in play, and the manual game."""

import json
import math

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from combat.engine.commands import DeclareByComputer, Harm, Resolve
from combat.engine.errors import Refused
from combat.engine.state import Action
from combat.formats.game_file import GameFile, game_schema, write_game
from combat.rulesets import find_ruleset
from combat.rulesets.games import SHIPPED, shipped_text
from combat.rulesets.games.formulas import Formula, Word
from combat.simulation.autoplay import play_out
from combat.simulation.game_draft import GameEdit, draft_of
from combat.simulation.odds import unattended
from combat.simulation.soundness import findings, quick_findings
from tests.formats.roster.sheets import units_of
from tests.rulesets.playing import preview
from tests.support.battles import fight, setup_of, spec
from tests.support.own_games import FIRE, duel, edited, game, table_of
from tests.support.processes import ROOT

ROLL = "d20 + attack_bonus + weapon.bonus"
GUN = {"weapons": [{"name": "Gun"}]}


@pytest.mark.parametrize("key", SHIPPED)
def test_a_shipped_game_is_sound_fits_the_schema_and_survives_the_forms(key):
    fields = yaml.safe_load(shipped_text(key))
    jsonschema.validate(fields, game_schema())
    written = GameFile(write_game(fields)).rules().written
    assert written == game(key).written
    assert json.loads(find_ruleset(key).source) == json.loads(game(key).source)
    assert findings(find_ruleset(key)) == []


def test_the_published_schema_is_up_to_date():
    published = json.loads((ROOT / "docs/game.schema.json").read_bytes())
    assert published == json.loads(json.dumps(game_schema(), default=lambda _: {}))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        (ROLL, "d20 + atack_bonus", "did you mean 'attack_bonus'"),
        (ROLL, "d20 + margin", "'margin' means nothing here"),
        (ROLL, "d20 + 9 ** 9 ** 9", "no powers"),
        (ROLL, "d20 + (2", "check its brackets"),
        (ROLL, "d20 * 2", "dice can only be added"),
        (ROLL, "d20 + (2 if cover)", "2 if cover else 0"),
        (ROLL, "d20 + (cover = 1)", "compare with =="),
        (ROLL, "open(0)", "there is no function 'open'"),
        (ROLL, "d20 + cover.__class__", "means nothing here"),
        (ROLL, "d20 + [1] * 999", "use only names"),
        (ROLL, "1 +" * 101 + "1", "the most is 300"),
        (ROLL, "1 +" * 20 + "1", "more than 20 parts"),
        (ROLL, "d20 + max(cover)", "two values or more"),
        (ROLL, "d20 + up()", "takes one value"),
        (ROLL, "pool(3)", "a number and a die"),
        (ROLL, "d20 + cover x 2", "multiply with *"),
        (ROLL, "(attack_bonus)d6", "pool(aim, d6)"),
        ("speed: speed", "speed: max(speed, 3)", "a comma needs quotes"),
        ("worth: 100", "worth:100", "needs a space"),
        ("ranges: Melee", "ranges: Mele", "in 'Boarding captain', 'Mele' is not"),
        (ROLL, "999d20", "too many dice"),
        ("threshold: target.threshold", "threshold: d6", "no dice are rolled here"),
        ("miss_on", "mis_on", "did you mean 'miss_on'"),
        ("worth: 100", "hurt_by: Vehicel", "did you mean 'vehicle'"),
        ("brings: initiative", "brings: luck", "'luck' is not a stat"),
        ("{name: Threshold,", "{name: Margin,", "has a meaning already"),
        ("default: 1d8", "default: lots", "not a dice expression"),
        ("defender: Deckhand", "defender: Corvette", "is a craft"),
        ("hit_points: 16", "hitpoints: 16", "did you mean 'hit_points'"),
    ],
)
def test_a_mistake_names_its_line_and_suggests_a_fix(old, new, advice):
    text = edited("twenty_moons", (old, new))
    line = shipped_text("twenty_moons").partition(old)[0].count("\n") + 1
    with pytest.raises(Refused, match=f"^line {line}, ") as refusal:
        GameFile(text.encode()).rules()
    assert advice in str(refusal.value)


PIECES = "x d6 2d6! 0 7 999999999 1.5 + - * / % ( ) , < == if else and not max( pool( up( . e"


@given(st.lists(st.sampled_from(PIECES.split()), max_size=9))
def test_any_formula_gives_dice_and_a_number_or_is_refused(pieces):
    try:
        throw = Formula(" ".join(pieces), {"x": Word("x")}, dice=True).throw({"x": 3})
    except Refused:
        return
    assert type(throw.bonus) is int


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ((ROLL, "d20 + 10 / initiative"), "divides by zero"),
        ((ROLL, "d20 + 10 / range"), "divides by zero"),
        (("damage: weapon.damage", "damage: d6 + 10 / margin"), "divides by zero"),
        ((ROLL, "pool(hit_points * 100, d6)"), "too many dice"),
        (("damage: weapon.damage", "damage: 50d100"), "too many outcomes"),
    ],
)
def test_a_formula_that_fails_in_play_refuses_its_action_and_battles_still_end(change, cause):
    failing = [("speed: speed", "speed: 9 / initiative"), ("d20 + initiative", "d20 + 1 % 0")]
    rules = game("twenty_moons", change, *failing)
    table = duel(rules, GUN, GUN)
    with pytest.raises(Refused, match=cause):
        table.declare("us", FIRE)
    assert cause in table.option("us", FIRE).refusal
    table.send(Resolve("computer"))
    assert table.state.round == 2
    units = [
        spec(side, side, GUN | {"initiative": n}, x=40 * n)
        for n, side in enumerate(("blue", "red"))
    ]
    for method in ("simple", "full"):
        *_, last = play_out(replace(setup_of(rules.key, units), game=rules.source), method, 1)
        assert last.state.phase == "ended"


def test_a_formula_that_fails_only_at_a_distance_does_not_stop_the_computer():
    rules = game("twenty_moons", (ROLL, "d20 + 1 / (range + 1)"))
    units = [spec("blue", "blue", GUN), spec("red", "red", GUN, x=60)]
    for method in ("simple", "full"):
        *_, last = play_out(replace(setup_of(rules.key, units), game=rules.source), method, 1)
        assert last.state.phase == "ended"


def test_two_edits_make_a_ship_proof_against_small_arms():
    cannon = {"weapons": [{"name": "Gun", "damage": "500"}]}
    ship = {"kind": "Ship", "hull": 99}
    rules = game("cold_margin", ("worth: 50", "worth: 100, hurt_by: Vehicle"))
    assert preview(duel(find_ruleset("cold_margin"), cannon, ship), "us", FIRE).damage > 0
    assert preview(duel(rules, cannon, ship), "us", FIRE).damage == 0
    shown = preview(duel(rules, cannon | {"kind": "Vehicle"}, ship), "us", FIRE)
    assert shown.damage == pytest.approx(shown.chance * 5 * 100)


def test_the_check_reports_in_a_gms_words():
    changes = ("Corvette", "Dreadnought"), ("threshold: 2,", "threshold: 99,"), ("1d6, ", "0, ")
    assert findings(game("twenty_moons", *changes)) == [
        "a Deckhand can hurt nothing",
        "nothing can hurt a Dreadnought",
    ]


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        ((ROLL, "d20 + 1 / 0"), "a Trooper cannot attack a Trooper: the formula"),
        ((ROLL, "d20 + 1 / (1 - cover)"), "a Trooper cannot attack a target in cover: the formula"),
        (("d20 + value", "d20 + value / 0"), "a Trooper cannot check a skill"),
        (("speed: speed", "speed: 9 / initiative"), "a Tank hunter cannot move"),
        (("threshold: 2,", "threshold: 99,"), "nothing can hurt a Corvette"),
    ],
)
def test_the_editor_and_the_check_report_a_slip_once(change, finding):
    rules = game("twenty_moons", change)
    (found,) = quick_findings(rules, math.inf)
    assert found.startswith(finding)
    assert findings(rules) == [found]


def test_the_editor_says_when_it_had_no_time_to_try_every_unit():
    (found,) = quick_findings(find_ruleset("twenty_moons"), 0)
    assert "check-game" in found


def test_a_draft_has_the_form_of_a_unit_that_is_at_fault_and_todays_words():
    broken = draft_of(GameEdit(edited("twenty_moons", ("name: Melee", "name: Close"))))
    assert broken.fault
    assert broken.stats_schema
    renamed = edited("manual", ("{name: Speed,", "{name: Pace, formerly: Speed,"))
    words = draft_of(GameEdit(renamed.replace("speed: ", "pace: ").replace("1, pace", "1, speed")))
    assert words.words["turn"] == [
        "health",
        "shields",
        "initiative",
        "pace",
        "penalty",
        "has.prone",
    ]


def test_a_stat_for_craft_is_nothing_to_a_person():
    rules = game("twenty_moons", ("{name: Threshold,", "{name: Threshold, default: 99,"))
    assert preview(duel(rules, GUN, {}), "us", FIRE).damage > 0
    assert preview(duel(rules, GUN, {"kind": "Vehicle"}), "us", FIRE).damage == 0


@pytest.mark.parametrize(
    ("key", "kinds"),
    [
        ("cold_margin", {"Endurance": "shield", "Strength": "vital", "Dexterity": "other"}),
        ("handful_of_stars", {"Wounds": "vital"}),
    ],
)
def test_the_bar_on_the_map_is_the_gauge_that_puts_a_unit_out(key, kinds):
    table = duel(find_ruleset(key), {}, {})
    assert {gauge.label: gauge.kind for gauge in table.view().units["us"].gauges} == kinds


@pytest.mark.parametrize(
    ("key", "headings"),
    [
        ("cold_margin", {"STR": "strength", "Dex": "dexterity", "End": "endurance"}),
        ("twenty_moons", {"HP": "hit_points", "AC": "armour_class", "To hit": "attack_bonus"}),
        ("manual", {"HP": "health", "Init": "initiative", "Move": "speed"}),
    ],
)
def test_a_rosters_short_headings_are_the_games_stats(key, headings):
    rows = [",".join(["Name", *headings]), "Ines,9,11,12"]
    (unit,) = units_of("\n".join(rows).encode(), find_ruleset(key))
    assert [unit.sheet[stat] for stat in headings.values()] == [9, 11, 12]


def test_the_manual_game_is_always_live_and_the_gm_types_what_happens():
    rules = find_ruleset("manual")
    units = [
        spec("ship", "red", {"kind": "Ship", "shields": 5}),
        spec("foe", "blue", {"kind": "Ship"}, x=500),
        spec("us", "blue", {}, fight="deck"),
        spec("guard", "red", {}, fight="deck", x=5),
    ]
    table = table_of(rules, units, [fight(method="simple"), fight("deck", "ship", method="auto")])
    assert {each.now.method for each in table.state.fights.values()} == {"live"}
    table.declare("us", Action("move", to=(2, 0)))
    table.send(Resolve("computer"))
    assert (table.state.round, table["us"].x, table["guard"].x) == (2, 2, 5)
    table.send(Harm(("ship",), 8, "Person"))
    assert table["us"].tracks["health"] == table["guard"].tracks["health"] == 10
    assert [gauge.value for gauge in table.view().units["ship"].gauges] == [0, 7]
    for automatic in (
        lambda: table.send(DeclareByComputer()),
        lambda: unattended(table.state, "simple"),
        lambda: next(play_out(setup_of("manual", units[:2]), "simple", 0)),
    ):
        with pytest.raises(Refused, match="played by hand"):
            automatic()
    table.send(Harm(("ship",), 7, "Person"))
    assert table.state.fights["deck"].outcome.reason == "its craft is destroyed"


def test_the_manuals_example_is_sound():
    example = (ROOT / "docs/new-game.md").read_text("utf-8").split("```")[1].removeprefix("yaml")
    assert findings(GameFile(example.encode()).rules()) == []
