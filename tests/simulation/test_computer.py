import pytest

from combat.engine import commands
from combat.engine.events import Damaged
from combat.engine.state import Action, Conduct, Goal, Side, Terrain
from combat.engine.views.menu import proposals
from combat.rulesets import find_ruleset
from combat.simulation.autoplay import play_out
from combat.simulation.odds import opening, tally
from tests.support.battles import Table, fight, setup_of
from tests.support.generated_battles import mirror_match
from tests.support.plain_units import RIFLE, cruiser, fighter, marine, of_template, tank

SPACE = 10_000_000


def proposal(table, unit_id):
    return next(p for p in proposals(table.state, table.referee) if p.unit == unit_id)


def proposed(table, unit_id):
    return proposal(table, unit_id).actions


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
    table.send(commands.AddUnits((fighter("bomber", "red", {"weapons": []}, x=3 * SPACE), torpedo)))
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


@pytest.mark.parametrize("speed", [3, 4, 5])
@pytest.mark.parametrize("initiative", [-50, 50])
def test_a_chase_between_fighters_that_burn_comes_to_an_end(speed, initiative):
    quarry = of_template("wcrpg", "fighter", "a", "blue", {"speed": speed}, facing=90)
    stats = {"speed": 4, "initiative": 50 + initiative, "shields": 10**5}
    chaser = of_template("wcrpg", "fighter", "z", "red", stats, x=-5 * SPACE, facing=90)
    table = Table("wcrpg", [quarry, chaser])
    table.send(commands.SetSide(Side("blue", "Blue", conduct=Conduct(stance="flee"))))
    for _ in range(25):
        if table.state.phase != "ended":
            table.send(commands.Resolve())
    assert table.state.phase == "ended"


def test_it_walks_round_a_wall():
    wall = Terrain("wall", (40, -60), (45, 60))
    units = [marine("a", "blue"), marine("z", "red", {"speed": 0, "weapons": []}, x=100)]
    table = Table("wcrpg", units, [fight(terrain=(wall,))])
    for _ in range(5):
        if table.state.phase != "ended":
            table.send(commands.Resolve())
    assert table["z"].tracks["hp"] < 100


def test_a_soldier_with_rockets_goes_for_the_tank():
    rocket = {"name": "Rocket", "kind": "missile", "scale": "vehicle", "damage": 400, "ammo": 2}
    gunner = marine("a", "blue", {"weapons": [rocket, RIFLE]})
    table = Table("wcrpg", [gunner, marine("z", "red", x=80), tank("tank", "red", x=90)])
    assert proposed(table, "a")[0].target == "tank"


def test_it_focuses_its_fire_until_a_target_has_enough():
    squad = [marine(f"a{n}", "blue", y=n) for n in range(4)]
    table = Table("wcrpg", [*squad, *(marine(f"z{n}", "red", x=90, y=n) for n in range(3))])
    targets = [proposed(table, unit.id)[0].target for unit in squad]
    assert sorted(map(targets.count, set(targets))) == [2, 2]


def test_it_finishes_the_wounded_first_and_says_so():
    hurt = marine("hurt", "red", x=90, tracks={"hp": 20})
    chosen = proposal(Table("wcrpg", [marine("a", "blue"), marine("z", "red", x=5), hurt]), "a")
    assert (chosen.actions[0].target, chosen.reason) == ("hurt", "finishes a wounded enemy")


def test_it_cannot_tell_the_wounded_of_a_side_that_hides_its_stats():
    units = [
        marine("a", "blue"),
        marine("z", "red", x=5),
        marine("y", "red", x=90, tracks={"hp": 9}),
    ]
    sides = (Side("blue", "Blue"), Side("red", "Red", shown="none"))
    assert proposed(Table("wcrpg", units, sides=sides), "a")[0].target == "z"


def test_it_steps_into_cover():
    cover = Terrain("cover", (-10, 20), (10, 40))
    units = [marine("a", "blue", {"hd": 50}), marine("z", "red", x=200)]
    chosen = proposal(Table("wcrpg", units, [fight(terrain=(cover,))]), "a")
    assert (chosen.actions[0].to, chosen.reason) == ((0, 20), "takes cover")
    assert chosen.actions[1].verb == "attack"


