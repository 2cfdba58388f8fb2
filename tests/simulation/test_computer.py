from combat.engine import commands
from combat.engine.state import Goal, Terrain
from combat.engine.views.menu import proposals
from tests.support.battles import Table, fight
from tests.support.plain_units import RIFLE, cruiser, fighter, marine, tank

SPACE = 10_000_000


def proposed(table, unit_id):
    return next(p.actions for p in proposals(table.state, table.referee) if p.unit == unit_id)


def test_it_does_not_know_of_a_hidden_enemy():
    seen = [marine("a", "blue"), marine("far", "red", x=90)]
    with_lurker = Table("wcrpg", [*seen, marine("lurker", "red", x=5, hidden=True)])
    assert proposed(with_lurker, "a") == proposed(Table("wcrpg", seen), "a")


def test_it_passes_over_a_nearer_target_that_it_cannot_hurt():
    stunner = {"weapons": [RIFLE | {"non_lethal": True}]}
    units = [marine("a", "blue", stunner), tank("tank", "red"), marine("z", "red", x=90)]
    assert proposed(Table("wcrpg", units), "a")[0].target == "z"


def test_it_goes_for_the_unit_that_its_goal_names():
    units = [marine("a", "blue"), marine("guard", "red", x=5), marine("chief", "red", x=90)]
    table = Table("wcrpg", units, [fight(goals={"blue": Goal("eliminate", unit="chief")})])
    assert proposed(table, "a")[0].target == "chief"


def test_it_shoots_at_a_torpedo_that_is_coming_for_its_ship():
    table = Table("wcrpg", [cruiser("ship", "blue"), fighter("escort", "blue")])
    sheet = next(each.sheet for each in table.rules.templates() if each.key == "torpedo")
    torpedo = commands.UnitSpec("t", "t", "red", sheet, "main", x=3 * SPACE, target="ship")
    table.send(commands.AddUnits((fighter("bomber", "red", x=3 * SPACE), torpedo)))
    assert proposed(table, "escort")[0].target == "t"


def test_it_launches_the_fighters_that_it_carries():
    units = [cruiser("ship", "blue"), fighter("wasp", "blue", aboard="ship"), cruiser("z", "red")]
    assert [(a.verb, a.target) for a in proposed(Table("wcrpg", units), "ship")] == [
        ("deploy", "wasp")
    ]


def test_a_broken_side_that_is_faster_gets_away():
    short = {"weapons": [RIFLE | {"optimal": 1}]}
    units = [marine("a", "blue", {"speed": 6}), marine("z", "red", short | {"speed": 1}, x=100)]
    table = Table("wcrpg", units)
    table.play_round()
    table.send(commands.Harm(("a",), 80, "character"))
    for _ in range(4):
        if table.state.phase != "ended":
            table.send(commands.Resolve())
    assert table["a"].status == "withdrawn"


def test_it_walks_round_a_wall():
    wall = Terrain("wall", (40, -60), (45, 60))
    units = [marine("a", "blue"), marine("z", "red", {"speed": 0, "weapons": []}, x=100)]
    table = Table("wcrpg", units, [fight(terrain=(wall,))])
    for _ in range(5):
        if table.state.phase != "ended":
            table.send(commands.Resolve())
    assert table["z"].tracks["hp"] < 100


def test_a_soldier_with_rockets_goes_for_the_tank():
    rocket = {"name": "Rocket", "kind": "missile", "scale": "vehicle", "damage": 90, "ammo": 2}
    gunner = marine("a", "blue", {"weapons": [rocket, RIFLE]})
    table = Table("wcrpg", [gunner, marine("z", "red", x=80), tank("tank", "red", x=90)])
    assert proposed(table, "a")[0].target == "tank"