def test_it_backs_away_from_an_enemy_that_it_outranges():
    game = "altered_realms"
    units = [
        of_template(game, "rifleman", "a", "blue"),
        of_template(game, "raider", "z", "red", x=30),
    ]
    shot, step = proposed(Table(game, units), "a")
    assert (shot.target, step.to) == ("z", (-6, 0))


def test_a_medic_gets_a_friend_up():
    medic = of_template("wcrpg", "medic", "doc", "blue")
    table = Table(
        "wcrpg", [medic, marine("a", "blue", x=20), marine("b", "blue"), marine("z", "red", x=900)]
    )
    table.send(commands.Harm(("a",), 100, "character"))
    assert proposed(table, "doc") == (Action("aid", "a"),) * 2


def test_it_goes_for_whatever_threatens_the_unit_that_its_goal_protects():
    stunner = {"weapons": [RIFLE | {"non_lethal": True, "damage": 45}]}
    enemies = [marine("stunner", "red", stunner, x=5), marine("sapper", "red", x=90)]
    units = [marine("a", "blue"), tank("truck", "blue", {"weapons": [], "size": 1}), *enemies]
    goals = {"blue": Goal("protect", unit="truck")}
    assert proposed(Table("wcrpg", units, [fight(goals=goals)]), "a")[0].target == "sapper"


@pytest.mark.parametrize("method", ["simple", "full"])
@pytest.mark.parametrize("hounds", [1, 3])
def test_it_never_drops_a_blast_on_itself_or_its_friends(method, hounds):
    game, blasts = "altered_realms", 0
    blue = [
        of_template(game, "rocketeer", "a", "blue"),
        of_template(game, "raider", "b", "blue", y=3),
    ]
    pack = [of_template(game, "ridge_hound", f"z{n}", "red", x=12 + 30 * n) for n in range(hounds)]
    for seed in range(20):
        events = [e for c in play_out(setup_of(game, blue + pack), method, seed) for e in c.events]
        own = [e for e in events if isinstance(e, Damaged) and e.by == "a"]
        assert not [wound for wound in own if wound.unit in ("a", "b")]
        blasts += sum("rocket" in str(wound.working) for wound in own)
    assert blasts


@pytest.mark.parametrize(
    ("conduct", "first"),
    [
        (Conduct(stance="advance"), lambda action: action.to[0] > 0),
        (Conduct(stance="hold"), lambda action: action.verb == "evade"),
        (Conduct(stance="flee"), lambda action: action.to[0] < 0),
        (Conduct(stance="guard", unit="chief"), lambda action: action.to[1] > 0),
        (Conduct(stance="hunt", unit="far"), lambda action: action.to[1] < 0),
    ],
)
def test_a_stance_sets_where_it_goes(conduct, first):
    short = {"weapons": [RIFLE | {"optimal": 1}], "speed": 2}
    blue = [
        marine("a", "blue", short | {"speed": 3}, conduct=conduct),
        marine("chief", "blue", y=900),
    ]
    red = [marine("near", "red", short, x=300), marine("far", "red", short, x=400, y=-400)]
    assert first(proposed(Table("wcrpg", blue + red), "a")[0])


def test_a_green_unit_shoots_at_the_nearest():
    green = marine("a", "blue", conduct=Conduct("green"))
    units = [green, marine("z", "red", x=5), marine("hurt", "red", x=90, tracks={"hp": 20})]
    chosen = proposal(Table("wcrpg", units), "a")
    assert (chosen.actions[0].target, chosen.reason) == ("z", "shoots at the nearest enemy")


def test_people_stay_aboard_rather_than_take_rifles_to_a_starship():
    game = "solar_blades"
    ship = of_template(game, "tramp_freighter", "ship", "blue")
    units = [ship, of_template(game, "soldier", "a", "blue", aboard="ship")]
    for enemy, verb in (("boarding_sloop", "attack"), ("soldier", "deploy")):
        table = Table(game, [*units, of_template(game, enemy, "z", "red", x=10)])
        assert verb in [action.verb for action in proposed(table, "ship")]


def test_a_beast_follows_a_neighbour_who_may_step_away_first():
    game = "altered_realms"
    units = [
        of_template(game, "ridge_hound", "a", "blue"),
        of_template(game, "rifleman", "z", "red", x=1),
    ]
    table = Table(game, units)
    table.send(commands.EditUnits(("z",), initiative=99))
    assert [(a.verb, a.target) for a in proposed(table, "a")] == [("move", "z"), ("attack", "z")]


def test_a_guard_far_from_its_ward_makes_for_it_even_under_fire():
    guard = marine("a", "blue", conduct=Conduct(stance="guard", unit="chief"))
    enemy = marine("z", "red", {"weapons": [RIFLE | {"optimal": 2}]}, x=50)
    shot, step = proposed(Table("wcrpg", [guard, marine("chief", "blue", y=2000), enemy]), "a")
    assert (shot.target, step.to) == ("z", (0, 50))


def aces_table(*more):
    sides = (Side("blue", "Blue", conduct=Conduct("ace")), Side("red", "Red"))
    blue = [marine(f"a{n}", "blue", {"hd": 50}, y=9 * n) for n in range(3)]
    red = [marine(f"z{n}", "red", {"hd": 50}, x=90, y=9 * n, player="ann") for n in range(3)]
    return Table("wcrpg", [*blue, *red, *more], sides=sides)


def test_an_ace_knows_neither_declared_orders_nor_hidden_units_nor_the_dice_to_come():
    table = aces_table()
    before = proposals(table.state, table.referee)
    assert proposals(table.state, table.referee) == before
    table.declare("z0", Action("attack", "a2", 0), Action("attack", "a2", 0))
    assert proposals(table.state, table.referee) == before
    lurking = aces_table(marine("lurker", "red", {"hd": 50}, x=5, hidden=True, player="ann"))
    assert proposals(lurking.state, lurking.referee) == before


def test_accepting_an_aces_proposals_declares_what_was_shown():
    table = aces_table()
    shown = {each.unit: each.actions for each in proposals(table.state, table.referee)}
    table.send(commands.DeclareByComputer())
    assert {key: table[key].orders for key in shown} == shown


@pytest.mark.parametrize(
    ("better", "worse", "matches"), [("regular", "green", 90), ("ace", "green", 24)]
)
def test_more_skill_wins_more_mirror_matches(better, worse, matches):
    won = 0
    for seed in range(matches):
        game = find_ruleset(("wcrpg", "solar_blades", "altered_realms")[seed // 2 % 3])
        state = opening(mirror_match(game, seed // 2, (better, worse)[:: (-1) ** seed]))
        won += ("blue", "red")[seed % 2] in tally(state, "full", seed, range(1)).winners["main"]
    assert won > 0.6 * matches


def test_it_runs_down_an_enemy_that_would_step_out_of_every_shot():
    game = "solar_blades"
    sloop = of_template(game, "boarding_sloop", "a", "blue")
    table = Table(game, [sloop, of_template(game, "starfighter", "z", "red", x=20)])
    table.send(commands.EditUnits(("z",), initiative=99))
    assert [(a.verb, a.target) for a in proposed(table, "a")] == [("move", "z")] * 2
    table.send(commands.EditUnits(("a",), stats={"weapons": [{"name": "Ram", "range": "close"}]}))
    table.send(commands.PlaceUnit("z", to=(10, 0)))
    assert [(a.verb, a.target) for a in proposed(table, "a")] == [("move", "z")] * 2


@pytest.mark.parametrize(("escape_chance", "target"), [(0, "carrier"), (100, "escort")])
def test_it_goes_for_a_carrier_whose_fighters_would_be_lost_with_it(escape_chance, target):
    wing = [fighter(f"f{n}", "red", aboard="carrier") for n in range(6)]
    enemies = [
        cruiser("escort", "red", x=SPACE),
        cruiser("carrier", "red", {"weapons": []}, x=SPACE),
    ]
    units = [cruiser("a", "blue"), *enemies, *wing]
    table = Table("wcrpg", units, house={"escape_chance": escape_chance})
    assert proposed(table, "a")[0].target == target
